import { ABILITIES, type Abilities, type Ability, type Formula, type Kind } from "../engine";
import { positiveIn } from "./loose";

export interface Speed {
  value: number;
  unit: "ft" | "mph";
}

export interface PrintedAttack {
  /** Absent where the file gives no bonus to hit. */
  bonus?: number;
  damage: Formula;
  damageType?: string;
  /** Its normal range or its reach. */
  feet?: number;
  melee: boolean;
}

export interface Weapon extends PrintedAttack {
  name: string;
  /** What followed its name in brackets, which may say where it stands. */
  aside?: string;
  count: number;
  /** Of each one. */
  hp?: number;
}

/** A vehicle as another program describes it, in that program's units. What it doesn't say is absent. */
export interface Vessel {
  name: string;
  /** Absent for what travels only on land. */
  kind?: Kind;
  /** Driven by magic or an engine, and so not at the wind's mercy. */
  powered?: boolean;
  abilities: Partial<Abilities>;
  ac?: number;
  hull?: number;
  threshold?: number;
  sails?: number;
  helm?: number;
  speed?: Speed;
  oars?: Speed;
  crew?: number;
  leastCrew?: number;
  passengers?: number;
  /** In tons. */
  cargo?: number;
  weapons: Weapon[];
  assumed: string[];
  leftOut: string[];
}

export const POUNDS_A_TON = 2000;

export function scoresBy(scoreOf: (ability: Ability) => unknown): Partial<Abilities> {
  const scores = ABILITIES.map((ability) => [ability, positiveIn(scoreOf(ability))] as const);
  return Object.fromEntries(scores.filter(([, score]) => score !== undefined));
}

/** A boat's kind is in no field of either program, so her name and her description have to tell. */
export const dives = (name: string, description: readonly string[]): boolean =>
  /submarine|submersible/i.test(name) ||
  description.some((line) => /\b(go|travel|dive|move|operate)s? under ?water|\bcan submerge/i.test(line));

export const isOars = (name: string): boolean => /\b(oar|pole|paddle|sweep)s?\b|\browers?\b/i.test(name);

export const isHelm = (name: string): boolean => /\b(helm|wheel|tiller|rudder)\b/i.test(name);
