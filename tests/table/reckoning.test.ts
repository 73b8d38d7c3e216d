import { expect, it } from "vitest";
import type { RollRequest } from "../../src/engine";
import { faceNeeded, reckon } from "../../src/table";

const roll = (parts: Partial<RollRequest>) => ({ purpose: "check", modifier: 3, ...parts }) as RollRequest;

it.each([
  [{ target: 15 }, [12], 0, { rolled: 12, total: 15, success: true }],
  [{ target: 15 }, [12], -1, { rolled: 12, total: 14, success: false }],
  [{ target: 15, keep: "highest" }, [4, 13], 0, { rolled: 13, total: 16, success: true }],
  [{ target: 15, keep: "lowest" }, [4, 13], 0, { rolled: 4, total: 7, success: false }],
  [{ target: 30, purpose: "attack" }, [20], 0, { rolled: 20, total: 23, success: true }],
  [{ target: 2, purpose: "attack" }, [1], 0, { rolled: 1, total: 4, success: false }],
  [{ target: 2 }, [1], 0, { rolled: 1, total: 4, success: undefined }],
  [{ purpose: "damage" }, [17], 0, { rolled: 17, total: 20, success: undefined }],
] as const)("%j typed as %j with a bonus of %d comes to %j", (parts, values, bonus, expected) => {
  expect(reckon(roll(parts), { key: "roll", values: [...values], bonus })).toEqual(expected);
});

it("the face that is needed counts the bonus, and a 20 always hits", () => {
  expect(faceNeeded(roll({ target: 15 }), 2)).toBe(10);
  expect(faceNeeded(roll({ target: 30, purpose: "attack" }), 0)).toBe(20);
  expect(faceNeeded(roll({ target: 30 }), 0)).toBeUndefined();
});
