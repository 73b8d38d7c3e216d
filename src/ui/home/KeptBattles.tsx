import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Spine } from "../../storage";
import { inBackground, library, useKept } from "../../store";
import { download } from "../download";
import { IconButton } from "../kit/Button";
import { ROUTES } from "../route";
import { ConfirmDeletion } from "./ConfirmDeletion";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function standing({ round, outcome }: Spine): string {
  if (outcome) return outcome.winner === null ? "Over" : `Won by ${outcome.winner}`;
  return round === 0 ? "Not begun" : `Round ${round}`;
}

export function KeptBattles() {
  const spines = useKept((kept) => kept.battles);
  const [doomed, setDoomed] = useState<Spine | null>(null);

  if (spines.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow">Resume a battle</h2>
      <ul className="kept">
        {spines.map((spine) => (
          <li key={spine.id}>
            <a href={ROUTES.battle(spine.id)}>
              <span className="title clip">{spine.name}</span>
              <span className="soft clip">{spine.ships.join(", ")}</span>
              <b className="clip">{standing(spine)}</b>
              <time className="soft">{WHEN.format(spine.savedAt)}</time>
            </a>
            <IconButton
              label={`Export ${spine.name}`}
              icon={Download}
              className="quiet"
              onClick={() => inBackground(library.exportBattle(spine.id).then(download))}
            />
            <IconButton
              label={`Delete ${spine.name}`}
              icon={Trash2}
              className="quiet"
              onClick={() => setDoomed(spine)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDeletion
          title="Delete this battle?"
          remove={() => library.removeBattle(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          <b>{doomed.name}</b> and its whole history will be gone.
        </ConfirmDeletion>
      )}
    </section>
  );
}
