// What one use of an action gains the actor's side, from the engine's forecast of it.
import { sumOf } from "../../common/lists";
import {
  actionId,
  compiled,
  tailored,
  forecastEffects,
  isCreature,
  sideOfVictim,
  supposed,
  thoseReached,
  whyShePersists,
  type Effects,
  type Subject,
} from "../../engine";
import { costOfTrait } from "../ailments";
import { worthOfGoingTo } from "../people/decks";
import { costOfSwimming, ROUNDS_AHEAD } from "../people/price";
import { stakesFor } from "../standing";
import { atShipScale } from "../strength";
import { worthOfEffects, worthOfTrigger } from "../worth";
import type { Use } from "./use";
import { worthOfLaying } from "./zones";

/** With fewer units of materials than this, each that is spent is a point of hull that goes unmended. */
const FEW_MATERIALS = 15;

/** A round without one of her stations, as a share of the stakes. */
const A_STATION: Record<string, number> = { helm: 0.15, captain: 0.08, masterGunner: 0.08 };
const ANY_STATION = 0.04;
/** What losing her captain does towards her yielding, as a share of her hull. */
const LEADERLESS = 0.25;

function worthOfZoneIn(
  { situation }: Use,
  { zone }: Pick<Effects, "zone">,
  subjects: readonly Subject[],
  at?: Use["at"],
) {
  const ships = subjects.map(({ ship }) => ship);
  return zone ? worthOfLaying(situation, zone, at ? [at] : ships.map((ship) => ship.at), ships) : 0;
}

function worthOfPatching({ situation, command: { trait: id } }: Use): number {
  const trait = id === undefined ? id : compiled(situation.battle.rules).traits.find(id);
  return trait ? ROUNDS_AHEAD * costOfTrait(situation, trait) : 0;
}

function worthOfSeizing({ situation }: Use, { ship, member = "" }: Subject): number {
  const { battle } = situation;
  if (ship.stations[member] === "vacant") return 0;
  const isIdle = member === "helm" ? ship.grapples.length > 0 : !battle.rules.officers;
  const share = isIdle ? 0 : (A_STATION[member] ?? ANY_STATION);
  const leaderless = supposed(ship, { stations: { ...ship.stations, [member]: "vacant" } });
  const breaksHer = whyShePersists(battle, ship) && !whyShePersists(battle, leaderless);
  return (
    ROUNDS_AHEAD * share * stakesFor(situation, ship) +
    (breaksHer ? LEADERLESS * atShipScale(battle, ship, ship.hull) : 0)
  );
}

/** The effects that move people, and those that only a boarder brings about. */
function worthOfDeed(use: Use, subject: Subject): number {
  const { situation, action, actor } = use;
  const { ship, character } = subject;
  const doer = actor.hand.character;
  if (action.rescue && character) return costOfSwimming(situation, { ship, character });
  if (action.cross && doer) return worthOfGoingTo(situation, { ship: actor.ship, character: doer }, ship);
  return action.seize ? worthOfSeizing(use, subject) : 0;
}

/** What a character or a creature sends to all aboard is weighed person by person, since some may be friends. */
function worthOfOwnEffects({ situation, action, actor, subjects, chance, forecasts }: Use): number {
  const { battle, ship } = situation;
  const effects = action.patch ? { ...action, patch: false } : action;
  if (!action.reaches || !(actor.hand.character ?? isCreature(actor.ship)))
    return worthOfEffects(situation, ship.side, effects, subjects, { actor, forecasts });
  const people = thoseReached(battle, effects, subjects);
  const onEach = { ...effects, reaches: undefined, only: "people" as const };
  return worthOfEffects(situation, ship.side, onEach, people, {
    actor,
    forecasts: forecastEffects(battle, onEach, actor, people, chance),
  });
}

/** What is added to a hit besides its damage, which the forecast has. */
function worthOfRiders({ situation, command, actor, subjects, chance }: Use): number {
  const riders =
    command.with && actor.hand.character?.actions.filter((each) => command.with?.includes(actionId(each)));
  return sumOf(riders ?? [], (rider) => {
    const effects = { ...tailored(rider, actor, command.slot), damage: undefined };
    return worthOfEffects(situation, situation.ship.side, effects, subjects, { actor, chance });
  });
}

export function gainOf(use: Use): number {
  const { situation, action, actor, subjects, at, chance } = use;
  const { battle, ship } = situation;
  const { failure, self, materials } = action;
  const signOf = (subject: Subject) => (sideOfVictim(battle, subject) === ship.side ? 1 : -1);
  const failed = failure
    ? sumOf(
        subjects,
        (subject) =>
          signOf(subject) * worthOfTrigger(situation, subject, failure, { actor, chance: 1 - chance }),
      ) +
      (1 - chance) * worthOfZoneIn(use, failure, subjects, at)
    : 0;
  const deck = { ship: actor.ship };
  const always = self
    ? signOf(deck) * worthOfTrigger(situation, deck, self, { actor }) + worthOfZoneIn(use, self, [deck])
    : 0;
  const spent = materials && !action.healing && (actor.ship.materials ?? Infinity) < FEW_MATERIALS ? 1 : 0;
  const deeds = sumOf(subjects, (subject) => worthOfDeed(use, subject));
  return (
    worthOfOwnEffects(use) +
    worthOfRiders(use) +
    chance * (deeds + worthOfPatching(use) + worthOfZoneIn(use, action, subjects, at) - spent) +
    failed +
    always
  );
}
