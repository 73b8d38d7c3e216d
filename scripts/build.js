import { build } from "./checkout.js";

build("cli");
build("app");
