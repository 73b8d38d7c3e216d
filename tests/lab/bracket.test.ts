import { expect, it } from "vitest";
import { nextSetting, type Probe } from "../../src/lab/bracket";

const logistic = (slope: number, middle: number) => (at: number) => 1 / (1 + Math.exp(slope * (at - middle)));

it.each<[string, (at: number) => number, Probe[]]>([
  ["the usual curve", logistic(2, 1), []],
  ["a gentle one", logistic(0.6, -1), []],
  ["a steep one that is far off", logistic(10, -4), []],
  ["one beyond a plateau", (at) => 0.55 + 0.45 * logistic(4, -2)(at), []],
  ["one after a probe that luck put on the wrong side", logistic(2, 1), [{ at: 0.2, wins: 28, runs: 40 }]],
])("meets the target on %s", (_, curve, first) => {
  const probes = [...first];
  let at = 0;
  for (let probe = 0; probe < 10; probe++) {
    probes.push({ at, wins: Math.round(200 * curve(at)), runs: 200 });
    at = nextSetting(probes, 0.75);
  }
  expect(Math.abs(curve(at) - 0.75)).toBeLessThan(0.03);
});
