#!/usr/bin/env node
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const beside = (path) => new URL(path, import.meta.url);

// A checkout has the scripts that keep its build fresh. An installed package has only the build.
const checkout = existsSync(beside("../scripts/checkout.js"))
  ? await import("../scripts/checkout.js")
  : undefined;

checkout?.build("cli");
const { main } = await import(beside("../dist/cli.js").href);

await main(process.argv, () => {
  checkout?.build("app");
  return fileURLToPath(beside("../dist/app"));
});
