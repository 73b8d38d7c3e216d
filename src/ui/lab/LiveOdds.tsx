import { useCallback, useMemo } from "react";
import { matchupFromHere } from "../../lab";
import { recordAtTable } from "../../store";
import { count } from "../../table";
import { useView } from "../battle/shown";
import { Problem } from "../kit/fields";
import { useAnswer } from "../kit/useAnswer";
import { Basis, Chances, useEstimate } from "./Odds";
import { useSettled } from "./useSettled";

/** Each side's chance from the moment on screen. It is worked out in this page, and sent nowhere. */
export function LiveOdds() {
  const { history, epoch, sides } = useView();
  const moment = useSettled(`${history.steps}/${epoch}`);
  const record = useAnswer(useCallback(() => recordAtTable(parseInt(moment)), [moment]));
  const matchup = useMemo(() => {
    const here = record && matchupFromHere(record);
    return here && { ...here, sides: [...new Set([...sides, ...here.sides])] };
  }, [record, sides]);
  const { findings, problem, busy } = useEstimate(matchup);
  return (
    <section className="odds live stack" aria-label="Odds from here" aria-busy={busy}>
      <h2 className="eyebrow">From here, for the GM alone</h2>
      {findings ? (
        <>
          <Chances findings={findings} />
          <p>
            About <b>{count(findings.rounds.median, "round")}</b> to go, and rarely more than{" "}
            {findings.rounds.p90}.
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
