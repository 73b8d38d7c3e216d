import { describe, expect, it } from "vitest";
import {
  actingShip,
  apply,
  handlingOf,
  hexKey,
  isCreature,
  isMadeFast,
  MANEUVERS,
  movesOf,
  oarSpeedOf,
  preview,
  seenBy,
  shipNamed,
  speedOf,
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
const asPlayed = playedIn([
  ...randomGames("Age of Sail", 4, 2),
  ...randomGames("the full rules", 5, 6),
  ...randomGames("Crew and Hull", 11, 3),
  ...randomGames("any house rules", 6, 5),
]).flatMap(({ before, command }) => {
  const ship = actingShip(before);
  return ship && command.type === "sail" ? [{ battle: seenBy(before, ship.side), ship }] : [];
});

/** The same moment for a long ship with her oars manned, that last turned so many rounds ago. */
function asGalley({ battle, ship }: { battle: Battle; ship: Ship }, since: number) {
  const design = { ...ship.design, class: 5, oars: 3 };
  const galley: Ship = { ...ship, design, rowers: "strong", turnedIn: battle.round - since };
  return {
    battle: { ...battle, ships: battle.ships.map((one) => (one === ship ? galley : one)) },
    ship: galley,
  };
}

const helmTurns = [
  ...asPlayed,
  ...asPlayed.filter(({ ship }) => ship.groups.length > 0).map((turn, index) => asGalley(turn, index % 4)),
];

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

describe("the helm turns that are tried", () => {
  it.each<[string, (battle: Battle, ship: Ship) => boolean]>([
    ["under oars alone", (battle, ship) => oarSpeedOf(battle, ship) > 0 && speedOf(battle, ship) === 0],
    ["under both sail and oars", (battle, ship) => oarSpeedOf(battle, ship) > 0 && speedOf(battle, ship) > 0],
    ["with one face to turn", (battle, ship) => handlingOf(battle, ship).faces === 1],
    ["too long to turn again", (battle, ship) => handlingOf(battle, ship).faces === 0],
    ["in the air, with no drive", (battle, ship) => handlingOf(battle, ship).headwinds.length > 0],
    ["under water", (_, ship) => ship.level < 0],
    ["in initiative order", ({ phase }) => phase === "turn"],
    ["made fast", (_, ship) => isMadeFast(ship)],
  ])("include a ship %s", (_, fits) => {
    expect(helmTurns.some(({ battle, ship }) => fits(battle, ship))).toBe(true);
  });
});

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
        ({ battle, ship }) => handlingOf(battle, ship).speed <= (isCreature(ship) ? 2 : 4),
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
