import { describe, expect, it } from "vitest";
import { beginBattle } from "../../src/engine";
import { advance, playCommands, rewind } from "../../src/formats";
import { skirmish } from "./skirmish";

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function objectsIn(value: unknown): unknown[] {
  return typeof value === "object" && value !== null
    ? [value, ...Object.values(value).flatMap(objectsIn)]
    : [];
}

describe("the steps of a battle", () => {
  // Frozen, so that changing any input would throw.
  const { scenario, state, steps } = frozen(structuredClone(skirmish(1, 400)));
  const start = frozen(beginBattle(scenario));

  it.each([0, 1, 50, 150])("lead back and forth to the state after %i commands", (played) => {
    const [past, future] = [steps.slice(0, played), steps.slice(played)];
    const commands = past.map(({ command }) => command);
    const expected = playCommands(scenario, commands).state;
    expect(rewind(state, future)).toEqual(expected);
    expect(advance(start, past)).toEqual(expected);
  });

  it("share no object with the states that they make", () => {
    const inPatches = new Set(objectsIn(steps));
    const made = objectsIn([rewind(state, steps.slice(1)), advance(start, steps)]);
    const inherited = new Set(objectsIn([state, start]));
    expect(made.filter((part) => inPatches.has(part) && !inherited.has(part))).toEqual([]);
  });

  it("leave the terrain shared, so that its index is kept", () => {
    expect(rewind(state, steps).terrain).toBe(state.terrain);
  });
});
