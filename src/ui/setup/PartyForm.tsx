import { Pencil, Plus, X } from "lucide-react";
import { useState } from "react";
import { batteryName, isStation, LIMITS, type CharacterSheet, type Post } from "../../engine";
import { CharacterForm } from "../forms/CharacterForm";
import { postOptions } from "../forms/choices";
import { Button, IconButton } from "../kit/Button";
import { Check, Pick } from "../kit/fields";
import { Modal } from "../kit/panes";
import type { OrdersProps } from "./FleetForm";
import type { PartyMember } from "./orders";

export function PartyForm({ orders: { party, ships, flagship }, onChange }: OrdersProps) {
  const [editing, setEditing] = useState<number | null>(null);
  const vessels = ships.filter(({ design }) => design.kind !== "creature");
  const aboard = vessels.find(({ key }) => key === flagship);
  const posts = postOptions(
    aboard?.design.batteries.map((battery) => ({ id: battery.id, name: batteryName(battery) })) ?? [],
  );

  // Two who want one station change places.
  const post = (member: PartyMember, wanted: Post) =>
    onChange({
      party: party.map((other) => {
        if (other === member) return { ...other, post: wanted };
        return isStation(wanted) && other.post === wanted ? { ...other, post: member.post } : other;
      }),
    });

  function save(index: number, sheet: CharacterSheet) {
    onChange({ party: party.toSpliced(index, 1, { post: "none", realDice: false, ...party[index], sheet }) });
    setEditing(null);
  }

  return (
    <section className="paper stack">
      <div className="row fields">
        <h2 className="title grow">The party</h2>
        <Pick
          label="Aboard"
          options={[
            ...vessels.map(({ key, name }) => [String(key), name] as const),
            ["", "No party in this battle"],
          ]}
          value={String(flagship ?? "")}
          onPick={(key) => onChange({ flagship: key === "" ? null : Number(key) })}
        />
      </div>
      {aboard && (
        <>
          <ul className="setup-party">
            {party.map((member, index) => (
              <li key={member.sheet.id} className="row">
                <b className="grow clip">{member.sheet.name}</b>
                <Pick
                  label={`${member.sheet.name}’s station`}
                  options={posts}
                  value={posts.some(([value]) => value === member.post) ? member.post : "none"}
                  onPick={(wanted) => post(member, wanted)}
                />
                <Check
                  label="Real dice"
                  aria-label={`Real dice for ${member.sheet.name}`}
                  checked={member.realDice}
                  onChange={({ target }) =>
                    onChange({ party: party.with(index, { ...member, realDice: target.checked }) })
                  }
                />
                <IconButton
                  label={`Edit ${member.sheet.name}`}
                  icon={Pencil}
                  className="quiet"
                  onClick={() => setEditing(index)}
                />
                <IconButton
                  label={`Remove ${member.sheet.name}`}
                  icon={X}
                  className="quiet"
                  onClick={() => onChange({ party: party.toSpliced(index, 1) })}
                />
              </li>
            ))}
          </ul>
          <div className="row">
            <p className="soft small grow">NPC crew hold the stations that are left.</p>
            <Button
              icon={Plus}
              disabled={party.length >= LIMITS.characters}
              onClick={() => setEditing(party.length)}
            >
              Add a character
            </Button>
          </div>
        </>
      )}
      {editing !== null && (
        <Modal title={party[editing]?.sheet.name ?? "New character"} onClose={() => setEditing(null)}>
          <CharacterForm
            sheet={party[editing]?.sheet}
            takenIds={party.map(({ sheet }) => sheet.id)}
            onSave={(sheet) => save(editing, sheet)}
          />
        </Modal>
      )}
    </section>
  );
}
