import { expect, it } from "vitest";
import { withTables } from "../../scripts/docs/tables";
import { pageOf } from "../support/docs";
import { read } from "./files";

const page = pageOf("formats").replaceAll("\r\n", "\n");

it("the examples in the documentation are a design, a party and a battle", () => {
  const examples = page.match(/(?<=```json\s)[^`]+/g) ?? [];
  expect(examples.map((example) => read(example))).toMatchObject([
    { kind: "design" },
    { kind: "party" },
    { kind: "battle" },
  ]);
});

it("the field tables are those that `npm run docs` writes from the schemas", async () => {
  expect(page).toBe(await withTables(page));
});
