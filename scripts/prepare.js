// npm runs this before it installs the package from git. It also runs it after an install in a checkout, which
// builds only what it needs, when it needs it.
import { realpathSync } from "node:fs";
import { noteInstaller } from "./checkout.js";
import { ROOT } from "./run.js";

const project = process.env.npm_config_local_prefix ?? ROOT;
noteInstaller();
if (realpathSync(project) !== realpathSync(ROOT)) await import("./build.js");
