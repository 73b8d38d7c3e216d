import { describe, expect, it } from "vitest";
import { PRESETS, USUAL_TABLES } from "../../src/engine";
import { faultText } from "../../src/formats";
import { duel, problemsIn, recordIn } from "./files";

const AGE_OF_SAIL = PRESETS["age-of-sail"];

const changing = (rules: object) => ({ commands: [{ type: "setRules", rules }] });

describe("the house rules", () => {
  it.each<[object, object]>([
    [{}, PRESETS.full],
    [{ preset: "Age of Sail" }, AGE_OF_SAIL],
    [{ preset: "Crew and Hull" }, PRESETS["crew-and-hull"]],
    [
      { turnOrder: "Initiative", batteryRolls: "One", batteryCap: "on" },
      { ...PRESETS.full, turnOrder: "initiative", batteryRolls: "one", batteryCap: true },
    ],
    [{ turnOrder: "phased", batteryRolls: "each", batteryCap: "off" }, PRESETS.full],
    [
      { fire: "off", routineChecks: "yes" },
      { ...PRESETS.full, fire: false, routineChecks: true },
    ],
    [
      { preset: "age-of-sail", sections: true },
      { ...AGE_OF_SAIL, sections: true },
    ],
    [
      { tables: { windDc: { gale: "+8" } } },
      { ...PRESETS.full, tables: { ...USUAL_TABLES, windDc: { ...USUAL_TABLES.windDc, gale: 8 } } },
    ],
  ])("are a preset, changed by %j", (rules, meant) => {
    expect(recordIn(duel({ rules })).state.rules).toEqual(meant);
  });

  it("keep their other changes through a setRules, unless it names a preset", () => {
    const after = (changes: object) =>
      recordIn(duel({ rules: { tables: { trim: { running: 3 } } }, ...changing(changes) })).state.rules;
    expect(after({ tables: { trim: { outOfTrim: 0 } } }).tables.trim).toEqual({ running: 3, outOfTrim: 0 });
    expect(after({ preset: "age-of-sail" })).toEqual(AGE_OF_SAIL);
  });

  it.each<[object, string]>([
    [{ rules: { crews: false } }, "rules: Crew groups do the work of fire, flooding and seamanship."],
    [{ rules: { preset: "age-of-sail", fire: true } }, "rules: Crew groups do the work of fire."],
    [changing({ crews: false }), "commands[0].rules: Command 1 (setRules) cannot be played. Crew groups"],
    [{ rules: { preset: "ful" } }, 'rules.preset: "ful" is not known here. Did you mean "full"?'],
    [{ rules: { tables: { taskDC: {} } } }, 'Did you mean "taskDc"?'],
    [{ rules: { tables: { taskDc: { grapel: 9 } } } }, 'Did you mean "grapple"?'],
    [{ rules: { tables: { crew: { aimRange: 0 } } } }, "crew.aimRange: Expected a whole number from 1 to 50"],
  ])("are refused as %j", (fields, message) => {
    expect(problemsIn(duel(fields)).map(faultText)).toEqual([expect.stringContaining(message)]);
  });
});

describe("the weather", () => {
  const cold = { name: "Cold", value: 2 };

  it.each<[object, object]>([
    [{ weather: { rain: "yes" } }, { rain: true, modifiers: [] }],
    [{ weather: { modifiers: [{ name: "Cold", value: "+2" }] } }, { rain: false, modifiers: [cold] }],
    [
      { weather: { modifiers: [cold] }, commands: [{ type: "setWeather", rain: true }] },
      { rain: true, modifiers: [cold] },
    ],
  ])("is read from %j", (fields, meant) => {
    expect(recordIn(duel(fields)).state.weather).toEqual(meant);
  });

  it.each<[object, string]>([
    [{ modifiers: Array(21).fill(cold) }, "weather.modifiers: There are 21 modifiers, and the limit is 20."],
    [{ modifiers: [{ name: "Cold" }] }, "weather.modifiers[0].value: This field is required, but missing."],
  ])("is refused in case %#", (weather, message) => {
    expect(problemsIn(duel({ weather })).map(faultText)).toEqual([message]);
  });
});
