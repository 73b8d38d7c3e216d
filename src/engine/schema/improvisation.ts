import { z } from "zod";
import { ABILITIES, FACINGS, MODIFIED, SCALES } from "..";
import { BOUNDS } from "./bounds";
import { fields, tagged } from "./shapes";
import { aim } from "./targets";
import { damageType, findFacing, flag, formula, name, reading, readWord, whole, word } from "./values";

const ability = word(ABILITIES);
const dc = whole(BOUNDS.difficulty);
const skill = { ability, proficient: flag.default(false), bonus: whole(BOUNDS.bonus).default(0) };

const roll = tagged("kind", [
  // The actor's check; nothing happens on a failure.
  fields({ kind: z.literal("check"), ...skill, dc }),
  // The actor's attack on one target's AC.
  fields({ kind: z.literal("attack"), ...skill }),
  // Each target's save, which avoids everything but, with `half`, half the damage.
  fields({ kind: z.literal("save"), ability, dc, half: flag.default(false) }),
]);
export type ImprovisedRoll = z.output<typeof roll>;

const scaledDice = { dice: formula, scale: word(SCALES).default("character") };

const DIRECTIONS = [...FACINGS, "away", "closer"] as const;

const toward = reading(z.enum(DIRECTIONS), (value) => findFacing(value) ?? readWord(value, DIRECTIONS));

const modification = {
  on: word(MODIFIED),
  bonus: whole(BOUNDS.bonus).optional(),
  edge: word(["advantage", "disadvantage"]).optional(),
  rounds: whole(BOUNDS.rounds)
    .optional()
    .describe(
      "How long it lasts. Without this it is spent on the next roll, or lasts one round if it is on AC or speed.",
    ),
};

export const modifier = fields({ name, ...modification });

/** A named bonus or edge, as a GM words it. */
export interface Modifier extends z.output<typeof modifier> {}

export const improvisation = fields({
  name,
  roll: roll.optional(),
  damage: fields({ ...scaledDice, damageType: damageType.optional() }).optional(),
  area: flag
    .optional()
    .describe("A ship makes one save for all of her that is targeted, and crew groups are vulnerable."),
  healing: fields(scaledDice).optional().describe("It does nothing for the dead."),
  revive: flag.optional().describe("A dead character comes back, with the healing or else with 1 hit point."),
  douse: whole(BOUNDS.intensity)
    .optional()
    .describe(
      "Intensity taken off the fire in each section targeted, or off every fire if that is the hull.",
    ),
  plug: whole(BOUNDS.leaks).optional().describe("Leaks stopped."),
  drain: whole(BOUNDS.floodStage).optional().describe("Flood stages drained."),
  push: fields({ hexes: whole(BOUNDS.speed), toward: toward.default("away") }).optional(),
  turn: whole(BOUNDS.faces).optional().describe("Faces to starboard, or to port if negative."),
  modifier: fields(modification).optional().describe("A [modifier](#modifiers) without its `name`."),
  reach: whole([0, BOUNDS.feet[1]]).optional().describe("Feet, shown on the board and not enforced."),
  free: flag.optional().describe("It takes no action."),
  uses: whole(BOUNDS.uses)
    .optional()
    .describe("Times in one battle. The lab keeps to it; at a table it is not enforced."),
});

/** Something the rules don't cover, put together from parts that they do. */
export interface Improvisation extends z.output<typeof improvisation> {}

export const improvisedTarget = fields({
  ship: name,
  /** Her hull if absent. */
  aim: aim.optional(),
});
export interface ImprovisedTarget extends z.output<typeof improvisedTarget> {}
