import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  MANEUVERS,
  movesOf,
  preview,
  seenBy,
  shipNamed,
  type Battle,
  type BattleEvent,
  type Command,
  type EventOf,
  type Forecast,
} from "../../../src/engine";
import { engagement } from "../../support/duel";
import { guns, person } from "../../support/fleet";
import { meanOf, outcomesOf } from "../../support/outcomes";
import { improvisations } from "../../support/random/commands";
import { playedIn, randomGames } from "../../support/random/games";

interface Case {
  battle: Battle;
  command: Command;
  shown: Forecast;
}

const PLENTY = 10_000;

/** The odds shown don't stop at anyone's last point or at their maximum, so nobody here gets near either. */
function toughened(battle: Battle): Battle {
  const ships = battle.ships.map((ship) => ({
    ...ship,
    design: { ...ship.design, hull: 4 * PLENTY },
    hull: ship.hull && PLENTY,
    characters: ship.characters.map((one) => ({ ...one, hp: 2 * PLENTY, hpLeft: one.hpLeft && PLENTY })),
  }));
  return { ...battle, ships };
}

function caseOf(state: Battle, command: Command): Case[] {
  const battle = toughened(
    command.type === "sail" ? seenBy(state, shipNamed(state, command.ship).side) : state,
  );
  const shown = preview(battle, command);
  return shown.status === "possible" ? [{ battle, command, shown }] : [];
}

/** For each maneuver, the course that draws the most fire. */
function boldCourses(battle: Battle, id: string): Command[] {
  return [undefined, ...MANEUVERS].flatMap((maneuver) =>
    movesOf(battle, shipNamed(battle, id), maneuver)
      .sort((a, b) => b.provokes - a.provokes)
      .slice(0, 1)
      .map(({ path }) => ({ type: "sail" as const, ship: id, path, maneuver })),
  );
}

/** What was played at one moment of a game, and some things that could have been. */
function casesAround(before: Battle, command: Command, whim?: Command): Case[] {
  const commands = command.type === "sail" ? boldCourses(before, command.ship) : [command];
  return [...commands, ...(whim ? [whim] : [])].flatMap((one) => caseOf(before, one));
}

const whims = fc.sample(improvisations, { seed: 3, numRuns: 1000, unbiased: true });
const cases = playedIn(randomGames(3, 40)).flatMap(({ before, command }, index) =>
  casesAround(before, command, whims[index]),
);

function some(count: number, fits: (one: Case) => unknown): Case[] {
  const found = cases.filter(fits);
  expect(found.length).toBeGreaterThan(0);
  return found.slice(0, count);
}

const ofType = <T extends BattleEvent["type"]>(events: BattleEvent[], type: T) =>
  events.filter((event): event is EventOf<T> => event.type === type);

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const closeTo = (value: number | undefined): unknown => expect.closeTo(value ?? NaN, 9);

function expectShotsAsShown({ battle, command, shown: { shots = [] } }: Case): void {
  const outcomes = outcomesOf(battle, command);
  const chances = shots.flatMap((shot) => shot.chances);
  const hits = chances.map((_, index) =>
    meanOf(outcomes, (events) => ofType(events, "fired")[index]?.result !== "miss"),
  );
  const damage = meanOf(outcomes, (events) => sum(ofType(events, "damaged").map(({ taken }) => taken)));
  expect([hits, damage], JSON.stringify(command)).toEqual([
    chances.map(closeTo),
    closeTo(sum(shots.map((shot) => shot.damage))),
  ]);
}

describe("the odds shown equal those from going through every throw of the dice", () => {
  it.each([
    "demand",
    "encourage",
    "motivate",
    "taunt",
    "speech",
    "improveTrim",
    "intoTheTops",
    "repair",
    "patchUp",
    "cross",
    "evade",
    "hardOver",
    "cutAcross",
    "ram",
  ])("for %s", (name) => {
    const isIt = ({ command }: Case) => (command.type === "sail" ? command.maneuver : command.type) === name;
    for (const { battle, command, shown } of some(3, isIt)) {
      const succeeded = (events: BattleEvent[]) =>
        events.some((event) => event.type !== "tested" && "success" in event && event.success);
      expect(meanOf(outcomesOf(battle, command), succeeded), JSON.stringify(command)).toEqual(
        closeTo(shown.chance),
      );
    }
  });

  it.each(["fire", "broadside", "micromanage", "volley", "orderAttack"])(
    "for the hits and damage of %s",
    (type) => {
      const isSmall = ({ shown }: Case) =>
        [1, 2].includes(shown.shots?.flatMap(({ chances }) => chances).length ?? 0);
      some(4, (one) => one.command.type === type && isSmall(one)).forEach(expectShotsAsShown);
    },
  );

  it.each([5, -6])("for guns with a one-off %i to damage, against a threshold", (bonus) => {
    const batteries = [guns("starboard", { guns: 1 }), guns("turret", { guns: 1, damage: "1d4" })];
    const { state } = engagement({ hawk: { batteries }, shark: { threshold: 3 } })
      .play({ type: "addModifier", ship: "hawk", modifier: { name: "Powder", on: "damage", bonus } })
      .play({ type: "demand", ship: "hawk", who: "battery:turret", rolls: { check: [2] } });
    const plan = batteries.map(({ id }) => ({ type: "fire", battery: id, target: "shark" }) as const);
    const both = [
      ...caseOf(state, { type: "volley", ship: "hawk", plan }),
      ...caseOf(state, { type: "broadside", ship: "hawk", arc: "starboard", target: "shark" }),
    ];
    expect(both).toHaveLength(2);
    both.forEach(expectShotsAsShown);
  });

  it.each([undefined, "evade", "cutAcross"])("for an opportunity attack (maneuver: %s)", (maneuver) => {
    const isIt = ({ command, shown }: Case) =>
      command.type === "sail" && command.maneuver === maneuver && shown.course?.opportunities.length === 1;
    for (const { battle, command, shown } of some(3, isIt)) {
      const outcomes = outcomesOf(battle, command);
      const { chance = NaN, damage = NaN, unlessCut } = shown.course?.opportunities[0] ?? {};
      const made = unlessCut ? 1 - (shown.chance ?? NaN) : 1;
      expect([
        meanOf(outcomes, (events) => ofType(events, "fired").some(({ result }) => result !== "miss")),
        meanOf(outcomes, (events) => ofType(events, "damaged")[0]?.taken),
      ]).toEqual([closeTo(made * chance), closeTo(made * damage)]);
    }
  });

  function expectTargetsAsShown({ battle, command, shown }: Case): void {
    const outcomes = outcomesOf(battle, command);
    const found = (command.type === "improvise" ? command.targets : []).map((target) => {
      const isTheirs = (event: { ship: string; character?: { id: string } }) =>
        event.ship === target.ship && (event.character && `character:${event.character.id}`) === target.aim;
      return {
        damage: meanOf(
          outcomes,
          (events) => [...ofType(events, "damaged"), ...ofType(events, "wounded")].find(isTheirs)?.taken,
        ),
        healing: meanOf(
          outcomes,
          (events) => [...ofType(events, "mended"), ...ofType(events, "healed")].find(isTheirs)?.amount,
        ),
      };
    });
    expect(found, JSON.stringify(command)).toEqual(
      shown.targets?.map(({ damage, healing }) => ({ damage: closeTo(damage), healing: closeTo(healing) })),
    );
  }

  it.each([undefined, "check", "attack", "save"])("for an improvisation (roll: %s)", (kind) => {
    // A ship at exhaustion 6 has no hull to be given back.
    const mendable = ({ battle }: Case) => battle.ships.every(({ exhaustion }) => exhaustion < 6);
    some(
      12,
      (one) => one.command.type === "improvise" && one.command.action.roll?.kind === kind && mendable(one),
    ).forEach(expectTargetsAsShown);
  });

  it("for two saves aboard a taunted ship", () => {
    const { state } = engagement({ shark: { characters: [person("wyn")] } }).play({
      type: "taunt",
      ship: "hawk",
      target: "shark",
      rolls: { check: [19], save: [2] },
    });
    const blast = caseOf(state, {
      type: "improvise",
      action: {
        name: "Blast",
        roll: { kind: "save", ability: "con", dc: 12, half: true },
        damage: { dice: { dice: [], bonus: 9 }, scale: "ship" },
      },
      targets: [{ ship: "shark" }, { ship: "shark", aim: "character:wyn" }],
    });
    expect(blast).toHaveLength(1);
    blast.forEach(expectTargetsAsShown);
  });
});
