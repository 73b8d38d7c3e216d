import { expect, it } from "vitest";
import { breakers, gusts, waves, weatherOf } from "../../src/board/effects/weather";
import { detailOf, headlineOf } from "../../src/board/labels/forecast";
import type { Scene } from "../../src/board/scene";
import { sceneOf } from "./fixtures";

const SEA = { x: 0, y: 0, width: 1400, height: 900 };

const blowing = (windStrength: Scene["windStrength"]) => weatherOf(sceneOf([], { windStrength }));

it.each<[Scene["windStrength"], boolean, string, string]>([
  [null, false, "Wind from SW", ""],
  ["calm", false, "Calm", ""],
  ["light", false, "Wind from SW", "Light"],
  ["strong", true, "Wind from SW", "Strong · Rain"],
  ["gale", true, "Gale from SW", "Rain"],
])("the rose names a %s wind (rain: %s)", (windStrength, rain, ...caption) => {
  const scene = sceneOf([], { windStrength, rain });
  expect([headlineOf(scene), detailOf(scene)]).toEqual(caption);
});

it("nothing stirs in a calm", () => {
  const calm = blowing("calm");
  expect([...waves(SEA, calm, 0), ...gusts(SEA, calm, 0, 1), ...breakers(SEA, calm, 0, 1)]).toEqual([]);
});

it("waves break only in a strong wind, and more of them in a gale", () => {
  const breaking = (strength: Scene["windStrength"]) => breakers(SEA, blowing(strength), 0, 1).length;
  expect(breaking("moderate")).toBe(0);
  expect(breaking("strong")).toBeGreaterThan(0);
  expect(breaking("gale")).toBeGreaterThan(breaking("strong"));
});

it("a wind of no stated strength looks moderate", () => {
  expect(blowing(null)).toEqual(blowing("moderate"));
});
