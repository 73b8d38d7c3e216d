import type { ComponentType } from "react";
import { ABILITY_OPTIONS, damageTypeOptions, FACING_OPTIONS, SCALE_OPTIONS } from "../choices";
import { ModifierFields } from "./ModifierFields";
import { Check, Input, Pick } from "../../kit/fields";
import { RuleLink } from "../../reference/RuleLink";
import type { ActionDraft, ActionPart } from "./draft";

interface PartProps {
  draft: ActionDraft;
  /** Whether there can be crew groups to hit. */
  crews: boolean;
  onChange: (changes: Partial<ActionDraft>) => void;
}

function RollFields({ draft: { roll }, onChange }: PartProps) {
  const change = (changes: Partial<ActionDraft["roll"]>) => onChange({ roll: { ...roll, ...changes } });
  return (
    <>
      <div className="row">
        <Pick
          label="Roll"
          options={[
            ["save", "Target’s save"],
            ["check", "Own check"],
            ["attack", "Attack roll"],
          ]}
          value={roll.kind}
          onPick={(kind) => change({ kind })}
        />
        <Pick
          label="Ability"
          options={ABILITY_OPTIONS}
          value={roll.ability}
          onPick={(ability) => change({ ability })}
        />
        {roll.kind !== "save" && (
          <Input
            label="Extra"
            narrow
            type="number"
            value={roll.bonus}
            onChange={({ target }) => change({ bonus: target.value })}
          />
        )}
        {roll.kind !== "attack" && (
          <Input
            label="DC"
            narrow
            type="number"
            value={roll.dc}
            onChange={({ target }) => change({ dc: target.value })}
          />
        )}
      </div>
      {roll.kind === "save" ? (
        <Check
          label="Half damage on a success"
          checked={roll.half}
          onChange={({ target }) => change({ half: target.checked })}
        />
      ) : (
        <Check
          label="Proficient"
          checked={roll.proficient}
          onChange={({ target }) => change({ proficient: target.checked })}
        />
      )}
    </>
  );
}

function DamageFields({ draft: { damage, parts, roll }, crews, onChange }: PartProps) {
  const change = (changes: Partial<ActionDraft["damage"]>) => onChange({ damage: { ...damage, ...changes } });
  return (
    <>
      <div className="row">
        <Input
          label="Damage dice"
          value={damage.dice}
          onChange={({ target }) => change({ dice: target.value })}
        />
        <Pick
          label="Type"
          options={damageTypeOptions(damage.damageType)}
          value={damage.damageType}
          onPick={(damageType) => change({ damageType })}
        />
        <Pick
          label="Damage scale"
          options={SCALE_OPTIONS}
          value={damage.scale}
          onPick={(scale) => change({ scale })}
        />
      </div>
      {crews && !(parts.includes("roll") && roll.kind === "attack") && (
        <div className="row">
          <Check
            label="Area effect: crew groups take double"
            checked={damage.area}
            onChange={({ target }) => change({ area: target.checked })}
          />
          <RuleLink topic="areaEffects" />
        </div>
      )}
    </>
  );
}

function DouseFields({ draft: { douse }, onChange }: PartProps) {
  return (
    <Input
      label="Levels of intensity taken off each fire"
      type="number"
      min={1}
      value={douse}
      onChange={({ target }) => onChange({ douse: target.value })}
    />
  );
}

function DrainFields({ draft: { drain }, onChange }: PartProps) {
  return (
    <div className="row">
      <Input
        label="Flood stages drained"
        type="number"
        min={0}
        value={drain.stages}
        onChange={({ target }) => onChange({ drain: { ...drain, stages: target.value } })}
      />
      <Input
        label="Leaks stopped"
        type="number"
        min={0}
        value={drain.plug}
        onChange={({ target }) => onChange({ drain: { ...drain, plug: target.value } })}
      />
    </div>
  );
}

function HealingFields({ draft: { healing }, onChange }: PartProps) {
  return (
    <div className="row">
      <Input
        label="Healing dice"
        value={healing.dice}
        onChange={({ target }) => onChange({ healing: { ...healing, dice: target.value } })}
      />
      <Pick
        label="Healing scale"
        options={SCALE_OPTIONS}
        value={healing.scale}
        onPick={(scale) => onChange({ healing: { ...healing, scale } })}
      />
    </div>
  );
}

const TURNS = [
  ["0", "Not at all"],
  ["-1", "1 face to port"],
  ["-2", "2 faces to port"],
  ["1", "1 to starboard"],
  ["2", "2 to starboard"],
  ["3", "Right round"],
] as const;

function ShoveFields({ draft: { shove }, onChange }: PartProps) {
  const change = (changes: Partial<ActionDraft["shove"]>) => onChange({ shove: { ...shove, ...changes } });
  return (
    <div className="row">
      <Input
        label="Hexes"
        narrow
        type="number"
        min={0}
        value={shove.hexes}
        onChange={({ target }) => change({ hexes: target.value })}
      />
      <Pick
        label="Push"
        options={[["away", "Away"], ["closer", "Closer"], ...FACING_OPTIONS]}
        value={shove.toward}
        onPick={(toward) => change({ toward })}
      />
      <Pick<string> label="Turn" options={TURNS} value={shove.turn} onPick={(turn) => change({ turn })} />
    </div>
  );
}

export const PART_FIELDS: Record<ActionPart, ComponentType<PartProps>> = {
  roll: RollFields,
  damage: DamageFields,
  healing: HealingFields,
  revive: () => (
    <p className="soft small">A dead character comes back with the healing, or else with 1 hit point.</p>
  ),
  douse: DouseFields,
  drain: DrainFields,
  shove: ShoveFields,
  modifier: ({ draft, onChange }) => (
    <ModifierFields draft={draft.modifier} onChange={(modifier) => onChange({ modifier })} />
  ),
};
