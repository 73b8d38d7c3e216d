import { z } from "zod";
import {
  CONDITIONS,
  GROUNDS,
  LIMITS,
  LOOKS,
  LOYALTIES,
  MOUNTS,
  PROFICIENCIES,
  SCALES,
  SEVERITIES,
  STATIONS,
  STATUSES,
  type Battle,
  type Character,
  type Design,
  type Ship,
} from "../../engine";
import { BOUNDS } from "../bounds";
import { RATINGS } from "../schema/design";
import { each, list, mirroring } from "../schema/shapes";
import {
  abilities,
  checkedOnce,
  count,
  effect,
  facing,
  formula,
  hex,
  improvisation,
  member,
  placing,
  rules,
  station,
  text,
  wind,
  within,
} from "./parts";

export const rating = z.enum(RATINGS);
export const life = z.enum(["up", "dying", "stable", "dead"]);

const battery = z.object({
  ...each(["id", "name", "damageType"], text),
  ...each(["melee", "heatedShot", "underwater"], z.boolean()),
  ...each(["hp", "load"], count),
  mount: z.enum(MOUNTS),
  guns: within(BOUNDS.guns),
  damage: formula,
  range: within(BOUNDS.range),
  attack: z.int().optional(),
});

const design = mirroring<Design>()(
  z.object({
    name: text,
    kind: z.enum(["ship", "creature"]),
    look: z.enum(LOOKS),
    scale: z.enum(SCALES),
    class: within(BOUNDS.class),
    abilities,
    hull: within(BOUNDS.maximum),
    speed: within(BOUNDS.speed),
    ...each(["ac", "threshold", "oars", "sails", "helm", "cargo", "provisions", "boats"], count),
    crew: z.object({
      ...each(["min", "max", "aboard", "groups"], count),
      rating,
      loyalty: z.enum(LOYALTIES),
    }),
    batteries: list(battery, LIMITS.batteries, "batteries"),
  }),
);

const character = mirroring<Character>()(
  z.object({
    ...each(["id", "name", "home"], text),
    ...each(["hp", "hpLeft", "ac", "proficiency"], count),
    abilities,
    proficient: list(z.enum(PROFICIENCIES)),
    actions: checkedOnce(list(improvisation)),
    life,
    deathSaves: z.object({ successes: count, failures: count }),
    place: z.enum(["aboard", "overboard", "boats"]),
    gun: text.nullable(),
    acted: z.boolean(),
  }),
);

/** The words of state in a ship's random number generator. */
const DICE_STREAM = 4;

const ship = mirroring<Ship>()(
  z.object({
    ...each(["id", "name", "side"], text),
    design: checkedOnce(design),
    at: hex,
    facing,
    way: count,
    run: count,
    hidden: z.boolean(),
    status: z.enum(STATUSES),
    hull: count,
    conditions: list(z.enum(CONDITIONS)),
    exhaustion: within(BOUNDS.exhaustion),
    failures: list(z.object({ system: text, severity: z.enum(SEVERITIES) })),
    sinking: z.object({ roundsLeft: count, began: z.int() }).nullable(),
    materials: count.nullable(),
    crew: z.object({ rating, aboard: count, inBoats: count }),
    characters: list(checkedOnce(character)),
    stations: z.object(each(STATIONS, text)),
    batteries: list(z.object({ id: text, loose: count, fired: count })),
    effects: list(checkedOnce(effect)),
    motivated: list(member),
    spent: z.object({ stations: list(station), opportunityAttack: z.boolean(), orderedBy: text.nullable() }),
    dice: list(z.int(), DICE_STREAM).refine(({ length }) => length === DICE_STREAM),
  }),
).refine(batteriesAgree, "Her batteries are not those of her design.");

function batteriesAgree({ batteries, design }: Ship): boolean {
  return (
    batteries.length === design.batteries.length &&
    batteries.every(({ id }, index) => id === design.batteries[index]?.id)
  );
}

function shipsAgree({ ships, order, turns }: Battle): boolean {
  const ids = new Set(ships.map(({ id }) => id));
  return ids.size === ships.length && [...order, ...turns].every((entry) => ids.has(entry.ship));
}

export const state = mirroring<Battle>()(
  z.object({
    seed: z.int(),
    rules: checkedOnce(rules),
    wind,
    terrain: checkedOnce(z.object(each(GROUNDS, list(hex, Infinity)))),
    ships: list(checkedOnce(ship), LIMITS.ships, "ships"),
    round: count,
    phase: z.enum(["helm", "action", "between"]),
    order: checkedOnce(list(placing)),
    turns: checkedOnce(list(checkedOnce(z.object({ ship: text, phase: z.enum(["helm", "action"]) })))),
  }),
).refine(shipsAgree, "The ships are not those in the order of play.");
