import { describe, expect, it } from "vitest";
import { STOCK } from "../../src/content";
import { average } from "../../src/engine";

const batteriesOf = (id: string) => STOCK.find(id)?.batteries ?? [];

it("the galley is faster under oars than under sail", () => {
  expect(STOCK.find("galley")).toMatchObject({ look: "galley", scale: "ship", speed: 6, oars: 9 });
});

it("the rowboat has oars", () => {
  expect(STOCK.find("rowboat")?.oars).toBeGreaterThan(0);
});

it.each(["cutter", "sloop", "schooner", "brig", "galley", "frigate", "galleon", "ship-of-the-line"])(
  "a %s can heat shot",
  (id) => {
    expect(batteriesOf(id).some(({ heatedShot }) => heatedShot)).toBe(true);
  },
);

describe.each([
  [0, [11, 20, 11], 50, 0, 4, 1, 3],
  [1, [14, 18, 13], 100, 10, 6, 4, 6],
  [2, [16, 16, 15], 200, 10, 7, 10, 20],
  [3, [20, 14, 17], 300, 15, 8, 20, 40],
  [4, [22, 12, 19], 400, 20, 9, 40, 60],
  [5, [24, 10, 20], 500, 20, 10, 80, 100],
])("class %i", (size, [str, dex, con], hull, threshold, speed, min, passengers) => {
  const id = `class-${size}`;

  it("has its class's numbers, at character scale", () => {
    expect(STOCK.find(id)).toMatchObject({
      class: size,
      scale: "character",
      ac: 15,
      abilities: { str, dex, con },
      hull,
      threshold,
      speed,
      crew: { min },
      passengers,
    });
    expect(STOCK.find(id)?.name).toContain(`Class ${size}`);
  });

  it("carries ballistas, and from class 3 a mangonel that has to be loaded", () => {
    const [ballista] = batteriesOf(id);
    expect([ballista && average(ballista.damage.dice), ballista?.damageType]).toEqual([16.5, "piercing"]);
    expect(batteriesOf(id).some(({ load }) => load === 1)).toBe(size >= 3);
  });
});

it("the airship has a core for each class, and a drive", () => {
  expect(STOCK.find("airship")).toMatchObject({
    kind: "airship",
    look: "airship",
    scale: "ship",
    class: 2,
    cores: 2,
    oars: 4,
  });
});

it("the submersible has her class's threshold, and weapons for under water and above it", () => {
  expect(STOCK.find("submersible")).toMatchObject({
    kind: "submersible",
    scale: "ship",
    class: 2,
    threshold: 4,
  });
  expect(batteriesOf("submersible").map(({ underwater }) => underwater)).toEqual([true, true, false]);
});
