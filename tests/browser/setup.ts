import { build } from "../../scripts/checkout.js";

export default function setup(): void {
  build("cli");
  build("site");
}
