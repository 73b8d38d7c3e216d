import type { Battle } from "../battle";
import { abilityBonus, bonusesOf, crewBonus, describeTest, sourceIf, WEAR } from "../checks/describe";
import type { Test } from "../checks/test";
import { ratioFor } from "../damage/scale";
import { armorOf, type Victim } from "../damage/victim";
import { times } from "../dice/formula";
import type { Bonus } from "../events";
import type { Arc, Mount } from "../geometry/arcs";
import { rangeBetween } from "../geometry/levels";
import { spelled } from "../memo";
import { isProficient, type Character } from "../people/character";
import { crewHand, findCharacter, handOf, personOf, type Hand } from "../people/hands";
import { CRITICALS } from "../ships/criticalTable";
import { batteryName, type Battery } from "../ships/design";
import { batterySection, isBattered } from "../ships/sections";
import { batteryFailureOf, type Ship } from "../ships/ship";
import { EXHAUSTION, isStationary } from "../ships/stats";
import type { Attack, DamageRoll } from "./attack";
import { arcThatBears, rangeSteps } from "./guns";
import { damageTypeOf, gunCrewOf } from "./service";

type Ruled = Pick<Battle, "rules">;

/** How one gun is to be fired. With none of these, the NPC crew fire it in the ordinary way. */
export interface Laying {
  gunner?: Character;
  micromanager?: Hand;
  /** An opportunity attack, which is made in the same hex. */
  pointBlank?: boolean;
  /** Which gun of the battery it is, in a volley. */
  number?: number;
}

const USUAL: Laying = {};

export function gunAttack(
  battle: Ruled,
  shooter: Ship,
  battery: Battery,
  target: Victim,
  laying = USUAL,
): Attack {
  const { gunner, micromanager, pointBlank, number } = laying;
  const weapon = batteryName(battery);
  const label = number ? `${weapon} ${number}` : weapon;
  const shares = [{ battery, guns: 1 }];
  const hand = gunner ? handOf(shooter, gunner) : gunCrew(shooter, shares, laying);
  const named = gunner ?? micromanager?.character;
  const test = attackTest(battle, shooter, hand, shares, target, {
    label,
    bonuses: gunner
      ? bonusesOf(shooter, hand, "dex", isProficient(gunner, "martialRanged"))
      : directed(npcBonus(shooter, battery), micromanager ? micromanager.character : orderer(shooter)),
    advantages: sourceIf(!!micromanager, "Micromanage"),
    rangeSteps: pointBlank ? 0 : rangeSteps(battery, rangeBetween(shooter, target.ship)),
  });
  const damageType = pointBlank ? battery.damageType : damageTypeOf(shooter, battery, 1);
  const damageBonus = gunner ? abilityBonus(gunner.abilities, "dex") : crewDamage(shooter, battery, 1);
  return {
    shooter,
    hand,
    target,
    test,
    damage: [damageRoll(battery, 1, label, damageBonus, damageType)],
    scale: shooter.design.scale,
    ratio: ratioFor(battle.rules, target, shooter.design),
    maximum: !!micromanager,
    report: {
      how: pointBlank ? "opportunity" : "gun",
      weapon,
      guns: 1,
      arc: pointBlank ? undefined : arcThatBears(shooter, battery, target.ship),
      gunner: named && personOf(named),
    },
  };
}

export interface Share {
  battery: Battery;
  guns: number;
}

/** Several guns as one attack, at the worst bonus and range among them: a broadside in an arc, or else one battery. */
export function massedAttack(
  battle: Ruled,
  shooter: Ship,
  shares: Share[],
  target: Victim,
  broadside?: Arc,
): Attack {
  const hand = gunCrew(shooter, shares, USUAL);
  const hexes = rangeBetween(shooter, target.ship);
  const first = shares[0]?.battery;
  const arc = broadside ?? (first && arcThatBears(shooter, first, target.ship));
  const weapon = broadside || !first ? broadsideName(broadside ?? "any") : batteryName(first);
  const { broadsideBonus } = battle.rules;

  const damage: DamageRoll[] = [];
  let worst: Bonus | undefined;
  let steps = 0;
  let guns = 0;
  let ratings = broadsideBonus === "once" ? 1 : 0;
  for (const { battery, guns: hers } of shares) {
    const bonus = npcBonus(shooter, battery);
    if (!worst || bonus.value < worst.value) worst = bonus;
    steps = Math.max(steps, rangeSteps(battery, hexes));
    guns += hers;
    const crew = crewDamage(shooter, battery, broadsideBonus === "each" ? hers : ratings);
    if (crew) ratings = 0;
    damage.push(damageRoll(battery, hers, batteryName(battery), crew, damageTypeOf(shooter, battery, hers)));
  }
  const test = attackTest(battle, shooter, hand, shares, target, {
    label: weapon,
    bonuses: directed(worst ?? crewBonus(shooter), orderer(shooter)),
    advantages: sourceIf(!!broadside, "broadside"),
    rangeSteps: steps,
  });
  return {
    shooter,
    hand,
    target,
    test,
    damage,
    scale: shooter.design.scale,
    ratio: ratioFor(battle.rules, target, shooter.design),
    maximum: false,
    report: { how: broadside ? "broadside" : "gun", weapon, guns, arc, gunner: undefined },
  };
}

const broadsideName = spelled((mount: Mount) => batteryName({ name: "Broadside", mount }));

const orderer = (ship: Ship) =>
  ship.spent.orderedBy === null ? undefined : findCharacter(ship, ship.spent.orderedBy);

/** The master gunner who directs NPC guns throws their dice, but only a micromanaged shot is their own roll. */
function gunCrew(ship: Ship, shares: Share[], { micromanager, pointBlank }: Laying): Hand {
  let members = micromanager?.members;
  for (const { battery } of shares) {
    const group = pointBlank ? undefined : gunCrewOf(ship, battery);
    const crew = group ? [batterySection(battery), group] : [batterySection(battery)];
    members = members ? [...members, ...crew] : crew;
  }
  const hand = crewHand(ship, members, "masterGunner");
  const director = orderer(ship);
  const thrower = micromanager ?? (director && handOf(ship, director));
  if (thrower) {
    hand.name = thrower.name;
    hand.roller = thrower.roller;
    hand.character = micromanager?.character;
  }
  return hand;
}

const npcBonus = (ship: Ship, { attack }: Battery): Bonus =>
  attack === undefined ? crewBonus(ship) : { name: "to hit", value: attack };

const directed = (bonus: Bonus, director?: Character): Bonus[] =>
  director && isProficient(director, "martialRanged")
    ? [bonus, { name: "master gunner", value: director.proficiency }]
    : [bonus];

function crewDamage(ship: Ship, battery: Battery, ratings: number): Bonus | undefined {
  const { name, value } = crewBonus(ship);
  return battery.attack === undefined ? { name, value: value * ratings } : undefined;
}

const damageLabel = spelled((label: string) => `${label} damage`);

function damageRoll(
  { damage }: Battery,
  guns: number,
  label: string,
  bonus: Bonus | undefined,
  damageType: string,
): DamageRoll {
  const weapon = { name: "weapon", value: damage.bonus * guns };
  return {
    purpose: "damage",
    label: damageLabel(label),
    dice: times(damage.dice, guns),
    bonuses: bonus ? [weapon, bonus] : [weapon],
    damageType,
  };
}

function handicapsOf(shooter: Ship, shares: Share[], target: Victim, steps: number): string[] {
  const handicaps: string[] = [];
  if (steps > 0) handicaps.push(`range increment ${steps + 1}`);
  for (const condition of shooter.conditions)
    if (CRITICALS[condition].hampers === "guns") handicaps.push(CRITICALS[condition].name);
  if (shooter.exhaustion >= EXHAUSTION.attacksAndSaves) handicaps.push(WEAR.exhaustion);
  if (
    shooter.failures.length > 0 &&
    shares.some(({ battery }) => batteryFailureOf(shooter, battery) === "impaired")
  )
    handicaps.push(WEAR.battery);
  if (shares.some(({ battery }) => isBattered(shooter, battery))) handicaps.push("battered battery");
  if (target.group?.cover) handicaps.push("target in cover");
  return handicaps;
}

function attackTest(
  battle: Ruled,
  shooter: Ship,
  hand: Hand,
  shares: Share[],
  target: Victim,
  { label, bonuses, advantages, rangeSteps }: Pick<Test, "label" | "bonuses" | "advantages" | "rangeSteps">,
): Test {
  if (isStationary(target.ship)) advantages.push("stationary target");
  return describeTest(shooter, hand, {
    purpose: "attack",
    label,
    bonuses,
    advantages,
    disadvantages: handicapsOf(shooter, shares, target, rangeSteps),
    rangeSteps,
    against: { kind: "AC", value: armorOf(battle, target) },
    fumbles: false,
  });
}
