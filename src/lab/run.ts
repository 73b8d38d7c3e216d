import { commanderFor, type Commander } from "../bots";
import {
  findShip,
  isActive,
  isAfloat,
  maxHull,
  outcomeOf,
  rescale,
  rosterOf,
  type Battle,
  type BattleEvent,
  type Ship,
  type Status,
} from "../engine";
import { botOf } from "../formats/record";
import { noteUse, savedActions, type Uses } from "./actions";
import type { Matchup } from "./matchup";
import { openingOfRun } from "./opening";
import { playOut, type Watcher } from "./play";

export const SOURCES = ["broadsides", "guns", "opportunity", "ramming", "fire", "actions", "other"] as const;
export type Source = (typeof SOURCES)[number];

/** What became of the losers' last ship, or else why there were no losers. */
export type Ending = Exclude<Status, "active"> | "objective" | "nobodyLeft" | "roundCap";

/** One battle in a line. */
export interface Result {
  run: number;
  /** An index into the sides, or `null` if undecided. */
  winner: number | null;
  rounds: number;
  ending: Ending;
  /** Per cent left to each side. */
  hull: number[];
}

/** What one side went through. */
export interface Ordeal {
  /** In character-scale points, which are whole for every ship. */
  damage: Partial<Record<Source, number>>;
  criticals: number;
  fires: number;
  leaks: number;
  shipsLost: number;
}

export interface Run {
  result: Result;
  ordeals: Ordeal[];
  /** Per cent left to each side, at the start and after each round. */
  hulls: number[][];
  /** The worst that befell each character, by `personKey`. */
  fates: Map<string, "down" | "dead">;
  used: Uses;
}

export const personKey = ({ home, id }: { home: string; id: string }): string => JSON.stringify([home, id]);

const inPoints = (ship: Ship, amount: number) => rescale(amount, ship.design.scale, "character");

function hullLeft(battle: Battle, side: string): number {
  let [left, whole] = [0, 0];
  for (const ship of rosterOf(battle)) {
    if (ship.side !== side || ship.boatOf !== null) continue;
    if (isAfloat(ship) || ship.status === "fled") left += inPoints(ship, ship.hull);
    whole += inPoints(ship, maxHull({ design: ship.design, exhaustion: 0 }));
  }
  return whole === 0 ? 0 : Math.ceil((100 * left) / whole);
}

const SHOTS = {
  broadside: "broadsides",
  gun: "guns",
  opportunity: "opportunity",
  improvised: "actions",
  closeQuarters: "other",
} as const;

/** Damage doesn't say what caused it, but it always follows its cause. */
function sourceIn(event: BattleEvent): Source | undefined {
  if (event.type === "fired") return SHOTS[event.how];
  if (event.type === "maneuvered" && event.maneuver === "ram") return "ramming";
  if (event.type === "rolled" && event.purpose === "burn") return "fire";
  return event.type === "improvised" ? "actions" : undefined;
}

function endingOf(battle: Battle, lastOut: Ending): Ending {
  const outcome = outcomeOf(battle);
  if (!outcome) return "roundCap";
  if (outcome.winner === null) return "nobodyLeft";
  return outcome.objective ? "objective" : lastOut;
}

/** Plays run K of a matchup, counting its events and dropping them. Runs count from 1. */
export function playRun(matchup: Matchup, seed: number, run: number, onPlayed?: Watcher["played"]): Run {
  const { sides, seating, underWay } = matchup;
  const battle = openingOfRun(matchup, seed, run);
  const roundsPast = battle.phase === "between" ? battle.round : battle.round - 1;
  const hullsNow = () => sides.map((side) => hullLeft(battle, side));
  const hulls = [hullsNow()];
  const ordeals = sides.map((): Ordeal => ({ damage: {}, criticals: 0, fires: 0, leaks: 0, shipsLost: 0 }));
  const fates: Run["fates"] = new Map();
  const used = { ...underWay?.used };
  let source: Source = "other";
  let lastOut: Ending = "disabled";

  function befall(id: string, count: (ordeal: Ordeal, ship: Ship) => void) {
    const ship = findShip(battle, id);
    const ordeal = ship && ordeals[sides.indexOf(ship.side)];
    if (ordeal) count(ordeal, ship);
  }

  function event(fact: BattleEvent) {
    source = sourceIn(fact) ?? source;
    if (fact.type === "damaged" || fact.type === "sectionDamaged")
      befall(
        fact.ship,
        ({ damage }, ship) => (damage[source] = (damage[source] ?? 0) + inPoints(ship, fact.taken)),
      );
    else if (fact.type === "fired" && fact.result === "critical")
      befall(fact.target, (side) => side.criticals++);
    else if (fact.type === "fireChanged" && fact.from === 0) befall(fact.ship, (side) => side.fires++);
    else if (fact.type === "conditionChanged" && fact.condition === "fire" && fact.on && !battle.rules.fire)
      befall(fact.ship, (side) => side.fires++);
    else if (fact.type === "floodChanged" && fact.change === "sprung")
      befall(fact.ship, (side) => side.leaks++);
    else if (fact.type === "statusChanged" && fact.status !== "active") lastOut = fact.status;
    else if (fact.type === "roundEnded") hulls.push(hullsNow());
    else if (fact.type === "lifeChanged" && fact.life !== "up") {
      const character = findShip(battle, fact.ship)?.characters.find(({ id }) => id === fact.character.id);
      if (character) fates.set(personKey(character), fact.life === "dead" ? "dead" : "down");
    }
  }

  // A boat is commanded as her ship is.
  const botFor = (id: string) => botOf(seating, findShip(battle, id)?.boatOf ?? id);
  const savedAction = savedActions(used);
  const bots = () => commanderFor(({ id }) => botFor(id));
  let bot = bots();
  const commander: Commander = (_, ship) => {
    const deed = savedAction(battle, ship);
    // A spell may change anything that the bot has sized up.
    if (deed) bot = bots();
    return deed ?? bot(battle, ship);
  };
  const played: Watcher["played"] = (command, cup) => {
    source = "other";
    noteUse(used, command);
    onPlayed?.(command, cup);
  };
  playOut(battle, commander, { event, played }, botFor);

  for (const ship of battle.ships)
    if (!isActive(ship) && ship.status !== "fled" && ship.boatOf === null)
      befall(ship.id, (side) => side.shipsLost++);
  const winner = sides.findIndex((side) => side === outcomeOf(battle)?.winner);
  const result: Result = {
    run,
    winner: winner < 0 ? null : winner,
    rounds: battle.round - roundsPast,
    ending: endingOf(battle, lastOut),
    hull: hullsNow(),
  };
  return { result, ordeals, hulls: [...hulls.slice(0, result.rounds), result.hull], fates, used };
}
