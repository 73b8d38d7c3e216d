import { shipNamed, type Battle } from "../battle";
import { bonusesOf, dc, describeTest, those } from "../checks/describe";
import { rollSum, rollTest, type Sum } from "../checks/roll";
import { describeSave, rollSave } from "../checks/saves";
import { chanceOf, type Test } from "../checks/test";
import type { CommandOf } from "../commands";
import { damageTaken, dealDamage, heal, meanOver, rescale, scaleOf, type Victim } from "../damage/damage";
import type { Formula } from "../dice/formula";
import { impose, requireMeaning, victimNamed } from "../gm/harm";
import { makeAttack, oddsOf, type Attack } from "../gunnery/attack";
import { LIMITS } from "../limits";
import { requireAction, requireConscious, requireOwnTurn, spendAction } from "../people/actions";
import { characterNamed, crewHand, handOf, personOf, type Hand } from "../people/hands";
import { announce, secrecyOf, type Forecast, type Play, type Rule } from "../play";
import { refuse } from "../refusal";
import { ABILITY_NAMES } from "../ships/design";
import { effectsOn } from "../ships/effects";
import { reveal } from "../ships/hiding";
import { isAfloat, type Ship } from "../ships/ship";
import { armorClass, isStationary } from "../ships/stats";
import type { Improvisation, ImprovisedRoll } from "./improvisation";
import { shove } from "./shove";

interface Actor {
  ship: Ship;
  hand: Hand;
}

/** An improvisation with its people looked up and its roll described. */
interface Deed {
  action: Improvisation;
  actor: Actor | undefined;
  victims: Victim[];
  check: Test | undefined;
  attack: Attack | undefined;
}

export const improvise: Rule<"improvise"> = (battle, command) => {
  const deed = prepare(battle, command);
  const { action, actor } = deed;
  const character = actor?.hand.character;
  const keeps = command.save && character;
  if (command.save && !character) refuse("Only a named character can keep a button.");
  const others = character?.actions.filter(({ name }) => name !== action.name) ?? [];
  if (keeps && others.length >= LIMITS.savedActions)
    refuse(`A character can keep ${LIMITS.savedActions} buttons at most.`);
  return {
    forecast: () => forecast(deed),
    perform(play) {
      if (keeps) character.actions = [...others, action];
      if (character && !action.free) spendAction(actor.ship, actor.hand);
      if (actor && action.damage && deed.victims.some(({ ship }) => ship.side !== actor.ship.side))
        reveal(play, actor.ship);
      const witness =
        actor?.ship ?? (deed.victims.every(({ ship }) => ship.hidden) ? deed.victims[0]?.ship : undefined);
      announce(play, {
        type: "improvised",
        action: action.name,
        ...(actor && { name: actor.hand.name }),
        ...secrecyOf(witness),
      });
      carryOut(play, deed);
    },
  };
};

function prepare(battle: Battle, command: CommandOf<"improvise">): Deed {
  const { action } = command;
  const { roll, damage, healing, push, turn, modifier } = action;
  const actor = actorOf(battle, command);
  const victims = command.targets.map(({ ship, character }) => victimNamed(battle, ship, character));
  const [first] = victims;
  if (new Set(victims.map(({ ship, character }) => character ?? ship)).size < victims.length)
    refuse("A target is named twice.");
  if (!first && (damage ?? healing ?? push ?? turn ?? modifier ?? (roll && roll.kind !== "check")))
    refuse("Choose a target.");
  if (modifier)
    requireMeaning(
      modifier,
      victims.some(({ character }) => character),
    );
  if ((push ?? turn) && victims.some(({ character }) => character))
    refuse("Only a ship or a creature can be pushed or turned.");
  if (!actor && (push?.toward === "away" || push?.toward === "closer"))
    refuse("Say who pushes, or give the push a direction.");

  const deed = { action, actor, victims, check: undefined, attack: undefined };
  if (!roll || roll.kind === "save") return deed;
  if (!actor) refuse(`Say who makes the ${roll.kind}.`);
  if (roll.kind === "check") return { ...deed, check: describeCheck(actor, action, roll) };
  if (!first || victims.length > 1) refuse("An attack has one target.");
  return { ...deed, attack: describeAttack(actor, action, roll, first) };
}

function actorOf(battle: Battle, { ship: id, by, action }: CommandOf<"improvise">): Actor | undefined {
  if (id === undefined)
    return by === undefined ? undefined : refuse("Say which ship the character is aboard.");
  const ship = shipNamed(battle, id);
  if (by === undefined) return { ship, hand: crewHand(ship) };
  const character = characterNamed(ship, by);
  const hand = handOf(ship, character);
  requireConscious(character);
  if (!action.free) {
    requireOwnTurn(battle, character);
    requireAction(ship, hand);
  }
  return { ship, hand };
}

type ActorsRoll = Exclude<ImprovisedRoll, { kind: "save" }>;

const bonusesFor = ({ ship, hand }: Actor, { ability, proficient, bonus }: ActorsRoll) => [
  ...bonusesOf(ship, hand, ability, proficient),
  { name: "bonus", value: bonus },
];

function describeCheck(
  actor: Actor,
  { name }: Improvisation,
  roll: Extract<ActorsRoll, { kind: "check" }>,
): Test {
  const label = `${name} (${ABILITY_NAMES[roll.ability]})`;
  return describeTest(actor.ship, actor.hand, {
    purpose: "check",
    label,
    bonuses: bonusesFor(actor, roll),
    against: dc(roll.dc),
  });
}

function describeAttack(
  actor: Actor,
  { name, damage }: Improvisation,
  roll: ActorsRoll,
  target: Victim,
): Attack {
  const { ship, hand } = actor;
  const helpless = target.character ? target.character.life !== "up" : isStationary(target.ship);
  const test = describeTest(ship, hand, {
    purpose: "attack",
    label: name,
    bonuses: bonusesFor(actor, roll),
    advantages: those([helpless, target.character ? "unconscious target" : "stationary target"]),
    against: { kind: "AC", value: armorOf(target) },
  });
  return {
    shooter: ship,
    hand,
    target,
    test,
    damage: damage ? [sumOf("damage", `${name} damage`, damage.dice)] : [],
    damageType: damage?.damageType,
    scale: damage?.scale ?? "character",
    report: {
      how: "improvised",
      weapon: name,
      guns: 1,
      ...(hand.character && { gunner: personOf(hand.character) }),
    },
  };
}

function armorOf({ ship, character }: Victim): number {
  if (!character) return armorClass(ship);
  const own = effectsOn(ship, "ac", handOf(ship, character).members).filter(({ who }) => who);
  return own.reduce((ac, { bonus = 0 }) => ac + bonus, character.ac);
}

const sumOf = (purpose: Sum["purpose"], label: string, { dice, bonus }: Formula): Sum => ({
  purpose,
  label,
  dice,
  bonuses: [{ name: "flat", value: bonus }],
});

const halved = (amount: number) => Math.floor(amount / 2);

function forecast({ action, victims, check, attack }: Deed): Forecast {
  const { roll, damage, healing } = action;
  const test = check ?? attack?.test;
  const targets = victims.map((victim) => {
    const save = roll?.kind === "save" ? describeSave(victim, roll.ability, dc(roll.dc)) : undefined;
    const chance = test ? chanceOf(test) : 1 - (save ? chanceOf(save) : 0);
    const mean = (share: (amount: number) => number) =>
      damage
        ? meanOver(damage.dice.dice, (rolled) =>
            damageTaken(victim, share(rolled + damage.dice.bonus), damage.scale),
          )
        : 0;
    const onSave = roll?.kind === "save" && roll.half ? mean(halved) : 0;
    const mended = healing
      ? meanOver(healing.dice.dice, (rolled) =>
          rescale(Math.max(0, rolled + healing.dice.bonus), healing.scale, scaleOf(victim)),
        )
      : 0;
    return {
      chance,
      damage: attack ? oddsOf(attack).damage : chance * mean((amount) => amount) + (1 - chance) * onSave,
      healing: chance * mended,
    };
  });
  return { targets, ...(test && { test, chance: chanceOf(test) }) };
}

function carryOut(play: Play, { action, actor, victims, check, attack }: Deed): void {
  const { name, roll, damage, healing, modifier } = action;
  if (check && actor && !rollTest(play, actor.ship, check, name).success) return;
  if (attack && !makeAttack(play, attack, name)) return;
  const [first] = victims;
  if (!first) return;

  // With nobody behind it, the dice are those of the ship that it falls on.
  const { ship, hand } = actor ?? { ship: first.ship, hand: crewHand(first.ship) };
  const dealt =
    damage && !attack ? rollSum(play, ship, hand, sumOf("damage", `${name} damage`, damage.dice), name) : 0;
  const mended = healing
    ? rollSum(play, ship, hand, sumOf("repair", `${name} healing`, healing.dice), name)
    : 0;

  for (const victim of victims) {
    const saved = roll?.kind === "save" && rollSave(play, victim, roll.ability, dc(roll.dc), name);
    if (damage && !attack && (!saved || roll.half)) {
      const { scale, damageType } = damage;
      dealDamage(play, victim, { amount: saved ? halved(dealt) : dealt, scale, damageType, by: actor?.ship });
    }
    if (saved || !(victim.character ?? isAfloat(victim.ship))) continue;
    if (healing) heal(play, victim, mended, healing.scale);
    if (!victim.character) shove(play, victim.ship, action, actor?.ship);
    if (modifier)
      impose(
        play,
        victim.ship,
        { ...modifier, name },
        victim.character && `character:${victim.character.id}`,
      );
  }
}
