import { expect, it } from "vitest";
import { Memo, perPair } from "../../src/engine";

it("gives one key for the same parts, and another for any that differ", () => {
  const memo = new Memo<number>(10);
  const lists = [[1], ["1"], [1, 2], [2, 1], [1, undefined], [12], [1, 2, false], [1, 2, 0]];
  const keysOf = () => lists.map((parts) => parts.reduce((key, part) => key.and(part), memo.keyOf("list")));
  const first = keysOf();
  expect(new Set(first).size).toBe(lists.length);
  expect(keysOf().map((key) => first.indexOf(key))).toEqual([...lists.keys()]);
});

it("forgets its keys with its answers when it is full", () => {
  const memo = new Memo<string>(2);
  const first = memo.keyOf("a");
  for (const part of ["a", "b", "c"]) memo.get(memo.keyOf(part), () => part);
  expect(memo.keyOf("a")).not.toBe(first);
  expect(memo.get(memo.keyOf("a"), () => "afresh")).toBe("afresh");
});

it("works out a pair once, and again if either is another object", () => {
  let times = 0;
  const ask = perPair(() => ++times);
  const [a, b] = [{}, {}];
  expect([ask(a, b), ask(a, b), ask(b, a), ask(a, {}), ask(a, b)]).toEqual([1, 1, 2, 3, 1]);
});
