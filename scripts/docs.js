// Writes the field tables of docs/formats.md from the schemas: npm run docs
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { ROOT } from "./run.js";

const page = join(ROOT, "docs/formats.md");
const { module } = await runnerImport(join(ROOT, "scripts/docs/tables.ts"));
writeFileSync(page, await module.withTables(readFileSync(page, "utf8")));
