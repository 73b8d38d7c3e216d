import { build } from "./checkout.js";

build("cli");
build("site");
build("api");
