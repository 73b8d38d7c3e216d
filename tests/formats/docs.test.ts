import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { read } from "./files";

it("the examples in the documentation are a design, a party and a battle", () => {
  const page = readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");
  const examples = page.match(/(?<=```json\s)[^`]+/g) ?? [];
  expect(examples.map((example) => read(example))).toMatchObject([
    { kind: "design" },
    { kind: "party" },
    { kind: "battle" },
  ]);
});
