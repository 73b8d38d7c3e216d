import { describe, expect, it } from "vitest";
import { apply, HOLD_FIRE, type Command, type RollAnswer, type RollRequest } from "../../src/engine";
import { duel, engagement, realDice, setUp } from "../support/duel";
import { person } from "../support/fleet";
import { choiceAsked, played, rollsAsked } from "../support/results";

const FIRE = { type: "fire", ship: "hawk", battery: "starboard", target: "shark" } satisfies Command;
const ONE_GUN: Command = { ...FIRE, guns: 1 };

const answer = (requests: RollRequest[], ...values: RollAnswer["values"][]): RollAnswer[] =>
  requests.map(({ key }, index) => ({ key, values: values[index] ?? null }));

describe("real dice", () => {
  const { state } = engagement();

  it("are asked for with what to roll, what is added and what it must meet", () => {
    const broadside: Command = { type: "broadside", ship: "hawk", arc: "starboard", target: "shark" };
    const d20 = [{ count: 1, sides: 20 }];
    expect(rollsAsked(apply(state, broadside, realDice()))).toMatchObject([
      {
        roller: { ship: "hawk" },
        purpose: "attack",
        entries: [d20, d20],
        keep: "highest",
        modifier: 3,
        target: 13,
      },
    ]);
  });

  it("come for a whole volley at once, and then for all of its damage", () => {
    const attacks = rollsAsked(apply(state, FIRE, realDice()));
    expect(attacks.map(({ label }) => label)).toEqual([1, 2, 3].map((gun) => `Starboard cannon ${gun}`));

    const hits = answer(attacks, [15], [2], [12]);
    const damage = rollsAsked(apply(state, FIRE, realDice(hits))).filter(
      ({ purpose }) => purpose === "damage",
    );
    const { battle, command } = played(apply(state, FIRE, realDice([...hits, ...answer(damage, [6], [1])])));
    expect(battle.ships[1]?.hull).toBe(87);
    expect(command).toMatchObject({
      rolls: { attack: [15, 2, 12], damage: [6, 1] },
      typed: { attack: [0, 1, 2], damage: [0, 1] },
    });
  });

  it("come with the events so far, and none that hang on the answer", () => {
    const hit = answer(rollsAsked(apply(state, ONE_GUN, realDice())), [15]);
    expect(apply(state, ONE_GUN, realDice(hit))).toMatchObject({
      events: [{ type: "tested" }, { type: "fired", result: "hit" }],
    });
  });

  it("may go unused, if an earlier gun ends the volley", () => {
    const weak = engagement({ shark: { state: { hull: 1 } } }).state;
    const hits = answer(rollsAsked(apply(weak, FIRE, realDice())), [15], [15], [15]);
    const damage = rollsAsked(apply(weak, FIRE, realDice(hits))).filter(
      ({ purpose }) => purpose === "damage",
    );
    expect(played(apply(weak, FIRE, realDice([...hits, ...answer(damage, [1])]))).command.rolls).toEqual({
      attack: [15],
      damage: [1],
    });
  });

  it("are asked only of those who roll them", () => {
    const start = setUp({ hawk: { characters: [person("ada")], stations: { helm: "ada" } } }).state;
    const players = realDice([], { rollsRealDice: ({ character }) => character === "ada" });
    expect(rollsAsked(apply(start, { type: "startRound" }, players))).toMatchObject([
      { name: "Ada", purpose: "initiative" },
    ]);
  });

  it("for ordered guns are the master gunner's to roll", () => {
    const directed = engagement({
      hawk: { characters: [person("mae")], stations: { masterGunner: "mae" } },
    }).state;
    const order: Command = {
      type: "orderAttack",
      ship: "hawk",
      plan: [{ type: "broadside", arc: "starboard", target: "shark" }],
    };
    expect(rollsAsked(apply(directed, order, realDice()))).toMatchObject([
      { roller: { ship: "hawk", character: "mae" } },
    ]);
  });

  it("are not asked for when the command lists them", () => {
    expect(apply(state, { ...ONE_GUN, rolls: { attack: [2] } }, realDice()).status).toBe("played");
  });

  it("can be left to the app", () => {
    const speech: Command = { type: "speech", ship: "hawk" };
    const shrug = answer(rollsAsked(apply(state, speech, realDice())), null);
    expect(played(apply(state, speech, realDice(shrug))).events).toEqual(played(apply(state, speech)).events);
  });

  it("take a bonus, which the played command keeps", () => {
    const blessed = answer(rollsAsked(apply(state, ONE_GUN, realDice())), [2]).map((given) => ({
      ...given,
      bonus: 4,
    }));
    const { events, command } = played(apply(state, ONE_GUN, realDice(blessed)));
    expect(events[0]).toMatchObject({ total: 9, typed: true });
    expect(played(apply(state, command)).events).toEqual(events);
  });

  it.each([
    [[21], /can't roll 21/],
    [[5, 5], /takes 1 number/],
  ])("are refused as %j", (values, reason) => {
    const given = answer(rollsAsked(apply(state, ONE_GUN, realDice())), values);
    expect(apply(state, ONE_GUN, realDice(given))).toMatchObject({
      status: "refused",
      reason: expect.stringMatching(reason),
    });
  });
});

describe("a choice", () => {
  const choosers = realDice([], { rollsRealDice: () => false });
  const { state } = duel({ shark: { at: [0, -2] } });
  const HOLD: Command = { type: "hold", ship: "hawk" };

  it("of an opportunity attack is put to the ship that makes it, with the odds", () => {
    expect(choiceAsked(apply(state, HOLD, choosers))).toMatchObject({
      kind: "opportunityAttack",
      ship: "shark",
      target: "hawk",
      options: [{ id: "port", chance: 0.55 }, { id: "starboard" }, { id: HOLD_FIRE }],
    });
  });

  it("is answered in the command or by the players, and written down either way", () => {
    const listed = played(apply(state, { ...HOLD, choices: ["starboard"] }, choosers));
    expect(listed.command.choices).toEqual(["starboard"]);
    expect(apply(state, HOLD, { ...choosers, choose: () => "starboard" })).toEqual(listed);
  });

  it("that comes second keeps the answer to the first", () => {
    const two = duel({ shark: { at: [0, -2] }, gull: { at: [0, -3] } }).state;
    const result = apply(two, HOLD, {
      ...choosers,
      choose: ({ ship }) => (ship === "shark" ? HOLD_FIRE : undefined),
    });
    expect(result).toMatchObject({ choices: [HOLD_FIRE], question: { choice: { ship: "gull" } } });
  });

  it("of a loose cannon is the attacker's, and isn't put if there is only one option", () => {
    const shot: Command = { ...ONE_GUN, rolls: { attack: [20], damage: [2], critical: [8] } };
    expect(choiceAsked(apply(engagement().state, shot, choosers))).toMatchObject({
      kind: "looseCannon",
      ship: "hawk",
    });
    const oneSided = engagement({
      shark: { state: { conditions: ["looseCannon", "looseCannon", "looseCannon"] } },
    });
    expect(played(apply(oneSided.state, shot, choosers)).command.choices).toEqual(["starboard"]);
  });
});
