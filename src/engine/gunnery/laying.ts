import {
  abilityBonus,
  bonusesOf,
  crewBonus,
  describeTest,
  proficiencyBonus,
  those,
} from "../checks/describe";
import type { Sum } from "../checks/roll";
import type { Test } from "../checks/test";
import { times } from "../dice/formula";
import type { Bonus } from "../events";
import type { Arc } from "../geometry/arcs";
import { distance } from "../geometry/hex";
import { isProficient, type Character } from "../people/character";
import { crewHand, findCharacter, handOf, personOf, type Hand } from "../people/hands";
import type { Rules } from "../rules";
import { batteryName, type Battery } from "../ships/design";
import { failureOf, suffers, type Ship } from "../ships/ship";
import { armorClass, EXHAUSTION, isStationary } from "../ships/stats";
import type { Attack } from "./attack";
import { arcThatBears, rangeSteps } from "./guns";

/** How one gun is to be fired. With none of these, the NPC crew fire it in the ordinary way. */
export interface Laying {
  gunner?: Character;
  micromanager?: Hand;
  /** An opportunity attack, which is made in the same hex. */
  pointBlank?: boolean;
  /** Which gun of the battery it is, in a volley. */
  number?: number;
}

export function gunAttack(shooter: Ship, battery: Battery, target: Ship, laying: Laying = {}): Attack {
  const { gunner, micromanager, pointBlank, number } = laying;
  const weapon = batteryName(battery);
  const label = number ? `${weapon} ${number}` : weapon;
  const hand = gunner ? handOf(shooter, gunner) : gunCrew(shooter, [battery], micromanager);
  const arc = pointBlank ? undefined : arcThatBears(shooter, battery, target.at);
  const named = gunner ?? micromanager?.character;
  const test = attackTest(shooter, hand, [battery], target, {
    label,
    bonuses: gunner
      ? bonusesOf(shooter, hand, "dex", isProficient(gunner, "martialRanged"))
      : [
          npcBonus(shooter, battery),
          ...directionBonus(micromanager ? micromanager.character : orderer(shooter)),
        ],
    advantages: those([!!micromanager, "Micromanage"]),
    rangeSteps: pointBlank ? 0 : rangeSteps(battery, distance(shooter.at, target.at)),
  });
  const damageBonus = gunner ? [abilityBonus(gunner.abilities, "dex")] : crewDamage(shooter, battery, 1);
  return {
    ...aimedAt(shooter, hand, target, battery),
    test,
    damage: [damageRoll(battery, 1, label, damageBonus)],
    maximum: !!micromanager,
    report: {
      how: pointBlank ? "opportunity" : "gun",
      weapon,
      guns: 1,
      ...(arc && { arc }),
      ...(named && { gunner: personOf(named) }),
    },
  };
}

export interface Share {
  battery: Battery;
  guns: number;
}

/** One attack with advantage, at the worst bonus and the worst range of the guns in it. */
export function broadsideAttack(
  rules: Rules,
  shooter: Ship,
  shares: Share[],
  arc: Arc,
  target: Ship,
): Attack {
  const batteries = shares.map(({ battery }) => battery);
  const hand = gunCrew(shooter, batteries);
  const hexes = distance(shooter.at, target.at);
  const weapon = batteryName({ name: "Broadside", mount: arc });
  const worstBonus = batteries
    .map((battery) => npcBonus(shooter, battery))
    .sort((a, b) => a.value - b.value)
    .slice(0, 1);
  const test = attackTest(shooter, hand, batteries, target, {
    label: weapon,
    bonuses: [...worstBonus, ...directionBonus(orderer(shooter))],
    advantages: ["broadside"],
    rangeSteps: Math.max(...batteries.map((battery) => rangeSteps(battery, hexes))),
  });
  const firstCrewed = batteries.find(({ attack }) => attack === undefined);
  const damage = shares.map(({ battery, guns }) => {
    const ratings = { each: guns, once: battery === firstCrewed ? 1 : 0, none: 0 }[rules.broadsideBonus];
    return damageRoll(battery, guns, batteryName(battery), crewDamage(shooter, battery, ratings));
  });
  const guns = shares.reduce((total, share) => total + share.guns, 0);
  return {
    ...aimedAt(shooter, hand, target, batteries[0]),
    test,
    damage,
    report: { how: "broadside", weapon, guns, arc },
  };
}

const aimedAt = (shooter: Ship, hand: Hand, target: Ship, battery?: Battery) => ({
  shooter,
  hand,
  target: { ship: target },
  scale: shooter.design.scale,
  damageType: battery?.damageType,
});

const orderer = (ship: Ship) =>
  ship.spent.orderedBy === null ? undefined : findCharacter(ship, ship.spent.orderedBy);

/** The master gunner who directs NPC guns throws their dice, but only a micromanaged shot is their own roll. */
function gunCrew(ship: Ship, batteries: Battery[], micromanager?: Hand): Hand {
  const crew = crewHand(
    ship,
    batteries.map(({ id }) => `battery:${id}` as const),
  );
  if (micromanager) return { ...micromanager, members: [...micromanager.members, ...crew.members] };
  const director = orderer(ship);
  return director ? { ...crew, name: director.name, roller: handOf(ship, director).roller } : crew;
}

const npcBonus = (ship: Ship, { attack }: Battery): Bonus =>
  attack === undefined ? crewBonus(ship) : { name: "to hit", value: attack };

const directionBonus = (director?: Character): Bonus[] =>
  director && isProficient(director, "martialRanged")
    ? [{ ...proficiencyBonus(director), name: "master gunner" }]
    : [];

function crewDamage(ship: Ship, battery: Battery, ratings: number): Bonus[] {
  const { name, value } = crewBonus(ship);
  return battery.attack === undefined ? [{ name, value: value * ratings }] : [];
}

const damageRoll = ({ damage }: Battery, guns: number, label: string, bonuses: Bonus[]): Sum => ({
  purpose: "damage",
  label: `${label} damage`,
  dice: times(damage.dice, guns),
  bonuses: [{ name: "weapon", value: damage.bonus * guns }, ...bonuses],
});

function attackTest(
  shooter: Ship,
  hand: Hand,
  batteries: Battery[],
  target: Ship,
  outline: Pick<Test, "label" | "bonuses" | "advantages" | "rangeSteps">,
): Test {
  const increment = outline.rangeSteps + 1;
  return describeTest(shooter, hand, {
    ...outline,
    purpose: "attack",
    against: { kind: "AC", value: armorClass(target) },
    advantages: [...outline.advantages, ...those([isStationary(target), "stationary target"])],
    disadvantages: those(
      [increment > 1, `range increment ${increment}`],
      [suffers(shooter, "blindingSmoke"), "Blinding Smoke"],
      [suffers(shooter, "wetPowder"), "Wet Powder"],
      [shooter.exhaustion >= EXHAUSTION.attacksAndSaves, "exhaustion"],
      [batteries.some(({ id }) => failureOf(shooter, `battery:${id}`) === "impaired"), "impaired battery"],
    ),
  });
}
