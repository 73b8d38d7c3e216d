import { useMemo, useState } from "react";
import { Flag } from "../../board/Flag";
import type { BattleRecord } from "../../formats";
import {
  figure,
  headlineOf,
  matchupOf,
  partyFirst,
  shareText,
  timeText,
  type Findings,
  type Matchup,
} from "../../lab";
import { count } from "../../table";
import { Problem } from "../kit/fields";
import { measuring } from "./jobs";
import { ShareBar } from "./ShareBar";
import { useSettled } from "./useSettled";
import { useWork } from "./useWork";
import "./odds.css";

const RUNS = 300;
const SEED = 1;
/** Fewer battles than this say nothing worth showing. */
const FEWEST = 10;

export function Chances({ findings }: { findings: Findings }) {
  const { sides, wins, undecided, runs } = findings;
  return (
    <>
      <ShareBar {...findings} />
      <ul className="chances">
        {sides.map(({ name }, side) => (
          <li key={name} className="row">
            <Flag flag={side} /> <span className="grow clip">{name}</span>
            <b>{shareText(wins[side] ?? 0, runs)}</b>
          </li>
        ))}
        {undecided > 0 && (
          <li className="row soft">
            <span className="grow">Undecided</span> {shareText(undecided, runs)}
          </li>
        )}
      </ul>
    </>
  );
}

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
  const fresh = value && value.findings.runs >= FEWEST ? value.findings : undefined;
  // The last estimate stays up until there is a new one, so that the panel doesn't jump.
  const [findings, setFindings] = useState(fresh);
  if (fresh && fresh !== findings) setFindings(fresh);
  return {
    findings: problem ? undefined : findings,
    problem,
    busy: status === "running" || text !== settled,
  };
}

export const Basis = ({ findings, busy }: { findings: Findings; busy: boolean }) => (
  <p className="soft small">
    {figure(findings.runs)} battles between bots, seed {findings.seed}
    {busy && "…"}
  </p>
);

/** Who wins an encounter and how long it takes, kept up to date as it is edited. */
export function Odds({ record }: { record: BattleRecord }) {
  const matchup = useMemo(() => partyFirst({ ...matchupOf(record), name: "" }), [record]);
  const { findings, problem, busy } = useEstimate(matchup);
  return (
    <section className="odds stack" aria-label="Odds" aria-busy={busy}>
      {findings ? (
        <>
          <b>{headlineOf(findings)}</b>
          <Chances findings={findings} />
          <p className="small">
            Typically {count(findings.rounds.median, "round")}, or about {timeText(findings.minutes.median)}.
          </p>
          <Basis findings={findings} busy={busy} />
        </>
      ) : (
        !problem && <p className="soft small">Fighting it out…</p>
      )}
      <Problem>{problem}</Problem>
    </section>
  );
}
