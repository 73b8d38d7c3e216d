// The command line as an installed package runs it: from the build, with no look at the sources.
import { fileURLToPath } from "node:url";

const inDist = (path) => new URL(`../../dist/${path}`, import.meta.url);

const { main } = await import(inDist("cli.js").href);
await main(process.argv, () => fileURLToPath(inDist("app")));
