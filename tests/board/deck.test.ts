import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import type { Deck, DeckGroup } from "../../src/board/deck/deck";
import { DeckPlan } from "../../src/board/deck/DeckPlan";
import { LEVELS, reportOn, soundingOf, waterLevelOf } from "../../src/board/deck/profile";
import type { SectionView } from "../../src/table";

const hull: SectionView = { id: "hull", kind: "hull", name: "Hull", share: 1, text: "62/62", fire: 0 };

it.each<[Partial<SectionView>, string]>([
  [{}, "Hull: 62/62"],
  [{ share: 0.4, text: "battered", fire: 3 }, "Hull: battered, on fire at intensity 3"],
  [{ text: "" }, "Hull"],
  [{ share: 0, text: "0/62" }, "Hull: 0/62, destroyed"],
  [{ share: 0, text: "destroyed" }, "Hull: destroyed"],
])("a section with %j is reported as “%s”", (changes, words) => {
  expect(reportOn({ ...hull, ...changes })).toBe(words);
});

it.each([
  [0, 0, "Hold dry"],
  [0, 1, "Taking water · 1 leak"],
  [3, 2, "Flooding 3 of 5 · 2 leaks"],
])("stage %i with %i leaks is sounded as “%s”", (stage, leaks, words) => {
  expect(soundingOf({ stage, stages: 5, leaks }, "ship")).toBe(words);
});

it("the water rises from her keel to her deck, and no higher", () => {
  const levels = [0, 5, 7].map((stage) => waterLevelOf({ stage, stages: 5, leaks: 0 }));
  expect(levels).toEqual([LEVELS.keel, LEVELS.deck, LEVELS.deck]);
});

describe("a deck plan", () => {
  const drawn = (changes: Partial<Deck>) => {
    const deck: Deck = {
      kind: "ship",
      cores: 0,
      flag: 0,
      sections: [hull],
      furled: false,
      hold: null,
      groups: [],
      ...changes,
    };
    return renderToStaticMarkup(createElement(DeckPlan, { deck }));
  };
  const valuesOf = (attribute: string, markup: string) =>
    [...markup.matchAll(new RegExp(`${attribute}="(.*?)"`, "g"))].map(([, value]) => value);
  const group = (number: number, changes: Partial<DeckGroup>): DeckGroup => ({
    key: `${number}`,
    number,
    label: `Group ${number}`,
    flag: 0,
    place: "deck",
    share: 1,
    weakened: false,
    acted: false,
    cover: false,
    ...changes,
  });

  it("says nothing of rules that are off", () => {
    expect(valuesOf("aria-label", drawn({}))).toEqual(["Deck plan", "Hull: 62/62"]);
    expect(drawn({})).not.toContain("Hold");
  });

  const leaking = { stage: 2, stages: 5, leaks: 1 };

  it("shows an airship's flood stages as empty cells, and never as water", () => {
    const markup = drawn({ kind: "airship", cores: 3, hold: leaking });
    expect(valuesOf("data-empty", markup)).toEqual(["true", "true", "false", "false", "false"]);
    expect(markup).toContain("Lift lost 2 of 5 · 1 leak");
    expect(markup).not.toContain("deck-water");
    expect(markup.match(/deck-core/g)).toHaveLength(3);
  });

  it("floods a submersible, and gives her no sails", () => {
    const markup = drawn({ kind: "submersible", hold: leaking });
    expect(markup).toContain("deck-water");
    expect(markup).not.toContain("deck-cloth");
  });

  it("musters each group where it is", () => {
    const groups = [group(1, { place: "away" }), group(2, { place: "below" }), group(3, {})];
    expect(valuesOf("aria-label", drawn({ groups })).slice(2)).toEqual([
      "On deck",
      "Group 3",
      "Below decks",
      "Group 2",
      "Away",
      "Group 1",
    ]);
  });

  it("tells crew, cover and boarders apart by form", () => {
    const groups = [group(1, {}), group(2, { cover: true }), group(3, { flag: 1 })];
    expect(valuesOf("data-form", drawn({ groups }))).toEqual(["crew", "cover", "boarder"]);
  });
});
