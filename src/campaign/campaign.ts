import { figure } from "../common/words";
import type { Post } from "../engine/commands";
import type { CharacterSheet } from "../engine/people/character";
import { refuse } from "../engine/refusal";
import type { Condition } from "../engine/ships/criticalTable";
import type { CrewRating, Design, Loyalty } from "../engine/ships/design";
import type { Failure } from "../engine/ships/ship";

export const WATERS = ["sea", "anchor", "port"] as const;
export type ShipWaters = (typeof WATERS)[number];

export const WATERS_NAMES: Record<ShipWaters, string> = {
  sea: "at sea",
  anchor: "at anchor",
  port: "in port",
};

/** What a campaign may hold. Files and orders past these are refused. */
export const PORT_LIMITS = {
  ships: 30,
  prizes: 1000,
  /** Lots of cargo, or failed systems, in one ship. */
  lots: 100,
  amount: 1_000_000,
  pounds: 2_000_000_000,
  silver: 10_000_000_000,
  days: 1000,
  miles: 100_000,
  /** Checks in one spell of work: its workers times its days. */
  checks: 1000,
} as const;

export const SILVER_A_GOLD = 10;

export interface Lot {
  name: string;
  pounds: number;
}

export interface Breakdown extends Failure {
  /** What it will take to mend, in the GM's words. */
  task: string;
}

/** A ship between battles. She is disabled while her hull is 0. */
export interface FleetShip {
  id: string;
  name: string;
  design: Design;
  where: ShipWaters;
  hull: number;
  sails: number;
  helm: number;
  batteries: { id: string; hp: number; loose: number }[];
  /** Loose guns are counted in their batteries instead. */
  conditions: Exclude<Condition, "looseCannon">[];
  exhaustion: number;
  failures: Breakdown[];
  hands: number;
  /** Hands lost in all her battles. */
  casualties: number;
  rating: CrewRating;
  loyalty: Loyalty;
  /** Pay that her hands have earned and not had, in silver. */
  owed: number;
  portions: number;
  materials: number;
  /** Sets of carpenter's tools. */
  tools: number;
  cargo: Lot[];
  berthed: number;
  ferried: number;
}

export interface Shipmate {
  sheet: CharacterSheet;
  post: Post;
  /** `null` for someone ashore, or adrift. */
  ship: string | null;
  /** 0 for the dead. */
  hp: number;
}

/** The battle that the fleet has gone into. */
export interface Engagement {
  name: string;
  /** Its uid, which it keeps through a backup. */
  battle: string;
  /** The same in an export or a copy of it, whose result may come home instead. */
  seed: number;
  side: string;
  /** Each ship's id in the fleet, and in the battle. */
  ships: { ship: string; as: string }[];
}

/** The whole state of a campaign, as plain JSON. */
export interface Campaign {
  /** From 1. */
  day: number;
  /** In silver. */
  purse: number;
  /** Pay that is owed to hands who have no ship left to be owed it in, in silver. */
  owed: number;
  ships: FleetShip[];
  party: Shipmate[];
  /** Beaten ships that are still to be taken or let go. */
  prizes: FleetShip[];
  engagement: Engagement | null;
  /** The battles that have been brought home. */
  fought: Pick<Engagement, "name" | "seed">[];
  dice: number[];
}

export const fleetShip = ({ ships }: Campaign, id: string): FleetShip =>
  ships.find((ship) => ship.id === id) ?? refuse("That ship is not in the fleet.");

export const shipmateNamed = ({ party }: Campaign, id: string): Shipmate =>
  party.find(({ sheet }) => sheet.id === id) ?? refuse("That character is not in the party.");

export const isAlive = ({ hp }: Shipmate): boolean => hp > 0;

export const partyAboard = ({ party }: Pick<Campaign, "party">, { id }: FleetShip): Shipmate[] =>
  party.filter((mate) => mate.ship === id && isAlive(mate));

export const isDisabled = ({ hull }: FleetShip): boolean => hull === 0;

export const isUndermanned = ({ hands, design }: FleetShip): boolean => hands < design.crew.min;

export function requireWaters(ship: FleetShip, allowed: readonly ShipWaters[], to: string): void {
  if (allowed.includes(ship.where)) return;
  refuse(`${ship.name} must be ${allowed.map((where) => WATERS_NAMES[where]).join(" or ")} to ${to}.`);
}

export function requireWhole(what: string, value: number, least: number, most: number = PORT_LIMITS.amount) {
  if (!Number.isInteger(value) || value < least || value > most)
    refuse(`${what} must be a whole number from ${figure(least)} to ${figure(most)}.`);
}

export function coins(silver: number): string {
  const [gp, sp] = [Math.floor(silver / SILVER_A_GOLD), silver % SILVER_A_GOLD];
  return sp === 0 ? `${figure(gp)} gp` : `${gp === 0 ? "" : `${figure(gp)} gp `}${sp} sp`;
}

export const isNameTaken = (name: string, ships: readonly { name: string }[]): boolean =>
  ships.some((ship) => ship.name.trim().toLowerCase() === name.trim().toLowerCase());

/** Leaves room for a number within the longest name that a file may hold. */
const LONGEST_STEM = 190;

/** The name, numbered if one of these ships has it. */
export function unusedName(wanted: string, ships: readonly { name: string }[]): string {
  let name = wanted;
  for (let count = 2; isNameTaken(name, ships); count++) name = `${wanted.slice(0, LONGEST_STEM)} ${count}`;
  return name;
}

export function requireFreeName({ ships }: Campaign, name: string, own?: FleetShip): void {
  if (
    isNameTaken(
      name,
      ships.filter((ship) => ship !== own),
    )
  )
    refuse(`The fleet already has a ship called ${name.trim()}.`);
}

/** An id that none of these has. */
export function unusedId(stem: string, taken: readonly { id: string }[]): string {
  let id = stem;
  for (let count = 2; taken.some((other) => other.id === id); count++) id = `${stem}-${count}`;
  return id;
}
