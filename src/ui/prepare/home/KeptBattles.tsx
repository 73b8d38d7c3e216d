import { Download, Trash2 } from "lucide-react";
import { midSentence } from "../../../common/words";
import type { BattleSummary } from "../../../storage";
import { inBackground, library, refreshKept, useKept } from "../../../store";
import { download } from "../../kit/download";
import { IconButton } from "../../kit/Button";
import { ROUTES } from "../../kit/route";
import { Deleted } from "../shared/Deleted";
import { useDeletions } from "../shared/useDeletions";
import { when } from "../../kit/when";

function standing({ round, outcome }: BattleSummary): string {
  if (outcome) return outcome.winner === null ? "Over" : `Won by ${midSentence(outcome.winner)}`;
  return round === 0 ? "Not begun" : `Round ${round}`;
}

function Particulars({ summary }: { summary: BattleSummary }) {
  const { id, name, ships, savedAt } = summary;
  if (summary.damaged)
    return (
      <div className="particulars">
        <span className="title clip">{name}</span>
        <span className="soft damage">
          It is damaged, and can’t be read. Restoring a backup brings it back.
        </span>
      </div>
    );
  return (
    <>
      <a className="particulars" href={ROUTES.battle(id)}>
        <span className="title clip">{name}</span>
        <span className="soft clip">{ships.join(", ")}</span>
        <b className="clip">{standing(summary)}</b>
        <time className="soft">{when(savedAt)}</time>
      </a>
      <IconButton
        label={`Export ${name}`}
        icon={Download}
        className="quiet"
        onClick={() => inBackground(library.exportBattle(id).then(download))}
      />
    </>
  );
}

export function KeptBattles() {
  const summaries = useKept((kept) => kept.battles);
  const { entries, isDeleted, remember } = useDeletions(summaries, (a, b) => b.savedAt - a.savedAt);

  function remove(summary: BattleSummary) {
    remember(summary);
    inBackground(library.removeBattle(summary.id).then(refreshKept));
  }

  if (entries.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow">Resume a battle</h2>
      <ul className="kept short">
        {entries.map((summary) =>
          isDeleted(summary) ? (
            <Deleted
              key={summary.id}
              name={summary.name}
              restore={() => library.restoreBattle(summary.id).then(refreshKept)}
            />
          ) : (
            <li key={summary.id}>
              <Particulars summary={summary} />
              <IconButton
                label={`Delete ${summary.name}`}
                icon={Trash2}
                className="quiet"
                onClick={() => remove(summary)}
              />
            </li>
          ),
        )}
      </ul>
    </section>
  );
}
