import { gather } from "../../common/lists";
import { findShip, type Battle } from "../battle";
import { crewBonus, requireAllowed, sourceIf } from "../checks/describe";
import type { Survivor } from "../commands";
import type { Victim } from "../damage/victim";
import { dice } from "../dice/formula";
import type { Attack } from "../gunnery/attack";
import { describeAttack } from "../gunnery/attackRoll";
import type { NamedModifier } from "../modifiers/modifier";
import { thoseAboard, thoseOnDeck } from "../people/aboard";
import type { Character } from "../people/character";
import { groupHand } from "../people/hands";
import { refuse } from "../refusal";
import type { Ship } from "../ships/ship";
import { sideOf } from "./boarding";
import { hostOf, isWeakened, type GroupOfShip } from "./groups";
import type { Task } from "./task";

export const aimFor = ({ character, group }: Victim): Survivor["who"] =>
  character ? `character:${character.id}` : `group:${group?.number ?? 0}`;

const threatOf = ({ group, character }: Victim) => group?.hp ?? (character?.life === "up" ? 0 : -1);

const grappledTo = (battle: Battle, ship: Ship) =>
  ship.grapples.map((id) => findShip(battle, id)).filter((other) => other !== undefined);

/** Who may take part in a fight for her deck: everyone aboard her, or aboard a ship that is grappled to her. */
export const deckFighters = (battle: Battle, deck: Ship): Victim[] =>
  [deck, ...grappledTo(battle, deck)].flatMap((ship) => thoseAboard(battle, ship));

/** Enemies aboard the same ship or on the deck of one grappled to her: the soundest group first, and the fallen last. */
function foesOnDeck(battle: Battle, deck: Ship, side: string): Victim[] {
  const across = gather(grappledTo(battle, deck), (other) => thoseOnDeck(battle, other));
  return thoseAboard(battle, deck)
    .concat(across)
    .filter(({ ship, character }) => (character ? sideOf(battle, ship, character) : ship.side) !== side)
    .sort((a, b) => threatOf(b) - threatOf(a));
}

export const foesAtHand = (battle: Battle, party: GroupOfShip): Victim[] =>
  foesOnDeck(battle, hostOf(battle, party), party.ship.side);

/** Those whom a character could strike from where they stand. A boarder can go below. */
export function foesInReach(battle: Battle, deck: Ship, character: Character): Victim[] {
  if (character.place !== "aboard") return [];
  return foesOnDeck(battle, deck, sideOf(battle, deck, character));
}

const WEAKENED: NamedModifier = { name: "under half strength", on: "damage", percent: 50 };

export function closeQuartersAttack(battle: Battle, party: GroupOfShip, { target: id, aim }: Task): Attack {
  const foes = foesAtHand(battle, party);
  if (foes.length === 0) refuse("No enemy is aboard, or on the deck of a grappled ship.");
  const target =
    foes.find((foe) => foe.ship.id === (id ?? foe.ship.id) && aimFor(foe) === (aim ?? aimFor(foe))) ??
    refuse("That is no enemy within reach of a cutlass.", [aim ? "aim" : "target"]);
  const hand = groupHand(party.ship, party.group);
  const label = "Close quarters";
  const damage = dice(battle.rules.tables.crew.closeQuartersDice, 10);
  const attack = describeAttack(battle, party.ship, hand, target, {
    weapon: "closeQuarters",
    nature: { melee: true },
    label,
    bonuses: [crewBonus(party.ship)],
    advantages: sourceIf(!!target.character && target.character.life !== "up", "unconscious target"),
    rangeSteps: 0,
    damage: [{ purpose: "damage", label: `${label} damage`, dice: damage, damageType: "slashing" }],
    scale: "character",
    ratio: battle.rules.scaleRatio,
    report: { how: "closeQuarters", weapon: `group ${party.group.number}`, guns: 0 },
  });
  if (isWeakened(party.group)) attack.modifiers = [...attack.modifiers, WEAKENED];
  requireAllowed(attack.test);
  return attack;
}
