// The story of a battle, to share with the group.
import {
  outcomeOf,
  sameHex,
  type Character,
  type Hex,
  type Ship,
  type Status,
  type Terrain,
} from "../../engine";
import type { Game } from "../game";
import { knownAboard } from "../view/people";
import { bySide } from "../view/report";
import { sidesSeat } from "../view/seat";
import { chaptersOf, type Chapter } from "./chapters";
import { deedsOf } from "./deeds";
import { turningPointsOf, type TurningPoint } from "./turningPoints";

export interface Track {
  name: string;
  side: string;
  status: Status;
  /** Unbroken stretches. There is a gap wherever she was out of sight, or was moved by the GM. */
  legs: Hex[][];
  /** Where each round left her. */
  marks: { round: number; at: Hex }[];
  at: Hex;
}

export interface Chronicle {
  name: string;
  rounds: number;
  /** `null` while it is undecided. */
  outcome: { winner: string | null } | null;
  /** The party's first. */
  sides: string[];
  terrain: Terrain;
  tracks: Track[];
  turningPoints: TurningPoint[];
  characters: (Pick<Character, "name" | "hp" | "hpLeft" | "life" | "place"> & { deeds: string[] })[];
}

function trackOf({ id, name, side, status, at }: Ship, chapters: Chapter[]): Track {
  const legs: Hex[][] = [];
  const marks = new Map<number, Hex>();
  for (const { round, events } of chapters) {
    for (const event of events) {
      if (event.type !== "moved" || event.ship !== id || event.how === "placed") continue;
      for (const [index, { at: hex }] of event.track.entries()) {
        const last = legs.at(-1)?.at(-1);
        if (last && sameHex(last, hex)) continue;
        if (index === 0) legs.push([hex]);
        else legs.at(-1)?.push(hex);
        marks.set(round, hex);
      }
    }
  }
  return { name, side, status, at, legs, marks: [...marks].map(([round, hex]) => ({ round, at: hex })) };
}

/** Only what the party saw, whoever asks for it. */
export function chronicleOf(game: Game): Chronicle {
  const { record } = game;
  const { party } = record.seating;
  const seat = sidesSeat(game, party);
  const { battle, reader } = seat;
  const chapters = chaptersOf(record, reader);
  const outcome = outcomeOf(record.state);
  const ours = battle.ships.flatMap((ship) => knownAboard(seat, ship));
  return {
    ...{ name: record.name, rounds: battle.round, terrain: battle.terrain },
    outcome: outcome && { winner: outcome.winner },
    sides: [...new Set([party, ...battle.ships.map(({ side }) => side)])],
    tracks: bySide(battle.ships, party).map((ship) => trackOf(ship, chapters)),
    turningPoints: turningPointsOf(chapters, reader),
    characters: ours.map((character) => {
      const { name, hp, hpLeft, life, place } = character;
      const deeds = deedsOf(character, chapters, (ship) => reader.sideOf(ship) !== party);
      return { name, hp, hpLeft, life, place, deeds };
    }),
  };
}
