import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { designForm } from "../../formats";
import type { KeptDesign } from "../../storage";
import { library, useKept } from "../../store";
import { download } from "../download";
import { IconButton } from "../kit/Button";
import { ROUTES } from "../route";
import { offerFirst } from "../setup/designs";
import { ConfirmDeletion } from "./ConfirmDeletion";

export function KeptDesigns() {
  const designs = useKept((kept) => kept.designs);
  const [doomed, setDoomed] = useState<KeptDesign | null>(null);

  if (designs.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow">Your ship designs</h2>
      <ul className="kept">
        {designs.map(({ id, design }) => (
          <li key={id}>
            <a href={ROUTES.quickBattle} onClick={() => offerFirst(id)}>
              <span className="title clip">{design.name}</span>
              <span className="soft clip">
                Hull {design.hull}, speed {design.speed}
              </span>
              <b className="clip">Take into battle</b>
            </a>
            <IconButton
              label={`Export ${design.name}`}
              icon={Download}
              className="quiet"
              onClick={() =>
                download({ name: design.name, text: JSON.stringify(designForm(design), null, 2) })
              }
            />
            <IconButton
              label={`Delete ${design.name}`}
              icon={Trash2}
              className="quiet"
              onClick={() => setDoomed({ id, design })}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDeletion
          title="Delete this design?"
          remove={() => library.removeDesign(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          <b>{doomed.design.name}</b> will be gone from this list. Battles keep their own copy.
        </ConfirmDeletion>
      )}
    </section>
  );
}
