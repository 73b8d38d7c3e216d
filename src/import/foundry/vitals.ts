// Hit points and AC, which Foundry works out when a sheet is opened and often leaves out of the file.
import { abilityModifier, type Abilities, type Ability } from "../../engine";
import { at, membersOf, numberIn, positiveIn, textIn } from "../loose";
import { listed, quoted, type Notes } from "../notes";
import { equipmentType, type Entity } from "./actor";
import { isInUse, type Effects } from "./effects";

export interface ActorSource {
  actor: Entity;
  effects: Effects;
  abilities: Abilities;
  notes: Notes;
}

const HIGHEST_LEVEL = 20;

export const classesIn = ({ items }: Entity) =>
  items
    .filter(({ type }) => type === "class")
    .map((item) => ({ ...item, levels: Math.min(HIGHEST_LEVEL, positiveIn(item.system.levels) ?? 1) }));

/** What each level gave, or nothing if a class names no hit die. */
function hitDiceOf(actor: Entity): { points: number; recorded: boolean }[] | undefined {
  const levels = classesIn(actor).flatMap(({ system, levels }, order) => {
    const sides = positiveIn(textIn(at(system, "hd.denomination") ?? system.hitDice).replace("d", "")) ?? NaN;
    const taken = membersOf(system.advancement).find(({ type }) => type === "HitPoints")?.value;
    return Array.from({ length: levels }, (_, index) => {
      const roll = at(taken, String(index + 1));
      const isFull = roll === "max" || (roll === undefined && order === 0 && index === 0);
      return { points: numberIn(roll) ?? (isFull ? sides : sides / 2 + 1), recorded: roll !== undefined };
    });
  });
  return levels.length > 0 && levels.every(({ points }) => points > 0) ? levels : undefined;
}

export function hitPointsOf({ actor, effects, abilities, notes }: ActorSource): number | undefined {
  const hp = at(actor.system, "attributes.hp");
  if (positiveIn(at(hp, "max"))) {
    const most = effects.number("attributes.hp.max");
    notes.read.push(`${most} hit points.`);
    return most;
  }
  const levels = hitDiceOf(actor);
  if (!levels) {
    const left = positiveIn(at(hp, "value"));
    if (left) notes.assumed.push(`No maximum is given, so the present ${left} hit points are the most.`);
    return left;
  }
  const [con, aLevel] = [abilityModifier(abilities.con), effects.number("attributes.hp.bonuses.level")];
  const most = levels.reduce(
    (sum, { points }) => sum + Math.max(1, points + con) + aLevel,
    effects.number("attributes.hp.bonuses.overall"),
  );
  notes.read.push(`${most} hit points, from hit dice and Constitution.`);
  if (levels.some(({ recorded }) => !recorded))
    notes.assumed.push("Levels with no roll for hit points took the fixed number.");
  for (const bonus of ["level", "overall"].map((key) => textIn(at(hp, `bonuses.${key}`))))
    if (bonus && numberIn(bonus) === undefined)
      notes.leftOut.push(`The bonus to hit points, ${quoted(bonus)}, which is a formula.`);
  return most;
}

const UNARMOURED = new Map<string, [name: string, base: number, abilities: Ability[]]>([
  ["mage", ["Mage Armor", 13, ["dex"]]],
  ["draconic", ["Draconic Resilience", 13, ["dex"]]],
  ["unarmoredMonk", ["Unarmored Defense", 10, ["dex", "wis"]]],
  ["unarmoredBarb", ["Unarmored Defense", 10, ["dex", "con"]]],
  ["unarmoredBard", ["Unarmored Defense", 10, ["dex", "cha"]]],
]);

const MOST_DEX = new Map(Object.entries({ light: Infinity, medium: 2, heavy: 0, natural: Infinity }));

const protectionOf = (item: Entity) =>
  (numberIn(at(item.system, "armor.value")) ?? 0) +
  (isInUse(item) ? (numberIn(at(item.system, "armor.magicalBonus")) ?? 0) : 0);

function baseOf(
  { actor, abilities }: ActorSource,
  method: string,
  worn: Entity[],
): [source: string, ac: number] {
  const dex = abilityModifier(abilities.dex);
  const natural = method === "natural" && positiveIn(at(actor.system, "attributes.ac.flat"));
  if (natural) return ["natural armour", natural];
  const [name, base = 0, added = []] = UNARMOURED.get(method) ?? [];
  if (name) return [name, added.reduce((sum, ability) => sum + abilityModifier(abilities[ability]), base)];
  const armour = worn.find((item) => MOST_DEX.has(equipmentType(item)));
  if (!armour) return ["Dexterity", 10 + dex];
  const type = equipmentType(armour);
  const most = numberIn(at(armour.system, "armor.dex")) ?? MOST_DEX.get(type) ?? 0;
  return [armour.name, protectionOf(armour) + (type === "heavy" ? 0 : Math.min(most, dex))];
}

export function armorClassOf(reading: ActorSource): number {
  const { actor, effects, notes } = reading;
  const ac = at(actor.system, "attributes.ac");
  const method = effects.word("attributes.ac.calc");
  const printed = positiveIn(
    method === "flat" && at(ac, "flat"),
    ["", "custom"].includes(method) && at(ac, "value"),
  );
  if (printed) {
    notes.read.push(`AC ${printed}.`);
    return printed;
  }
  const worn = actor.items.filter(({ type, system }) => type === "equipment" && system.equipped);
  const shield = worn.find((item) => equipmentType(item) === "shield");
  const [source, base] = baseOf(reading, method, worn);
  const bonus = effects.number("attributes.ac.bonus");
  const total = base + (shield ? protectionOf(shield) : 0) + bonus;
  const sources = [source, ...(shield ? [shield.name] : []), ...(bonus ? ["effects"] : [])];
  notes[method === "custom" ? "assumed" : "read"].push(`AC ${total}, from ${listed(sources)}.`);
  if (method === "custom") notes.leftOut.push(`The formula for AC, ${quoted(textIn(at(ac, "formula")))}.`);
  return total;
}
