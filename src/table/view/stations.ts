import { suggestFor } from "../../bots";
import {
  batteryName,
  handAt,
  handOf,
  hasAction,
  isCreature,
  isStanding,
  isTurnOf,
  OFFICER_ACTION_NAMES,
  OFFICER_ACTIONS,
  postOf,
  STATION_NAMES,
  type Battle,
  type Character,
  type Member,
  type Ship,
  type Station,
} from "../../engine";
import { lowerFirst } from "../log";
import { targetsOf } from "./guns";
import { aimed, LISTINGS } from "./listings";
import { offer, type Offer } from "./offers";

/** A card for whoever holds a station or a gun, or for a character with neither. */
export interface StationView {
  member: Member;
  kind: Station | "gunner" | "deck";
  title: string;
  holder: "character" | "crew" | "vacant";
  character: Character | null;
  done: boolean;
  offers: Offer[];
  /** What the bot would do here. */
  suggestion: { name: string; reason: string } | null;
}

type Card = Omit<StationView, "suggestion">;

function officerCard(battle: Battle, ship: Ship, station: Station): Card {
  const hand = handAt(ship, station);
  const deck = { battle, ship, hand };
  const listed = OFFICER_ACTION_NAMES.filter(
    (action) => OFFICER_ACTIONS[action].station === station && (action !== "orderAttack" || hand?.character),
  );
  const offers = listed.map((action) => {
    const { effect, candidates, otherwise } = LISTINGS[action];
    return offer(
      battle,
      { name: OFFICER_ACTIONS[action].name, topic: action, effect: effect(deck) },
      candidates(deck),
      otherwise,
    );
  });
  return {
    member: station,
    kind: station,
    title: STATION_NAMES[station],
    holder: hand ? (hand.character ? "character" : "crew") : "vacant",
    character: hand?.character ?? null,
    done: hand !== undefined && !hasAction(ship, hand, station),
    offers,
  };
}

function characterCard(battle: Battle, ship: Ship, character: Character): Card {
  const battery = ship.design.batteries.find(({ id }) => id === character.gun);
  const shots = (id: string) =>
    targetsOf(battle, ship).flatMap((target) =>
      aimed(battle, target, target.name, {
        type: "fire",
        ship: ship.id,
        battery: id,
        target: target.id,
        by: character.id,
      }),
    );
  const heading = { name: "Attack", topic: "guns" } as const;
  return {
    member: `character:${character.id}`,
    kind: battery ? "gunner" : "deck",
    title: battery ? "Gunner" : "On deck",
    holder: "character",
    character,
    done: !hasAction(ship, handOf(ship, character)),
    offers: battery
      ? [
          offer(
            battle,
            { ...heading, effect: `Fires one gun: ${lowerFirst(batteryName(battery))}` },
            shots(battery.id),
            "No target is in sight.",
          ),
        ]
      : [],
  };
}

/** Help comes before shots, so the cards are in that order. */
const ACTING_ORDER: Station[] = ["captain", "boatswain", "carpenter", "masterGunner"];

function adviceFor(battle: Battle, ship: Ship, { member, offers }: Card): StationView["suggestion"] {
  const advice = suggestFor(battle, ship.id, member);
  const advised = offers.find(({ variants }) =>
    variants.some(({ command }) => command.type === advice?.command.type),
  );
  return advice && advised ? { name: advised.name, reason: advice.reason } : null;
}

/** One card alone, for a phone. */
export function cardFor(
  battle: Battle,
  ship: Ship,
  who: Station | Character | undefined,
): StationView | undefined {
  if (!who || (typeof who === "string" && (!battle.rules.officers || isCreature(ship)))) return undefined;
  return {
    ...(typeof who === "string" ? officerCard(battle, ship, who) : characterCard(battle, ship, who)),
    suggestion: null,
  };
}

export function stationsOf(battle: Battle, ship: Ship, advised: boolean): StationView[] {
  const officers = battle.rules.officers && !isCreature(ship) ? ACTING_ORDER : [];
  const others = ship.characters.filter((character) => {
    const atStation = officers.some((station) => station === postOf(ship, character));
    const helmsmanDone = postOf(ship, character) === "helm" && character.acted;
    return (
      isStanding(character) &&
      (character.home === ship.id || battle.phase === "turn") &&
      !atStation &&
      !helmsmanDone
    );
  });
  const cards = [
    ...officers.map((station) => officerCard(battle, ship, station)),
    ...others.map((character) => characterCard(battle, ship, character)),
  ].filter(({ character }) => isTurnOf(battle, ship, character ?? undefined));
  return cards.map((card) => ({
    ...card,
    suggestion: advised && !card.done ? adviceFor(battle, ship, card) : null,
  }));
}
