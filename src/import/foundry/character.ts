import { count, signed } from "../../common/words";
import { ABILITIES, ABILITY_NAMES, type Abilities } from "../../engine";
import { faultText, isFault, orFault } from "../../engine/schema/problems";
import { characterFrom } from "../../engine/schema/character";
import type { Find } from "../find";
import { at, numberIn, positiveIn, textIn } from "../loose";
import { about, listed, noNotes } from "../notes";
import { defencesOf, type Entity } from "./actor";
import { Effects } from "./effects";
import { trainingOf } from "./training";
import { armorClassOf, classesIn, hitPointsOf, type ActorSource } from "./vitals";

function proficiencyOf({ actor, notes }: ActorSource): number {
  const classes = classesIn(actor);
  const level = positiveIn(
    classes.reduce((sum, { levels }) => sum + levels, 0),
    at(actor.system, "details.level"),
  );
  const bonus = level ? 1 + Math.ceil(level / 4) : positiveIn(at(actor.system, "attributes.prof"));
  const career =
    listed(classes.map(({ name, levels }) => `${name} ${levels}`)) || (level && `Level ${level}`);
  if (bonus) notes.read.push(`${career ? `${career}, so proficiency` : "Proficiency"} ${signed(bonus)}.`);
  else notes.assumed.push("No level is given, so proficiency is +2.");
  return bonus ?? 2;
}

const BONUSES = ["check", "save", "skill"]
  .map((roll) => `bonuses.abilities.${roll}`)
  .concat(
    ABILITIES.flatMap((ability) => [
      `abilities.${ability}.bonuses.check`,
      `abilities.${ability}.bonuses.save`,
    ]),
  );

function noteUnused({ actor, effects, notes }: ActorSource, hp: number): void {
  const { system, items } = actor;
  const named = (...types: string[]) =>
    items.filter(({ type }) => types.includes(type)).map(({ name }) => name);
  const gear = named("equipment", "consumable", "tool", "loot", "backpack", "container").length;
  const left = numberIn(at(system, "attributes.hp.value"));
  notes.read.push(...about("Effects counted", effects.used));
  notes.leftOut.push(
    ...(left !== undefined && left < hp ? [`Present wounds, with ${left} of ${hp} hit points left.`] : []),
    ...about("Effects", effects.unused),
    ...about("Weapons", named("weapon")),
    ...about("Spells", named("spell")),
    ...about("Features", named("race", "background", "subclass", "feat")),
    ...about("The rest of the sheet", [
      BONUSES.some((path) => !["", "0"].includes(textIn(at(system, path)))) && "bonuses to checks and saves",
      ...defencesOf(actor),
      gear > 0 && `${count(gear, "piece")} of gear`,
      "speed",
      "senses",
      "languages",
      "coin",
      "biography",
    ]),
  );
}

export function characterIn(actor: Entity): Find {
  const { name, system } = actor;
  const notes = noNotes();
  const effects = new Effects(actor);
  const scores = ABILITIES.map(
    (ability) => [ability, effects.number(`abilities.${ability}.value`) || 10] as const,
  );
  const abilities = Object.fromEntries(scores) as Abilities;
  const reading = { actor, effects, abilities, notes };

  const proficiency = proficiencyOf(reading);
  const hp = hitPointsOf(reading);
  if (hp === undefined)
    return {
      kind: "unusable",
      name,
      why: "The file gives neither hit points nor a class to work them out from.",
    };
  const ac = armorClassOf(reading);
  for (const given of [true, false]) {
    const some = scores.filter(
      ([ability]) => given === (positiveIn(at(system, `abilities.${ability}.value`)) !== undefined),
    );
    notes[given ? "read" : "assumed"].push(
      ...about(
        "Scores",
        some.map(([ability, score]) => `${ABILITY_NAMES[ability]} ${score}`),
      ),
    );
  }
  const training = trainingOf(reading);
  noteUnused(reading, hp);

  const sheet = orFault(() =>
    characterFrom({ name: name || undefined, hp, ac, proficiency, abilities, ...training }),
  );
  return isFault(sheet)
    ? { kind: "unusable", name, why: `One of the numbers is past what a sheet can hold. ${faultText(sheet)}` }
    : { kind: "character", sheet, notes };
}
