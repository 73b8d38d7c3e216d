import { sideOf } from "../../../board/art/sides";
import { Flag } from "../../../board/Flag";
import { count, figure } from "../../../common/words";
import { headlineOf, intervalText, shareText, type Findings, type Matchup } from "../../../lab";
import { ShareBar } from "../../odds/ShareBar";
import { Squadron } from "./Squadron";

const at = (share: number) => `${100 * share}%`;

function Shares({ findings }: { findings: Findings }) {
  const { sides, wins, undecided, runs } = findings;
  const [low = 0, high = 1] = sides[0]?.interval ?? [];
  return (
    <>
      <ul className="shares">
        {sides.map(({ name, interval }, side) => {
          const won = wins[side] ?? 0;
          const isSeen = won > 0 && won < runs;
          return (
            <li key={name} className="row">
              <b className={isSeen ? "share" : "share bound"} style={{ color: sideOf(side).lit }}>
                {shareText(won, runs)}
              </b>
              <span className="share-side">
                <b className="row">
                  <Flag flag={side} /> <span className="clip">{name}</span>
                </b>
                {count(won, "win")}
                {isSeen && `, ${intervalText(interval)}`}
              </span>
            </li>
          );
        })}
      </ul>
      <div className="scales">
        <ShareBar {...findings} />
        <span className="even" />
        <span className="margin" style={{ left: at(low), width: at(high - low) }} />
      </div>
      <p>
        Ranges are at 95% confidence. Undecided: {undecided > 0 && `${figure(undecided)}, or `}
        {shareText(undecided, runs)}.
      </p>
    </>
  );
}

interface AnswerProps {
  matchup: Matchup;
  findings?: Findings;
  /** Too few battles are in to put it in words. */
  early: boolean;
  waiting: string;
}

export function Answer({ matchup, findings, early, waiting }: AnswerProps) {
  return (
    <section className="answer" aria-label="Answer">
      <Squadron matchup={matchup} ours />
      <div className="stack">
        <h2 className="title">{findings && !early ? headlineOf(findings) : waiting}</h2>
        {findings && <Shares findings={findings} />}
      </div>
      <Squadron matchup={matchup} ours={false} />
    </section>
  );
}
