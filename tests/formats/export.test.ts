import jsonPatch, { type Operation } from "fast-json-patch";
import { describe, expect, it } from "vitest";
import { LIMITS, type PresetName } from "../../src/engine";
import { commandProblem, faultText, MAX_FILE_BYTES, writeBattle, type BattleRecord } from "../../src/formats";
import { duel, hulk, patched, problemsIn, recordIn, sample, set } from "./files";
import { skirmish } from "./skirmish";

const record = recordIn(sample("duel"));

const edited = (...patch: Operation[]) => patched(record, ...patch);

const undoing = (path: string, value: unknown): Operation => ({
  op: "add",
  path: "/saved/steps/3/undo/-",
  value: { op: "add", path, value },
});

describe("an export", () => {
  it.each<[number, PresetName]>([
    [1, "full"],
    [2, "full"],
    [5, "age-of-sail"],
    [7, "crew-and-hull"],
  ])("of random play %i under %s opens, checks and replays as the same battle", (seed, preset) => {
    const played = skirmish(seed, 600, preset);
    const text = writeBattle(played);
    expect(played.steps.map(({ command }) => commandProblem(command)).filter(Boolean)).toEqual([]);
    for (const purpose of ["open", "check", "replay"] as const)
      expect(recordIn(text, purpose)).toEqual(played);
  });

  it("keeps the seating and a command that waits for dice", () => {
    const waiting: BattleRecord = {
      ...record,
      seating: {
        party: "a side that came later",
        controls: [{ ship: "wolf", control: "suggest" }],
        realDice: [{ ship: "hawk", character: "ada" }],
        sharedScreen: true,
        playOn: true,
      },
      unfinished: {
        command: { type: "speech", ship: "hawk" },
        answers: [{ key: "first", values: [17], bonus: 3 }],
      },
    };
    expect(recordIn(writeBattle(waiting))).toEqual(waiting);
  });

  it("opens without running a rule, though check and replay run them", () => {
    const outlawed = { type: "sail", ship: "hawk", path: "F".repeat(20) } as const;
    const steps = record.steps.map((step, index) => (index === 2 ? { ...step, command: outlawed } : step));
    const text = writeBattle({ ...record, steps });
    expect(recordIn(text).state).toEqual(record.state);
    expect(problemsIn(text, "check")[0]?.reason).toContain("Command 3");
    expect(problemsIn(text, "replay")[0]?.reason).toContain("Command 3");
  });

  it("may be renamed, laid out anew and have its fields sorted", () => {
    const sorted = JSON.stringify(edited(set("/name", "Mine")), (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
    );
    expect(recordIn(sorted)).toEqual({ ...record, name: "Mine" });
  });

  it.each<Operation>([
    set("/commands/3/amount", 26),
    { op: "remove", path: "/commands/3" },
    set("/ships/0/design/hull", 200),
    set("/ships/1/control", "automatic"),
    set("/wind/from", "S"),
    set("/weather/rain", true),
  ])("says how to go on after a hand edit to $path", (edit) => {
    expect(problemsIn(edited(edit))).toMatchObject([
      { path: ["saved"], reason: expect.stringMatching(/edited after the export.*Delete "saved"/) },
    ]);
    expect(problemsIn(edited(edit, { op: "remove", path: "/saved" }))).toEqual([]);
  });

  it("replays the commands as they were edited", () => {
    expect(recordIn(edited(set("/commands/3/amount", 26)), "replay").state.ships[1]?.hull).toBe(99);
  });

  it.each<[string, Operation]>([
    ["saved", set("/saved", 7)],
    ["saved.version", set("/saved/version", 99)],
    ["saved.seating.controls", set("/saved/seating/controls", null)],
    ["saved.state", { op: "remove", path: "/saved/state" }],
    ["saved.state", set("/saved/state/turns/0/ship", "ghost")],
    ["saved.state.ships[0]", set("/saved/state/ships/0/batteries", [])],
    ["saved.state.ships[0].hull", set("/saved/state/ships/0/hull", "41")],
    ["saved.state.ships[0].dice", set("/saved/state/ships/0/dice", [1])],
    ["saved.state.ships[1].design.speed", set("/saved/state/ships/1/design/speed", 1e9)],
    ["saved.steps", { op: "remove", path: "/saved/steps/0" }],
    ["saved.steps[0].events[0].type", set("/saved/steps/0/events/0/type", "exploded")],
    ["saved.steps[3]", set("/saved/steps/3/redo", [])],
    ["saved.steps[3]", set("/saved/state/ships/1/hull", 7)],
    ["saved.steps[3]", undoing("/ships/9/hull", 1)],
    ["saved.steps[3]", undoing("/ships/9", {})],
    ["saved.steps[3]", undoing("/ships/0/facing", "up")],
    ["saved.steps[3]", undoing("/ships/length", 1)],
    ["saved.steps[3].undo[1].path", undoing("/__proto__/polluted", 1)],
    ["saved.steps[3].undo[1].path", undoing("/ships/constructor/prototype/polluted", 1)],
  ])("is refused when damaged at %s (%#)", (place, damage) => {
    for (const purpose of ["open", "check"] as const) {
      const [message = ""] = problemsIn(edited(damage), purpose).map(faultText);
      expect(message.split(": ")[0]).toBe(place);
      expect(message).toContain('Delete "saved"');
    }
  });
});

describe("an export under the full rules", () => {
  const boarding = recordIn(sample("boarding"));

  it("is tried on a battle with every command and event of crews, sections, fire and flooding", () => {
    const commands = ["task", "work", "setWeather", "setGroup", "setGrapple", "deckFight"];
    const events = [
      "sectionDamaged",
      "sectionMended",
      "groupHurt",
      "groupHealed",
      "groupLost",
      "groupEdited",
      "worked",
      "hazard",
      "loyaltyChanged",
      "trimLost",
      "weatherChanged",
      "burned",
      "fireChanged",
      "fireHeld",
      "floodChanged",
      "grappleChanged",
      "boarded",
      "deckFought",
    ];
    const seen = boarding.steps.flatMap((step) => [step.command, ...step.events].map(({ type }) => type));
    expect(seen).toEqual(expect.arrayContaining([...commands, ...events]));
  });

  it.each(["open", "check", "replay"] as const)("is the same battle when read to %s", (purpose) => {
    expect(recordIn(writeBattle(boarding), purpose)).toEqual(boarding);
  });

  const fire = (section: string, intensity = 1) => ({ section, intensity });

  it.each<[path: string, value: unknown, reason: string]>([
    ["ships/0/groups/1/number", 1, "out of order"],
    ["ships/0/groups/1/hp", 101, "groups[1].hp"],
    ["ships/0/groups/1/aboard", "ghost", "A group is aboard a ship"],
    ["ships/0/groups/1/aboard", "hawk", "A group is aboard a ship"],
    ["ships/1/groups", [], "don't fit the rules"],
    ["ships/0/sections", null, "don't fit the rules"],
    ["ships/0/design/crew/groups", 1e9, "crew.groups"],
    ["ships/0/design/oars", 1e9, "design.oars"],
    ["ships/0/fires", [fire("battery:stern")], "that she lacks"],
    ["ships/0/fires", [fire("masts")], "fires[0].section"],
    ["ships/0/fires", [fire("hull", 6)], "fires[0].intensity"],
    ["ships/0/fires", [fire("hull"), fire("hull")], "in one section"],
    ["ships/0/floodStage", 6, "floodStage"],
    ["ships/0/grapples", ["ghost"], "A grapple has no ship"],
    ["ships/0/grapples", ["wolf"], "A grapple has no ship"],
    ["ships/0/grapples", ["hawk"], "A grapple has no ship"],
    ["ships/0/batteries/0/mannedBy", "group:7", "that she lacks"],
    ["ships/0/batteries/0/mannedBy", "group:0", "that she lacks"],
    ["ships/0/motivated", ["character:ghost"], "that she lacks"],
    ["ships/0/failures", [{ system: "battery:stern", severity: "failed" }], "that she lacks"],
    ["ships/0/characters/0/gun", "stern", "that she lacks"],
    ["phase", "turn", "turn order"],
    ["order", [{ ship: "hawk", character: "ada", initiative: 3 }], "turn order"],
    ["rules/crews", false, "don't fit the rules"],
    ["rules/tables/crew", {}, "tables.crew.closeQuartersDice"],
    ["rules/tables/crew/closeQuartersDice", 1e9, "tables.crew.closeQuartersDice"],
    ["weather/modifiers", null, "weather.modifiers"],
  ])("is refused when its state has %s at %j", (path, value, reason) => {
    const [message] = problemsIn(patched(boarding, set(`/saved/state/${path}`, value))).map(faultText);
    expect(message).toMatch(/^saved\.state.*The saved game is damaged/);
    expect(message).toContain(reason);
  });
});

describe("a long battle", () => {
  /** Two ships that fire all their guns at each other every round, and are never the worse for it. */
  function cannonade(length: number, guns: number): BattleRecord {
    const design = hulk({ threshold: 999, batteries: [{ guns }] });
    const turn = (ship: string, target: string) => [
      { type: "fire", ship, battery: "cannon", target },
      { type: "endTurn", ship },
    ];
    const round = [
      { type: "startRound", rolls: { initiative: [1, 20] } },
      ...["hawk", "wolf"].map((ship) => ({ type: "sail", ship, path: "" })),
      ...turn("hawk", "wolf"),
      ...turn("wolf", "hawk"),
    ];
    const ships = duel().ships.map((ship) => ({ ...ship, design }));
    const commands = Array.from({ length }, (_, index) => round[index % round.length]);
    return recordIn({ rules: { preset: "age-of-sail" }, ships, commands });
  }

  function exportOf(played: BattleRecord) {
    const text = writeBattle(played);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(MAX_FILE_BYTES);
    expect(jsonPatch.compare(recordIn(text), played)).toEqual([]);
    return JSON.parse(text);
  }

  it("keeps its history at the most commands allowed", () => {
    expect(exportOf(cannonade(LIMITS.commands, 1)).saved.steps).toHaveLength(LIMITS.commands);
  });

  it("lists only the typed rolls when not even every roll would fit, and then gives up", () => {
    const played = cannonade(14, 100);
    const justUnder = (text: string) => writeBattle(played, Buffer.byteLength(text) - 1);
    const smallest = justUnder(justUnder(writeBattle(played)));
    const { commands } = JSON.parse(smallest);
    expect([commands[0].rolls, commands[3].rolls]).toEqual([{ initiative: [1, 20] }, {}]);
    expect(recordIn(smallest)).toEqual(played);
    expect(() => justUnder(smallest)).toThrow("more than a file may hold");
  });

  it("is rebuilt from its commands when its history would not fit", () => {
    const { saved, commands } = exportOf(cannonade(LIMITS.commands, 12));
    expect(saved.steps).toBeUndefined();
    expect(commands[3].rolls.attack.length).toBeGreaterThanOrEqual(12);
  });
});
