import { describe, expect, it } from "vitest";
import {
  actingShip,
  apply,
  handlingOf,
  hexKey,
  isCreature,
  MANEUVERS,
  movesOf,
  preview,
  seenBy,
  shipNamed,
  turned,
  type Battle,
  type Command,
  type Maneuver,
  type Pose,
  type Ship,
} from "../../../src/engine";
import { playedIn, randomGames } from "../../support/random/games";
import { played } from "../../support/results";

/** Moments at which a ship could sail, without the hidden ships that would cut a move short. */
const helmTurns = playedIn(randomGames(2, 16)).flatMap(({ before, command }) => {
  const ship = actingShip(before);
  return ship && command.type === "sail" ? [{ battle: seenBy(before, ship.side), ship }] : [];
});

const poseKey = ({ at, facing }: Pose) => `${hexKey(at)} ${facing}`;

const sail = (ship: Ship, path: string, maneuver?: Maneuver): Command => ({
  type: "sail",
  ship: ship.id,
  path,
  maneuver,
});

/** Where every accepted path ends, found by trying paths one letter at a time. */
function posesReached(battle: Battle, ship: Ship, maneuver?: Maneuver, path = ""): string[] {
  const result = preview(battle, sail(ship, path, maneuver));
  const end = result.status === "possible" ? result.course?.track.at(-1) : undefined;
  const mayGoOn = result.status === "possible" || !path.includes("F") || result.reason.includes("empty hex");
  // A creature could spin for ever, but three faces either way is every facing.
  const pointless = isCreature(ship) ? /PS|SP|PPP|SSSS/ : /[PS]{4}/;
  const longer = mayGoOn
    ? ["F", "P", "S"].map((letter) => path + letter).filter((next) => !pointless.test(next))
    : [];
  return [
    ...(end ? [poseKey(end)] : []),
    ...longer.flatMap((next) => posesReached(battle, ship, maneuver, next)),
  ];
}

describe("the moves that are listed", () => {
  it.each([undefined, ...MANEUVERS])(
    "are each accepted, and end where they say (maneuver: %s)",
    (maneuver) => {
      const offers = helmTurns.flatMap((turn) =>
        movesOf(turn.battle, turn.ship, maneuver).map((move) => ({ ...turn, move })),
      );
      expect(offers).not.toEqual([]);
      for (const { battle, ship, move } of offers) {
        const script = maneuver === "hardOver" && { bonuses: { check: [100] } };
        const { battle: after, events } = played(
          apply(battle, { ...sail(ship, move.path, maneuver), ...script }),
        );
        const listed = poseKey({ at: move.at, facing: turned(move.facing, maneuver === "hardOver" ? 3 : 0) });
        const moved = events.find((event) => event.type === "moved");
        expect(`${poseKey(shipNamed(after, ship.id))} in ${moved?.hexes}`).toBe(`${listed} in ${move.hexes}`);
      }
    },
  );

  it.each([undefined, "hardOver"] as const)(
    "take in every pose that some path reaches (maneuver: %s)",
    (maneuver) => {
      const fewEnough = helmTurns.filter(
        ({ battle, ship }) => handlingOf(battle, ship).speed <= (isCreature(ship) ? 2 : 5),
      );
      expect(fewEnough.length).toBeGreaterThan(50);
      for (const { battle, ship } of fewEnough) {
        const listed = movesOf(battle, ship, maneuver).map(({ at, facing }) =>
          poseKey({ at, facing: turned(facing, maneuver ? 3 : 0) }),
        );
        expect(listed.sort()).toEqual([...new Set(posesReached(battle, ship, maneuver))].sort());
      }
    },
  );
});
