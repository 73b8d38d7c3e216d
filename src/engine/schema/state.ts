// How a ship stands, as a scenario or the GM's edit gives it.
import type { z } from "zod";
import {
  CONDITIONS,
  LIMITS,
  LOYALTIES,
  MOORINGS,
  SEVERITIES,
  STATUSES,
  TRIMS,
  type DeckState,
  type EntryState,
  type ShipChanges,
  type ShipSetup,
} from "..";
import { BOUNDS } from "./bounds";
import { RATINGS } from "./design";
import { each, fields, keyed, list, mirroring } from "./shapes";
import { section } from "./targets";
import { flag, name, whole, word } from "./values";

export const condition = word(CONDITIONS);

/** Values by character id. */
export const byCharacter = <Value>(value: z.ZodType<Value, Value>) =>
  keyed(name, value, LIMITS.characters, "characters");

/** The hull, the sails, the helm and the batteries. */
const MOST_SECTIONS = 3 + LIMITS.batteries;

type Fires = NonNullable<DeckState["fires"]>;

const amount = whole(BOUNDS.amount);

const deck = {
  ...each(["sails", "helm"], amount),
  batteries: keyed(name, amount, LIMITS.batteries, "batteries"),
  crew: list(whole(BOUNDS.groupHp), LIMITS.groups, "groups"),
  loyalty: word(LOYALTIES),
  fires: keyed(section, whole(BOUNDS.intensity), MOST_SECTIONS, "sections") as z.ZodType<Fires, Fires>,
  leaks: whole(BOUNDS.leaks),
  floodStage: whole(BOUNDS.floodStage),
  trim: word(TRIMS),
  ...each(["furled", "rowing"], flag),
  mooring: word(MOORINGS).nullable(),
  ...each(["heated", "unloaded"], list(name, LIMITS.batteries, "batteries")),
} satisfies Record<keyof DeckState, z.ZodType>;

const common = { hull: amount, status: word(STATUSES), materials: amount.nullable(), ...deck };

/** `level` is here because a summary has it. */
export const entryState = mirroring<EntryState & Pick<ShipSetup, "level">>()(
  fields({
    ...common,
    conditions: list(condition),
    loose: keyed(name, amount, LIMITS.batteries, "batteries"),
    exhaustion: whole(BOUNDS.exhaustion),
    failures: list(fields({ system: name, severity: word(SEVERITIES).default("impaired") })),
    sinksIn: whole(BOUNDS.rounds).nullable(),
    characters: byCharacter(amount),
    level: whole(BOUNDS.level),
    // A summary lists these, but lines join two ships and so are no part of one's state.
    grapples: list(name).refine(
      ({ length }) => length === 0,
      'Lash ships together with a "setGrapple" command.',
    ),
  })
    .partial()
    .transform(({ grapples, ...played }) => played),
);

export const shipChanges = mirroring<ShipChanges>()(
  fields({
    ...each(["name", "side"], name),
    ...common,
    maxHull: whole(BOUNDS.maximum),
    ac: whole(BOUNDS.difficulty),
    threshold: amount,
    armor: whole(BOUNDS.armor),
    cores: whole(BOUNDS.cores),
    legendary: whole(BOUNDS.legendary),
    speed: whole(BOUNDS.speed),
    way: whole(BOUNDS.way),
    sinksIn: whole(BOUNDS.rounds),
    rating: word(RATINGS),
    aboard: amount,
  }).partial(),
);
