import type { Design } from "../ships/design";
import { lacksCores } from "../ships/vessels";
import { batteryAllowance } from "./classes";

/** What the rules allow in a design, but her designer should know. */
export function cautionsFor(design: Design): string[] {
  const { kind, batteries, crew } = design;
  if (kind === "creature") return batteries.length === 0 ? ["It has no attacks."] : [];
  const allowed = batteryAllowance(design);
  return [
    batteries.length > allowed &&
      `She has ${batteries.length} batteries, more than the ${allowed} of her class. Under the battery cap, only ${allowed} can fire in a round.`,
    lacksCores({ design }) && `She needs a core for each class, and with ${design.cores} she will fall.`,
    crew.aboard < Math.max(1, crew.min) && "She is short of her minimum crew, so her NPC guns are silent.",
    crew.aboard > crew.max && `She has ${crew.aboard} hands aboard, and room for ${crew.max}.`,
    kind === "submersible" &&
      !batteries.some(({ underwater }) => underwater) &&
      "None of her weapons can fire under water.",
  ].filter((caution) => caution !== false);
}
