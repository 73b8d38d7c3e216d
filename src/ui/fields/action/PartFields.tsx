import type { ComponentType } from "react";
import { ABILITY_OPTIONS, damageTypeOptions, FACING_OPTIONS, SCALE_OPTIONS } from "../choices";
import { ModifierFields } from "./ModifierFields";
import { Check, Input, Pick } from "../../kit/fields";
import { RuleLink } from "../../reference/RuleLink";
import { bindTo } from "../bind";
import type { ActionDraft, ActionPart } from "./draft";

interface PartProps {
  draft: ActionDraft;
  /** Whether there can be crew groups to hit. */
  crews: boolean;
  onChange: (changes: Partial<ActionDraft>) => void;
}

function RollFields({ draft: { roll }, onChange }: PartProps) {
  const bind = bindTo(roll, (changes) => onChange({ roll: { ...roll, ...changes } }));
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
          {...bind.pick("kind")}
        />
        <Pick label="Ability" options={ABILITY_OPTIONS} {...bind.pick("ability")} />
        {roll.kind !== "save" && <Input label="Extra" narrow type="number" {...bind.input("bonus")} />}
        {roll.kind !== "attack" && <Input label="DC" narrow type="number" {...bind.input("dc")} />}
      </div>
      {roll.kind === "save" ? (
        <Check label="Half damage on a success" {...bind.check("half")} />
      ) : (
        <Check label="Proficient" {...bind.check("proficient")} />
      )}
    </>
  );
}

function DamageFields({ draft: { damage, parts, roll }, crews, onChange }: PartProps) {
  const bind = bindTo(damage, (changes) => onChange({ damage: { ...damage, ...changes } }));
  return (
    <>
      <div className="row">
        <Input label="Damage dice" {...bind.input("dice")} />
        <Pick label="Type" options={damageTypeOptions(damage.damageType)} {...bind.pick("damageType")} />
        <Pick label="Damage scale" options={SCALE_OPTIONS} {...bind.pick("scale")} />
      </div>
      {crews && !(parts.includes("roll") && roll.kind === "attack") && (
        <div className="row">
          <Check label="Area effect: crew groups take double" {...bind.check("area")} />
          <RuleLink topic="areaEffects" />
        </div>
      )}
    </>
  );
}

function DouseFields({ draft, onChange }: PartProps) {
  const bind = bindTo(draft, onChange);
  return (
    <Input label="Levels of intensity taken off each fire" type="number" min={1} {...bind.input("douse")} />
  );
}

function DrainFields({ draft: { drain }, onChange }: PartProps) {
  const bind = bindTo(drain, (changes) => onChange({ drain: { ...drain, ...changes } }));
  return (
    <div className="row">
      <Input label="Flood stages drained" type="number" min={0} {...bind.input("stages")} />
      <Input label="Leaks stopped" type="number" min={0} {...bind.input("plug")} />
    </div>
  );
}

function HealingFields({ draft: { healing }, onChange }: PartProps) {
  const bind = bindTo(healing, (changes) => onChange({ healing: { ...healing, ...changes } }));
  return (
    <div className="row">
      <Input label="Healing dice" {...bind.input("dice")} />
      <Pick label="Healing scale" options={SCALE_OPTIONS} {...bind.pick("scale")} />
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
  const bind = bindTo(shove, (changes) => onChange({ shove: { ...shove, ...changes } }));
  return (
    <div className="row">
      <Input label="Hexes" narrow type="number" min={0} {...bind.input("hexes")} />
      <Pick
        label="Push"
        options={[["away", "Away"], ["closer", "Closer"], ...FACING_OPTIONS]}
        {...bind.pick("toward")}
      />
      <Pick<string> label="Turn" options={TURNS} {...bind.pick("turn")} />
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
