import type { Battle } from "../battle";
import {
  abilityBonus,
  bonusesOf,
  crewBonus,
  describeTest,
  proficiencyBonus,
  those,
} from "../checks/describe";
import type { Test } from "../checks/test";
import { armorOf, type Victim } from "../damage/victim";
import { times } from "../dice/formula";
import type { Bonus } from "../events";
import type { Arc } from "../geometry/arcs";
import { rangeBetween } from "../geometry/levels";
import { isProficient, type Character } from "../people/character";
import { crewHand, findCharacter, handOf, personOf, type Hand } from "../people/hands";
import { batteryName, type Battery } from "../ships/design";
import { batteryShareLeft } from "../ships/sections";
import { batteryFailureOf, suffers, type Member, type Ship } from "../ships/ship";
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

export function gunAttack(
  battle: Ruled,
  shooter: Ship,
  battery: Battery,
  target: Victim,
  laying: Laying = {},
): Attack {
  const { gunner, micromanager, pointBlank, number } = laying;
  const weapon = batteryName(battery);
  const label = number ? `${weapon} ${number}` : weapon;
  const hand = gunner ? handOf(shooter, gunner) : gunCrew(shooter, [battery], laying);
  const arc = pointBlank ? undefined : arcThatBears(shooter, battery, target.ship);
  const named = gunner ?? micromanager?.character;
  const test = attackTest(battle, shooter, hand, [battery], target, {
    label,
    bonuses: gunner
      ? bonusesOf(shooter, hand, "dex", isProficient(gunner, "martialRanged"))
      : [
          npcBonus(shooter, battery),
          ...directionBonus(micromanager ? micromanager.character : orderer(shooter)),
        ],
    advantages: those([!!micromanager, "Micromanage"]),
    rangeSteps: pointBlank ? 0 : rangeSteps(battery, rangeBetween(shooter, target.ship)),
  });
  const damageType = pointBlank ? battery.damageType : damageTypeOf(shooter, battery, 1);
  const damageBonus = gunner ? [abilityBonus(gunner.abilities, "dex")] : crewDamage(shooter, battery, 1);
  return {
    shooter,
    hand,
    target,
    test,
    scale: shooter.design.scale,
    damage: [damageRoll(battery, 1, label, damageBonus, damageType)],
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

/** Several guns as one attack, at the worst bonus and range among them: a broadside in an arc, or else one battery. */
export function massedAttack(
  battle: Ruled,
  shooter: Ship,
  shares: Share[],
  target: Victim,
  broadside?: Arc,
): Attack {
  const batteries = shares.map(({ battery }) => battery);
  const hand = gunCrew(shooter, batteries);
  const hexes = rangeBetween(shooter, target.ship);
  const [first] = batteries;
  const arc = broadside ?? (first && arcThatBears(shooter, first, target.ship));
  const weapon = batteryName(broadside || !first ? { name: "Broadside", mount: broadside ?? "any" } : first);
  const worstBonus = batteries
    .map((battery) => npcBonus(shooter, battery))
    .sort((a, b) => a.value - b.value)
    .slice(0, 1);
  const test = attackTest(battle, shooter, hand, batteries, target, {
    label: weapon,
    bonuses: [...worstBonus, ...directionBonus(orderer(shooter))],
    advantages: those([!!broadside, "broadside"]),
    rangeSteps: Math.max(...batteries.map((battery) => rangeSteps(battery, hexes))),
  });
  const firstCrewed = batteries.find(({ attack }) => attack === undefined);
  const damage = shares.map(({ battery, guns }) => {
    const ratings = { each: guns, once: battery === firstCrewed ? 1 : 0, none: 0 }[
      battle.rules.broadsideBonus
    ];
    const bonuses = crewDamage(shooter, battery, ratings);
    return damageRoll(battery, guns, batteryName(battery), bonuses, damageTypeOf(shooter, battery, guns));
  });
  const guns = shares.reduce((total, share) => total + share.guns, 0);
  return {
    shooter,
    hand,
    target,
    test,
    damage,
    scale: shooter.design.scale,
    report: { how: broadside ? "broadside" : "gun", weapon, guns, ...(arc && { arc }) },
  };
}

const orderer = (ship: Ship) =>
  ship.spent.orderedBy === null ? undefined : findCharacter(ship, ship.spent.orderedBy);

/** The master gunner who directs NPC guns throws their dice, but only a micromanaged shot is their own roll. */
function gunCrew(ship: Ship, batteries: Battery[], { micromanager, pointBlank }: Laying = {}): Hand {
  const members: Member[] = [];
  for (const battery of batteries)
    members.push(`battery:${battery.id}`, ...(pointBlank ? [] : gunCrewOf(ship, battery)));
  const crew = crewHand(ship, members);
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

const damageRoll = (
  { damage }: Battery,
  guns: number,
  label: string,
  bonuses: Bonus[],
  damageType: string,
): DamageRoll => ({
  damageType,
  purpose: "damage",
  label: `${label} damage`,
  dice: times(damage.dice, guns),
  bonuses: [{ name: "weapon", value: damage.bonus * guns }, ...bonuses],
});

const BATTERED = 0.25;

function attackTest(
  battle: Ruled,
  shooter: Ship,
  hand: Hand,
  batteries: Battery[],
  target: Victim,
  outline: Pick<Test, "label" | "bonuses" | "advantages" | "rangeSteps">,
): Test {
  const increment = outline.rangeSteps + 1;
  return describeTest(shooter, hand, {
    purpose: "attack",
    label: outline.label,
    bonuses: outline.bonuses,
    rangeSteps: outline.rangeSteps,
    against: { kind: "AC", value: armorOf(battle, target) },
    advantages: [...outline.advantages, ...those([isStationary(target.ship), "stationary target"])],
    disadvantages: those(
      [increment > 1, `range increment ${increment}`],
      [suffers(shooter, "blindingSmoke"), "Blinding Smoke"],
      [suffers(shooter, "wetPowder"), "Wet Powder"],
      [shooter.exhaustion >= EXHAUSTION.attacksAndSaves, "exhaustion"],
      [batteries.some((battery) => batteryFailureOf(shooter, battery) === "impaired"), "impaired battery"],
      [batteries.some((battery) => batteryShareLeft(shooter, battery) < BATTERED), "battered battery"],
      [!!target.group?.cover, "target in cover"],
    ),
  });
}
