import { useState, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import {
  ABILITIES,
  ABILITY_NAMES,
  abilityModifier,
  PROFICIENCIES,
  SKILLS,
  type Abilities,
  type CharacterSheet,
  type Proficiency,
} from "../../engine";
import { BOUNDS, freshId, LENGTHS } from "../../formats";
import { Button } from "../kit/Button";
import { Check, Input, Toggle } from "../kit/fields";

function proficiencyName(proficiency: Proficiency): string {
  if (proficiency === "martialRanged") return "Martial ranged weapons";
  const ability = ABILITIES.find((name) => proficiency === `${name}Save`);
  return ability ? `${ABILITY_NAMES[ability]} saves` : SKILLS[proficiency as keyof typeof SKILLS].name;
}

const NEWCOMER: CharacterSheet = {
  id: "",
  name: "",
  hp: 30,
  ac: 13,
  proficiency: 3,
  abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  proficient: [],
  actions: [],
};

const eachAbility = (value: (ability: keyof Abilities) => number) =>
  Object.fromEntries(ABILITIES.map((ability) => [ability, value(ability)])) as Abilities;

interface CharacterFormProps {
  /** A new character if absent. */
  sheet?: CharacterSheet;
  takenIds: string[];
  onSave: (sheet: CharacterSheet) => void;
  /** More fields, and more buttons. */
  children?: ReactNode;
  buttons?: ReactNode;
}

/** Asks for modifiers, since that is what players know by heart. */
export function CharacterForm({ sheet = NEWCOMER, takenIds, onSave, children, buttons }: CharacterFormProps) {
  const { name, hp, ac, proficiency, proficient, abilities } = sheet;
  const [actions, setActions] = useState(sheet.actions);
  const { register, handleSubmit } = useForm({
    defaultValues: {
      name,
      hp,
      ac,
      proficiency,
      proficient,
      modifiers: eachAbility((ability) => abilityModifier(abilities[ability])),
    },
  });
  const number = (field: Parameters<typeof register>[0], [min, max]: readonly [number, number]) => ({
    ...register(field, { valueAsNumber: true }),
    ...{ type: "number", required: true, min, max },
  });
  const save = handleSubmit(({ modifiers, ...values }) => {
    const score = (ability: keyof Abilities) =>
      abilityModifier(abilities[ability]) === modifiers[ability]
        ? abilities[ability]
        : Math.max(1, 10 + 2 * modifiers[ability]);
    const id = sheet.id || freshId(values.name, new Set(takenIds));
    onSave({ ...values, name: values.name.trim(), id, abilities: eachAbility(score), actions });
  });

  return (
    <form
      className="pane-body stack"
      onSubmit={(event) => {
        // It may be shown from within another form, which must not hear of this.
        event.stopPropagation();
        void save(event);
      }}
    >
      <div className="row fields">
        <Input
          label="Name"
          required
          pattern=".*\S.*"
          maxLength={LENGTHS.name}
          autoFocus
          {...register("name")}
        />
        <Input label="Max HP" narrow {...number("hp", BOUNDS.maximum)} />
        <Input label="AC" narrow {...number("ac", BOUNDS.difficulty)} />
        <Input label="Proficiency" narrow {...number("proficiency", BOUNDS.proficiency)} />
      </div>
      <h3 className="eyebrow">Ability modifiers</h3>
      <div className="row">
        {ABILITIES.map((ability) => (
          <Input key={ability} label={ABILITY_NAMES[ability]} {...number(`modifiers.${ability}`, [-5, 10])} />
        ))}
      </div>
      <h3 className="eyebrow">Proficient in</h3>
      <div className="proficiencies">
        {PROFICIENCIES.map((skill) => (
          <Check key={skill} label={proficiencyName(skill)} value={skill} {...register("proficient")} />
        ))}
      </div>
      {sheet.actions.length > 0 && (
        <div className="row wrap">
          <span className="soft small">Buttons to keep</span>
          {sheet.actions.map((action) => (
            <Toggle
              key={action.name}
              on={actions.includes(action)}
              onToggle={(on) =>
                setActions(sheet.actions.filter((other) => (other === action ? on : actions.includes(other))))
              }
            >
              {action.name}
            </Toggle>
          ))}
        </div>
      )}
      {children}
      <div className="row">
        {buttons}
        <Button type="submit" className="brass push">
          Save character
        </Button>
      </div>
    </form>
  );
}
