import { Plus, X } from "lucide-react";
import { READY_MADE } from "../../../content";
import { DEFAULT_PRESET, PRESETS, type Design, type PresetName } from "../../../engine";
import type { BattleRecord } from "../../../formats";
import { RANGE_OPTIONS, RATING_OPTIONS } from "../../fields/choices";
import { Button, IconButton } from "../../kit/Button";
import { Pick } from "../../kit/fields";
import { battleOf, type ShipOrders } from "../shared/quick/orders";
import { builtTo, newShip } from "../shared/quick/ships";
import { DesignPick } from "./DesignPick";

export interface Fight {
  foes: ShipOrders[];
  range: string;
  preset: PresetName;
}

const ENEMY = 1;

/** Names that are in use, as ships that no new one will be named after. */
const taken = (fleet: { name: string }[]) => fleet.map(({ name }) => ({ ...newShip([], 0), name }));

export const firstFight = (fleet: { name: string }[]): Fight => ({
  foes: [newShip(taken(fleet), ENEMY)],
  range: "16",
  preset: DEFAULT_PRESET,
});

/** Open water, with a stand-in for each ship of the fleet. Throws `BadInput` for a fight that makes no battle. */
export function battleFor(
  { foes, range, preset }: Fight,
  fleet: { name: string; design: Design }[],
): BattleRecord {
  return battleOf({
    name: `Against ${foes[0]?.name ?? "the enemy"}`,
    sides: ["The party", "The enemy"],
    ships: [...fleet.map(({ name, design }) => ({ ...newShip([], 0), name, design })), ...foes],
    flagship: null,
    party: READY_MADE,
    realDice: [],
    rain: false,
    islands: false,
    wind: { from: "N", strength: "moderate" },
    range: Number(range),
    rules: PRESETS[preset],
  });
}

const RULES = [
  ["full", "Full"],
  ["age-of-sail", "Age of Sail"],
  ["crew-and-hull", "Crew and Hull"],
] as const;

interface QuickFightProps {
  fight: Fight;
  fleet: { name: string }[];
  onChange: (fight: Fight) => void;
}

export function QuickFight({ fight, fleet, onChange }: QuickFightProps) {
  const { foes } = fight;
  const setFoes = (next: ShipOrders[]) => onChange({ ...fight, foes: next });
  return (
    <>
      {foes.map((foe, index) => (
        <div key={foe.key} className="row fields" role="group" aria-label={foe.name}>
          <DesignPick
            foes
            label={foe.name}
            value={foe.designId}
            onPick={(berth) => setFoes(foes.with(index, { ...foe, ...builtTo(berth) }))}
          />
          <Pick
            label="Crew"
            options={RATING_OPTIONS}
            value={foe.rating}
            onPick={(rating) => setFoes(foes.with(index, { ...foe, rating }))}
          />
          <IconButton
            label={`Remove ${foe.name}`}
            icon={X}
            className="quiet"
            disabled={foes.length === 1}
            onClick={() => setFoes(foes.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="row fields">
        <Pick<string>
          label="Starting range"
          options={RANGE_OPTIONS}
          value={fight.range}
          onPick={(range) => onChange({ ...fight, range })}
        />
        <Pick
          label="Rules"
          options={RULES}
          value={fight.preset}
          onPick={(preset) => onChange({ ...fight, preset })}
        />
        <Button icon={Plus} onClick={() => setFoes([...foes, newShip([...taken(fleet), ...foes], ENEMY)])}>
          Add an enemy
        </Button>
      </div>
    </>
  );
}
