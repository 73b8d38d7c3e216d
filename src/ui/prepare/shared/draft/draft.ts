// An encounter as a form holds it, before its ships have places. Its schemas read it back from the browser.
import { z } from "zod";
import { READY_MADE } from "../../../../content";
import { DEFAULT_PRESET, PRESETS, type Design } from "../../../../engine";
import { CODECS, CONTROLS, type Party } from "../../../../formats";
import { USUAL_RANGE } from "../../../../lab";

export const seaSchema = z.object({
  rules: CODECS.rules,
  wind: z.object({ from: CODECS.facing, strength: CODECS.windStrength }),
  range: CODECS.number,
});

const shipSchema = CODECS.bot.extend({
  /** Tells the rows of the form apart. */
  key: z.int(),
  name: z.string(),
  /** An index into the sides. */
  side: z.int(),
  /** Where her design came from, among those on offer. */
  designId: z.string(),
  rating: CODECS.rating,
  /** In place of her design's. */
  armor: z.int().optional(),
  control: z.enum(CONTROLS),
  hidden: z.boolean().optional(),
});

/** It names its designs and leaves out its party, so that it is opened with them as they are now. */
export const draftSchema = seaSchema
  .extend({
    name: z.string(),
    sides: z.array(z.string()),
    ships: z.array(shipSchema),
    /** The key of the ship that the party is aboard. */
    flagship: z.int().nullable(),
    /** The characters whose players roll for themselves. */
    realDice: z.array(z.string()),
    rain: z.boolean(),
    islands: z.boolean(),
  })
  .refine(({ ships, sides }) => ships.every(({ side }) => side in sides));

export type SeaDraft = z.infer<typeof seaSchema>;
export type ShipDraft = z.infer<typeof shipSchema> & { design: Design };

export interface EncounterDraft extends z.infer<typeof draftSchema> {
  ships: ShipDraft[];
  party: Party;
}

export interface DraftProps {
  draft: EncounterDraft;
  onChange: (changes: Partial<EncounterDraft>) => void;
}

export const USUAL_SEA: SeaDraft = {
  rules: PRESETS[DEFAULT_PRESET],
  wind: { from: "N", strength: "moderate" },
  range: USUAL_RANGE,
};

export const OPEN_WATER: EncounterDraft = {
  ...USUAL_SEA,
  name: "Quick battle",
  sides: ["The party", "The enemy"],
  ships: [],
  flagship: null,
  party: READY_MADE,
  realDice: [],
  rain: false,
  islands: false,
};

/** The party leaves a ship that is gone, or has become a creature. */
export const withShips = (draft: EncounterDraft, ships: ShipDraft[]): EncounterDraft => ({
  ...draft,
  ships,
  flagship: ships.some(({ key, design }) => key === draft.flagship && design.kind !== "creature")
    ? draft.flagship
    : null,
});
