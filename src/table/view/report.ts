import { outcomeOf, survivorsOf, type BattleEvent, type Character, type Ship } from "../../engine";
import type { BattleRecord } from "../../formats";
import type { Reader } from "../log/entry";
import { seenEvents, wasRerolled } from "../log/narrate";
import { reasonFor } from "../log/objectives";
import { knownAboard } from "./people";
import type { Seat } from "./seat";

export interface ShipReport {
  ship: string;
  attacks: number;
  hits: number;
  criticals: number;
  dealt: number;
  taken: number;
  survivors: { saved: number; of: number };
}

export interface CharacterReport extends Pick<Character, "name" | "hp" | "hpLeft" | "life" | "place"> {
  tests: number;
  successes: number;
}

/** The end screen's account of a battle that is decided. */
export interface Report {
  winner: string | null;
  /** What decided it, if an objective did. */
  reason: string | null;
  rounds: number;
  ships: ShipReport[];
  characters: CharacterReport[];
}

/** Each side's ships together, the party's first. */
export const bySide = (ships: Ship[], party: string): Ship[] =>
  [...new Set([party, ...ships.map(({ side }) => side)])].flatMap((side) =>
    ships.filter((ship) => ship.side === side),
  );

export function reportOf(record: BattleRecord, seat: Seat): Report | null {
  const outcome = outcomeOf(record.state);
  if (!outcome) return null;
  const standing = record.steps.flatMap(({ events }, index) => (wasRerolled(record, index) ? [] : events));
  const events = seenEvents(standing, seat.reader);
  const { ships, round } = seat.battle;
  return {
    winner: outcome.winner,
    reason: reasonFor(outcome, (ship) => seat.reader.nameOf(ship)),
    rounds: round,
    ships: bySide(ships, record.seating.party).map((ship) => shipReport(ship, events, seat.reader)),
    characters: ships
      .flatMap((ship) => knownAboard(seat, ship))
      .map((character) => characterReport(character, events)),
  };
}

function shipReport(ship: Ship, events: BattleEvent[], reader: Reader): ShipReport {
  const report = {
    ship: ship.id,
    attacks: 0,
    hits: 0,
    criticals: 0,
    dealt: 0,
    taken: 0,
    survivors: survivorsOf(ship),
  };
  for (const event of events) {
    if (event.type === "fired" && reader.subjectOf(event) === ship.id) {
      report.attacks += 1;
      if (event.result !== "miss") report.hits += 1;
      if (event.result === "critical") report.criticals += 1;
    }
    if (event.type !== "damaged" && event.type !== "sectionDamaged") continue;
    if (event.by === ship.id && event.ship !== ship.id) report.dealt += event.taken;
    if (event.ship === ship.id) report.taken += event.taken;
  }
  return report;
}

function characterReport(
  { name, hp, hpLeft, life, place }: Character,
  events: BattleEvent[],
): CharacterReport {
  const results = events.flatMap((event) => {
    // A taunt is rolled against her save, which is not known until afterwards.
    const isDecided =
      event.type === "tested" ? !!event.against : event.type === "acted" && event.action === "taunt";
    return isDecided && "success" in event && "name" in event && event.name === name ? [event.success] : [];
  });
  return { name, hp, hpLeft, life, place, tests: results.length, successes: results.filter(Boolean).length };
}
