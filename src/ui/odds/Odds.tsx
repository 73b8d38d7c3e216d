import { useMemo } from "react";
import { Flag } from "../../board/Flag";
import { count, figure } from "../../common/words";
import type { BattleRecord } from "../../formats";
import { headlineOf, matchupOf, partyFirst, shareText, timeText, type Findings } from "../../lab";
import { Problem } from "../kit/fields";
import { ShareBar } from "./ShareBar";
import { useEstimate } from "./useEstimate";
import "./odds.css";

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
