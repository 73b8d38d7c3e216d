import { z } from "zod";
import { ABILITIES, FACINGS, MODIFIED, SCALES, type Improvisation, type Modifier } from "..";
import { BOUNDS } from "./bounds";
import { aWord } from "./outline";
import { fields, mirroring, tagged } from "./shapes";
import { damageType, findFacing, flag, formula, name, reading, readWord, whole, word } from "./values";

const ability = word(ABILITIES);
const dc = whole(BOUNDS.difficulty);
const skill = { ability, proficient: flag.default(false), bonus: whole(BOUNDS.bonus).default(0) };

const roll = tagged("kind", [
  fields({ kind: z.literal("check"), ...skill, dc }),
  fields({ kind: z.literal("attack"), ...skill }),
  fields({ kind: z.literal("save"), ability, dc, half: flag.default(false) }),
]);

const scaledDice = { dice: formula, scale: word(SCALES).default("character") };

export const DIRECTIONS = [...FACINGS, "away", "closer"] as const;
export const EDGES = ["advantage", "disadvantage"] as const;

const toward = reading(aWord(DIRECTIONS), (value) => findFacing(value) ?? readWord(value, DIRECTIONS));

const modification = {
  on: word(MODIFIED),
  bonus: whole(BOUNDS.bonus).optional(),
  edge: word(EDGES).optional(),
  rounds: whole(BOUNDS.rounds).optional(),
};

export const modifier = mirroring<Modifier>()(fields({ name, ...modification }));

export const improvisation = mirroring<Improvisation>()(
  fields({
    name,
    roll: roll.optional(),
    damage: fields({ ...scaledDice, damageType: damageType.optional() }).optional(),
    area: flag.optional(),
    healing: fields(scaledDice).optional(),
    revive: flag.optional(),
    douse: whole(BOUNDS.intensity).optional(),
    plug: whole(BOUNDS.leaks).optional(),
    drain: whole(BOUNDS.floodStage).optional(),
    push: fields({ hexes: whole(BOUNDS.speed), toward: toward.default("away") }).optional(),
    turn: whole(BOUNDS.faces).optional(),
    modifier: fields(modification).optional(),
    reach: whole([0, BOUNDS.feet[1]]).optional(),
    free: flag.optional(),
    uses: whole(BOUNDS.uses).optional(),
  }),
);
