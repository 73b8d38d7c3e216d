import { readFileSync } from "node:fs";

export const pageOf = (name: string): string =>
  readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");

/** The code blocks in one language on a page of the manual. */
export const examplesIn = (name: string, language: string): string[] =>
  pageOf(name).match(new RegExp(`(?<=^\`{3}${language}\\r?\\n)[^]*?(?=^\`{3})`, "gm")) ?? [];
