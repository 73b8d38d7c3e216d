import { commanderFor } from "../bots";
import {
  findShip,
  isActive,
  isAfloat,
  maxHull,
  outcomeOf,
  ratioOf,
  rosterOf,
  roundsOver,
  type Battle,
  type BattleEvent,
  type Scale,
  type Ship,
  type Status,
} from "../engine";
import { botOf } from "../formats/record";
import { Credits, type Credit } from "./credits";
import type { Matchup } from "./matchup";
import { openingOfRun } from "./opening";
import { RuleCounter } from "./ruleCounter";
import { readied } from "./oneShape";
import { playAbreast, Playout, type Watcher } from "./play";

export const SOURCES = ["broadsides", "guns", "opportunity", "ramming", "fire", "actions", "other"] as const;
export type Source = (typeof SOURCES)[number];

/** What became of the losers' last ship, or else why there were no losers. */
export type Ending = Exclude<Status, "active"> | "objective" | "nobodyLeft" | "roundCap";

/** One battle in a line. */
export interface RunResult {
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
  /** In `PARTS` of a point, at the scale that `scaleIn` gives. */
  damage: Partial<Record<Source, number>>;
  criticals: number;
  fires: number;
  leaks: number;
  shipsLost: number;
}

export interface Run {
  result: RunResult;
  ordeals: Ordeal[];
  /** Per cent left to each side, at the start and after each round. */
  hulls: number[][];
  /** The worst that befell each character, by `personKey`. */
  fates: Map<string, "down" | "dead">;
  /** What each character's own actions did, by `actionKey`. */
  credits: Record<string, Credit>;
  /** How often each rule of its packs came into play, by `ruleKey`. Empty unless they were counted. */
  rules: ReadonlyMap<string, number>;
}

interface Watching {
  onPlayed?: Watcher["played"];
  countsRules?: boolean;
}

export const personKey = ({ home, id }: { home: string; id: string }): string => JSON.stringify([home, id]);

/** Damage is counted in whole parts of a point, so that its sum is the same in any order. */
export const PARTS = 600;

/** Ships are counted in their own points only if all are at character scale. */
export const scaleIn = (ships: readonly Pick<Ship, "design">[]): Scale =>
  ships.every(({ design }) => design.scale === "character") ? "character" : "ship";

function inParts(battle: Battle, ship: Ship, amount: number): number {
  const isOwn = ship.design.scale === "ship" || scaleIn(rosterOf(battle)) === "character";
  return Math.round((amount * PARTS) / (isOwn ? 1 : ratioOf(battle.rules, ship.design)));
}

function hullLeft(battle: Battle, side: string): number {
  let [left, whole] = [0, 0];
  for (const ship of rosterOf(battle)) {
    if (ship.side !== side || ship.boatOf !== null) continue;
    if (isAfloat(ship) || ship.status === "fled") left += inParts(battle, ship, ship.hull);
    whole += inParts(battle, ship, maxHull({ design: ship.design, exhaustion: 0 }));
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

function endingOf(battle: Battle, lastOut: Ending): Ending {
  const outcome = outcomeOf(battle);
  if (!outcome) return "roundCap";
  if (outcome.winner === null) return "nobodyLeft";
  return outcome.objective ? "objective" : lastOut;
}

/** Run K of a matchup, ready to be played. It counts its events and drops them, and `sumUp` tells how it went. */
function beginRun(matchup: Matchup, seed: number, run: number, { onPlayed, countsRules }: Watching) {
  const { sides, seating } = matchup;
  const battle = readied(openingOfRun(matchup, seed, run));
  const roundsPast = roundsOver(battle);
  const hullsNow = () => sides.map((side) => hullLeft(battle, side));
  const hulls = [hullsNow()];
  const ordeals = sides.map((): Ordeal => ({ damage: {}, criticals: 0, fires: 0, leaks: 0, shipsLost: 0 }));
  const fates: Run["fates"] = new Map();
  const credits = rosterOf(battle).some(({ characters }) => characters.length > 0)
    ? new Credits(battle)
    : undefined;
  const counter = countsRules ? new RuleCounter(battle) : undefined;
  let source: Source = "other";
  let lastOut: Ending = "disabled";

  function ordealOf(id: string): Ordeal | undefined {
    return ordeals[sides.indexOf(findShip(battle, id)?.side ?? "")];
  }

  function count(id: string, what: Exclude<keyof Ordeal, "damage">) {
    const ordeal = ordealOf(id);
    if (ordeal) ordeal[what] += 1;
  }

  function hurt(id: string, taken: number) {
    const [ship, damage] = [findShip(battle, id), ordealOf(id)?.damage];
    if (ship && damage) damage[source] = (damage[source] ?? 0) + inParts(battle, ship, taken);
  }

  // Damage doesn't say what caused it, but it always follows its cause.
  function event(fact: BattleEvent) {
    counter?.event(fact);
    credits?.event(fact);
    switch (fact.type) {
      case "rolled":
        if (fact.purpose === "burn") source = "fire";
        break;
      case "fired":
        source = SHOTS[fact.how];
        if (fact.result === "critical") count(fact.target, "criticals");
        break;
      case "maneuvered":
        if (fact.maneuver === "ram") source = "ramming";
        break;
      case "acted":
      case "improvised":
        source = "actions";
        break;
      case "befell":
        if (fact.by === "trait" || fact.by === "zone") source = "other";
        break;
      case "damaged":
      case "sectionDamaged":
        hurt(fact.ship, fact.taken);
        break;
      case "fireChanged":
        if (fact.from === 0) count(fact.ship, "fires");
        break;
      case "traitChanged":
        if (fact.trait === "fire" && fact.on && !battle.rules.fire) count(fact.ship, "fires");
        break;
      case "floodChanged":
        if (fact.change === "sprung") count(fact.ship, "leaks");
        break;
      case "statusChanged":
        if (fact.status !== "active") lastOut = fact.status;
        break;
      case "roundEnded":
        hulls.push(hullsNow());
        break;
      case "lifeChanged": {
        const character = findShip(battle, fact.ship)?.characters.find(({ id }) => id === fact.character.id);
        if (character && fact.life !== "up")
          fates.set(personKey(character), fact.life === "dead" ? "dead" : "down");
        break;
      }
      default:
    }
  }

  const botFor = ({ id, boatOf }: Ship) => botOf(seating, id, boatOf);
  const played: Watcher["played"] = (command, cup) => {
    source = "other";
    credits?.settle();
    onPlayed?.(command, cup);
  };
  function sumUp(): Run {
    for (const ship of battle.ships)
      if (!isActive(ship) && ship.status !== "fled" && ship.boatOf === null) count(ship.id, "shipsLost");
    const winner = sides.findIndex((side) => side === outcomeOf(battle)?.winner);
    const result: RunResult = {
      run,
      winner: winner < 0 ? null : winner,
      rounds: battle.round - roundsPast,
      ending: endingOf(battle, lastOut),
      hull: hullsNow(),
    };
    return {
      result,
      ordeals,
      hulls: [...hulls.slice(0, result.rounds), result.hull],
      fates,
      credits: credits?.byAction ?? {},
      rules: counter?.times ?? new Map(),
    };
  }
  const watcher = { event, played, witness: counter };
  return { playout: new Playout(battle, commanderFor(botFor), watcher, botFor), sumUp };
}

/** Runs count from 1. */
export function playRun(matchup: Matchup, seed: number, run: number, onPlayed?: Watcher["played"]): Run {
  const { playout, sumUp } = beginRun(matchup, seed, run, { onPlayed });
  playAbreast([playout]);
  return sumUp();
}

/** As many as are played abreast. More gain nothing. */
export const ABREAST = 12;

export function* playRuns(
  matchup: Matchup,
  seed: number,
  first: number,
  count: number,
  countsRules = false,
): Generator<Run> {
  for (let done = 0; done < count; done += ABREAST) {
    const runs = Array.from({ length: Math.min(ABREAST, count - done) }, (_, index) =>
      beginRun(matchup, seed, first + done + index, { countsRules }),
    );
    playAbreast(runs.map(({ playout }) => playout));
    for (const { sumUp } of runs) yield sumUp();
  }
}
