import { useMemo, useState } from "react";
import { FEWEST_TO_JUDGE, type Matchup } from "../../lab";
import { measuring } from "./jobs";
import { useSettled } from "./useSettled";
import { useWork } from "./useWork";

const RUNS = 300;
const SEED = 1;

/** A quick estimate, made again whenever the matchup has changed and settled. It leaves a core to the page. */
export function useEstimate(matchup: Matchup | undefined) {
  const text = useMemo(() => JSON.stringify(matchup), [matchup]) as string | undefined;
  const settled = useSettled(text);
  const job = useMemo(
    () =>
      settled ? measuring({ matchup: JSON.parse(settled) as Matchup, seed: SEED, runs: RUNS }) : undefined,
    [settled],
  );
  const { value, status, problem } = useWork(job, 1);
  const fresh = value && value.findings.runs >= FEWEST_TO_JUDGE ? value.findings : undefined;
  // The last estimate stays up until there is a new one, so that the panel doesn't jump.
  const [findings, setFindings] = useState(fresh);
  if (fresh && fresh !== findings) setFindings(fresh);
  return {
    findings: problem ? undefined : findings,
    problem,
    busy: status === "running" || text !== settled,
  };
}
