import { Pencil, Plus, X } from "lucide-react";
import { useState } from "react";
import { batteryName, type CharacterSheet } from "../../engine";
import type { Shipmate } from "../../engine/port";
import { CharacterForm } from "../forms/CharacterForm";
import { numberIn, postOptions } from "../forms/choices";
import { Button, IconButton } from "../kit/Button";
import { Entry, Pick } from "../kit/fields";
import { Modal } from "../kit/panes";
import { useCampaign } from "./context";
import { Heading } from "./parts";

function MateRow({ mate, onEdit }: { mate: Shipmate; onEdit: () => void }) {
  const { campaign, give } = useCampaign();
  const { name, id, hp } = mate.sheet;
  const set = (changes: Partial<Shipmate>) => give({ type: "setShipmate", mate: { ...mate, ...changes } });
  const batteries = campaign.ships.find((ship) => ship.id === mate.ship)?.design.batteries ?? [];
  const posts = postOptions(batteries.map((battery) => ({ id: battery.id, name: batteryName(battery) })));
  return (
    <div className="row fields" role="group" aria-label={name}>
      <p className="port-lot">
        <b className="clip">{name}</b> {mate.hp === 0 && <span className="chip bad">Dead</span>}
      </p>
      <Pick
        label="Station"
        options={posts}
        value={posts.some(([post]) => post === mate.post) ? mate.post : "none"}
        onPick={(post) => set({ post })}
      />
      <Pick
        label="Aboard"
        options={[...campaign.ships.map((ship) => [ship.id, ship.name] as const), ["", "Ashore"]]}
        value={mate.ship ?? ""}
        onPick={(ship) => set({ ship: ship || null })}
      />
      <Entry
        label={`HP of ${hp}`}
        narrow
        type="number"
        value={mate.hp}
        onEnter={(text) => set({ hp: numberIn(text) })}
      />
      <IconButton label={`Edit ${name}`} icon={Pencil} className="quiet" onClick={onEdit} />
      <IconButton
        label={`Remove ${name}`}
        icon={X}
        className="quiet"
        onClick={() => give({ type: "removeShipmate", character: id })}
      />
    </div>
  );
}

export function Company() {
  const { campaign, give } = useCampaign();
  const { party, ships } = campaign;
  const [editing, setEditing] = useState<Shipmate | "new" | null>(null);
  const known = editing === "new" ? null : editing;

  function save(sheet: CharacterSheet) {
    const mate: Shipmate = known
      ? { ...known, sheet, hp: known.hp === known.sheet.hp ? sheet.hp : Math.min(known.hp, sheet.hp) }
      : { sheet, post: "none", ship: ships[0]?.id ?? null, hp: sheet.hp };
    give({ type: "setShipmate", mate }, { then: () => setEditing(null) });
  }

  return (
    <>
      <Heading topic="homecoming">The party</Heading>
      {party.map((mate) => (
        <MateRow key={mate.sheet.id} mate={mate} onEdit={() => setEditing(mate)} />
      ))}
      <div className="row">
        <p className="soft small grow">NPC crew hold the stations that are left.</p>
        <Button icon={Plus} onClick={() => setEditing("new")}>
          Add a character
        </Button>
      </div>
      {editing && (
        <Modal title={known?.sheet.name ?? "New character"} onClose={() => setEditing(null)}>
          <CharacterForm sheet={known?.sheet} takenIds={party.map(({ sheet }) => sheet.id)} onSave={save} />
        </Modal>
      )}
    </>
  );
}
