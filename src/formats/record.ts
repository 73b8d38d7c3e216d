import type { Operation } from "fast-json-patch";
import type { Battle, BattleEvent, Command, Reroll, RollAnswer, Scenario } from "../engine";
import type { Seating } from "./saved/saved";
import type { Backdrop } from "./schema/pictures";

export type { Backdrop, Seating };

export const CONTROLS = ["manual", "suggest", "automatic"] as const;
export type Control = (typeof CONTROLS)[number];

export const BOT_LEVELS = ["random", "novice", "veteran", "admiral"] as const;
export type Level = (typeof BOT_LEVELS)[number];

export const BOT_STYLES = ["ownJudgement", "closeAction", "longRange", "crippleAndBoard", "run"] as const;
export type Style = (typeof BOT_STYLES)[number];

/** How the bot commands a ship, or advises her. */
export interface Bot {
  level: Level;
  style: Style;
}

export const USUAL_BOT: Bot = { level: "veteran", style: "ownJudgement" };

/** A boat that isn't listed is commanded as her ship is. */
export function botOf({ controls }: Pick<Seating, "controls">, ship: string, boatOf?: string | null): Bot {
  const entryFor = (id?: string | null) => controls.find((each) => each.ship === id);
  const { level = USUAL_BOT.level, style = USUAL_BOT.style } = entryFor(ship) ?? entryFor(boatOf) ?? {};
  return { level, style };
}

export interface Pictures {
  backdrop: Backdrop | null;
  tokens: { ship: string; image: string }[];
}

/** One played command, with all that is needed to show, undo and redo it without running a rule. */
export interface Step {
  command: Command | Reroll;
  events: BattleEvent[];
  redo: Operation[];
  undo: Operation[];
}

/** A command that is waiting for a roll or a choice. Choices made so far are in the command. */
export interface Unfinished {
  command: Command | Reroll;
  answers: RollAnswer[];
}

/** A battle as it is kept: where it began, each step since, and where that leaves it. */
export interface BattleRecord {
  name: string;
  /** A few sentences for the players. */
  briefing: string;
  /** For the GM alone. */
  notes: string;
  scenario: Scenario;
  seating: Seating;
  pictures: Pictures;
  steps: Step[];
  state: Battle;
  unfinished: Unfinished | null;
}
