import { suggestFor } from "../../bots";
import {
  batteriesWithGunsLoose,
  batteryName,
  CONDITION_NAMES,
  formulaText,
  handAt,
  handOf,
  hasAction,
  isCreature,
  isProficient,
  isStanding,
  memberName,
  OFFICER_ACTIONS,
  postOf,
  repairRoll,
  STATION_NAMES,
  STATIONS,
  totalOf,
  TRIM_BONUS,
  type Battle,
  type Character,
  type Hand,
  type Member,
  type OfficerAction,
  type Ship,
  type Station,
} from "../../engine";
import { lowerFirst, signed } from "../log";
import { targetsOf } from "./guns";
import { nearestEnemies, offer, type Candidate, type Offer } from "./offers";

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

interface Deck {
  battle: Battle;
  ship: Ship;
  hand: Hand | undefined;
}

interface Listing {
  effect: (deck: Deck) => string;
  candidates: (deck: Deck) => Candidate[];
  /** Why it can't be done when there is nothing to do it to. */
  otherwise?: string;
}

function crewMembers({ ship }: Deck, type: "demand" | "encourage" | "motivate"): Candidate[] {
  const members: Member[] = [
    ...STATIONS.filter((station) => station !== "captain"),
    ...ship.design.batteries.map(({ id }) => `battery:${id}` as const),
    ...ship.characters
      .filter(({ id }) => !Object.values(ship.stations).includes(id))
      .map(({ id }) => `character:${id}` as const),
  ];
  const label = (who: Member) => {
    const station = STATIONS.find((name) => name === who && handAt(ship, name)?.character);
    return memberName(ship, who) + (station ? ` (${STATION_NAMES[station].toLowerCase()})` : "");
  };
  return members.map((who) => [label(who), { type, ship: ship.id, who }]);
}

const atEnemies = (type: "taunt" | "intoTheTops"): Pick<Listing, "candidates" | "otherwise"> => ({
  candidates: ({ battle, ship }) =>
    nearestEnemies(battle, ship).map(({ id, name }) => [name, { type, ship: ship.id, target: id }]),
  otherwise: "No enemy is in sight.",
});

const simply =
  (type: "orderAttack" | "speech" | "improveTrim" | "repair"): Listing["candidates"] =>
  ({ ship }) => [[OFFICER_ACTIONS[type].name, { type, ship: ship.id }]];

function repairText({ ship, hand }: Deck): string {
  const roll = hand && repairRoll(ship, hand);
  const amount = roll ? `${formulaText({ dice: roll.dice, bonus: totalOf(roll.bonuses ?? []) })} ` : "";
  return `Restores ${amount}hull${ship.materials === null ? "" : ", using materials"}`;
}

function ailments({ ship }: Deck): Candidate[] {
  return ship.conditions.flatMap((condition): Candidate[] => {
    const command = { type: "patchUp", ship: ship.id, condition } as const;
    if (condition !== "looseCannon") return [[CONDITION_NAMES[condition], command]];
    return batteriesWithGunsLoose(ship).map((battery) => [
      `${CONDITION_NAMES[condition]} (${lowerFirst(batteryName(battery))})`,
      { ...command, battery: battery.id },
    ]);
  });
}

const LISTINGS: Record<OfficerAction, Listing> = {
  orderAttack: {
    effect: ({ hand }) =>
      hand?.character && isProficient(hand.character, "martialRanged")
        ? `Fires the plan, at ${signed(hand.character.proficiency)} to hit`
        : "Fires the plan; only a proficient gunner adds to it",
    candidates: simply("orderAttack"),
  },
  micromanage: {
    effect: () => "One gun, advantage, top damage",
    candidates: ({ battle, ship }) =>
      targetsOf(battle, ship).flatMap((target) =>
        ship.design.batteries.map((battery): Candidate => [
          `${batteryName(battery)} at ${target.name}`,
          { type: "micromanage", ship: ship.id, battery: battery.id, target: target.id },
        ]),
      ),
    otherwise: "There is no gun or no target.",
  },
  demand: {
    effect: () => "Advantage on a roll; a failure backfires",
    candidates: (deck) => crewMembers(deck, "demand"),
  },
  encourage: {
    effect: () => "Advantage on a shipmate's next roll",
    candidates: (deck) => crewMembers(deck, "encourage"),
  },
  taunt: { effect: () => "Disadvantage on her next roll", ...atEnemies("taunt") },
  motivate: {
    effect: () => "A shipmate acts again",
    candidates: (deck) => crewMembers(deck, "motivate"),
  },
  speech: { effect: () => "Advantage for all aboard, for a round", candidates: simply("speech") },
  improveTrim: { effect: () => `+${TRIM_BONUS} speed for the next move`, candidates: simply("improveTrim") },
  intoTheTops: {
    effect: () => "Disadvantage on her next roll",
    ...atEnemies("intoTheTops"),
  },
  repair: { effect: repairText, candidates: simply("repair") },
  patchUp: {
    effect: () => "Clears one critical condition",
    candidates: ailments,
    otherwise: "She has no critical condition.",
  },
};

const ACTIONS = Object.keys(OFFICER_ACTIONS) as OfficerAction[];

function officerCard(battle: Battle, ship: Ship, station: Station): Card {
  const hand = handAt(ship, station);
  const deck = { battle, ship, hand };
  const listed = ACTIONS.filter(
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
    targetsOf(battle, ship).map((target): Candidate => [
      target.name,
      { type: "fire", ship: ship.id, battery: id, target: target.id, by: character.id },
    ]);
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

export function stationsOf(battle: Battle, ship: Ship, advised: boolean): StationView[] {
  const officers = battle.rules.officers && !isCreature(ship) ? ACTING_ORDER : [];
  const others = ship.characters.filter((character) => {
    const atStation = officers.some((station) => station === postOf(ship, character));
    const helmsmanDone = postOf(ship, character) === "helm" && character.acted;
    return isStanding(character) && character.home === ship.id && !atStation && !helmsmanDone;
  });
  const cards = [
    ...officers.map((station) => officerCard(battle, ship, station)),
    ...others.map((character) => characterCard(battle, ship, character)),
  ];
  return cards.map((card) => ({
    ...card,
    suggestion: advised && !card.done ? adviceFor(battle, ship, card) : null,
  }));
}
