import { Plus } from "lucide-react";
import { PRESETS, type Design } from "../../../engine";
import type { BattleRecord } from "../../../formats";
import { RangePick } from "../../fields/sea";
import { CrewPick, DesignPick, ShipRow } from "../../fields/ship";
import { Button } from "../../kit/Button";
import { Pick } from "../../kit/fields";
import { battleOf } from "../shared/draft/battle";
import { OPEN_WATER, type DraftProps, type EncounterDraft, type ShipDraft } from "../shared/draft/draft";
import { builtTo, newShip } from "../shared/draft/ships";

const ENEMY = 1;

/** Names that are in use, as ships that no new one will be named after. */
const taken = (fleet: { name: string }[]) => fleet.map(({ name }) => ({ ...newShip([], 0), name }));

/** Its ships are the enemy's alone. */
export const firstFight = (fleet: { name: string }[]): EncounterDraft => ({
  ...OPEN_WATER,
  ships: [newShip(taken(fleet), ENEMY)],
});

/** With a stand-in for each ship of the fleet. Throws `BadInput` for a fight that makes no battle. */
export function battleFor(fight: EncounterDraft, fleet: { name: string; design: Design }[]): BattleRecord {
  return battleOf({
    ...fight,
    name: `Against ${fight.ships[0]?.name ?? "the enemy"}`,
    ships: [...fleet.map(({ name, design }) => ({ ...newShip([], 0), name, design })), ...fight.ships],
  });
}

const RULES = [
  ["full", "Full"],
  ["age-of-sail", "Age of Sail"],
  ["crew-and-hull", "Crew and Hull"],
] as const;

export function QuickFight({ draft, fleet, onChange }: DraftProps & { fleet: { name: string }[] }) {
  const foes = draft.ships;
  const setFoes = (ships: ShipDraft[]) => onChange({ ships });
  return (
    <>
      {foes.map((foe, index) => {
        const change = (changes: Partial<ShipDraft>) => setFoes(foes.with(index, { ...foe, ...changes }));
        const remove = () => setFoes(foes.toSpliced(index, 1));
        return (
          <div key={foe.key} role="group" aria-label={foe.name}>
            <ShipRow name={foe.name} onRemove={foes.length > 1 ? remove : undefined}>
              <DesignPick label={foe.name} value={foe.designId} onPick={(id) => change(builtTo(id))} />
              <CrewPick value={foe.rating} onPick={(rating) => change({ rating })} />
            </ShipRow>
          </div>
        );
      })}
      <div className="row fields">
        <RangePick value={draft.range} onPick={(range) => onChange({ range })} />
        <Pick
          label="Rules"
          options={RULES}
          value={draft.rules.preset}
          onPick={(preset) => onChange({ rules: PRESETS[preset] })}
        />
        <Button icon={Plus} onClick={() => setFoes([...foes, newShip([...taken(fleet), ...foes], ENEMY)])}>
          Add an enemy
        </Button>
      </div>
    </>
  );
}
