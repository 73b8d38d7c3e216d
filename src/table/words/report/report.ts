import { outcomeOf, survivorsOf, type Character, type EventOf, type Ship } from "../../../engine";
import type { BattleRecord } from "../../../formats";
import { chaptersOf, roundDecided, type Chapter } from "./chapters";
import { testsOf } from "./deeds";
import { harmsIn, totalOf, type DamageTotals, type Harm } from "./harm";
import { reasonFor } from "../log/objectives";
import { knownAboard } from "../../view/people";
import type { Seat } from "../../view/seat";

export interface ShipReport {
  ship: string;
  attacks: number;
  hits: number;
  criticals: number;
  dealt: DamageTotals;
  taken: DamageTotals;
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
  /** Up to the one that decided it. */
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
  const { battle, reader } = seat;
  const chapters = chaptersOf(record, reader);
  const harms = chapters.flatMap(({ events }) => harmsIn(events, seat));
  const shots = chapters.flatMap(({ events }) => events).filter((event) => event.type === "fired");
  const shotsOf = ({ id }: Ship) => shots.filter((shot) => reader.subjectOf(shot) === id);
  return {
    winner: outcome.winner,
    reason: reasonFor(outcome, (ship) => reader.nameOf(ship)),
    rounds: roundDecided(chapters, outcome),
    ships: bySide(battle.ships, record.seating.party).map((ship) => shipReport(ship, shotsOf(ship), harms)),
    characters: battle.ships
      .flatMap((ship) => knownAboard(seat, ship))
      .map((character) => characterReport(character, chapters, seat)),
  };
}

const shipReport = (ship: Ship, shots: EventOf<"fired">[], harms: Harm[]): ShipReport => ({
  ship: ship.id,
  attacks: shots.length,
  hits: shots.filter(({ result }) => result !== "miss").length,
  criticals: shots.filter(({ result }) => result === "critical").length,
  dealt: totalOf(harms.filter(({ source, to }) => source?.ship === ship.id && to !== ship.id)),
  taken: totalOf(harms.filter(({ to }) => to === ship.id)),
  survivors: survivorsOf(ship),
});

function characterReport(character: Character, chapters: Chapter[], seat: Seat): CharacterReport {
  const { name, hp, hpLeft, life, place } = character;
  const results = testsOf(character, chapters, seat).flatMap(({ success }) => success ?? []);
  return { name, hp, hpLeft, life, place, tests: results.length, successes: results.filter(Boolean).length };
}
