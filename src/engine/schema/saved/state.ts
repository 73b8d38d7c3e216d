import { z } from "zod";
import {
  CONDITIONS,
  FIERCEST,
  GROUNDS,
  LIMITS,
  MOORINGS,
  PLACES,
  PROFICIENCIES,
  SEVERITIES,
  STATIONS,
  STATUSES,
  TRIMS,
  type Battle,
  type Character,
  type Ship,
} from "../..";
import { BOUNDS } from "../bounds";
import { each, list, mirroring } from "../shapes";
import { discordInBattle, discordInShip } from "./agreement";
import { design, loyalty, rating } from "./design";
import {
  abilities,
  breeze,
  checkedOnce,
  count,
  effect,
  facing,
  hex,
  improvisation,
  level,
  member,
  objective,
  placing,
  rules,
  section,
  station,
  text,
  weather,
  within,
} from "./parts";

export const life = z.enum(["up", "dying", "stable", "dead"]);

const character = mirroring<Character>()(
  z.object({
    ...each(["id", "name", "home"], text),
    ...each(["hp", "hpLeft", "ac", "proficiency"], count),
    abilities,
    proficient: list(z.enum(PROFICIENCIES)),
    expertise: list(z.enum(PROFICIENCIES)).optional(),
    actions: checkedOnce(list(improvisation)),
    life,
    deathSaves: z.object({ successes: count, failures: count }),
    place: z.enum(["aboard", "overboard", "boats"]),
    gun: text.nullable(),
    acted: z.boolean(),
  }),
);

const group = z.object({
  number: count,
  hp: within(BOUNDS.groupHp),
  place: z.enum(PLACES),
  aboard: text.nullable(),
  ...each(["acted", "cover"], z.boolean()),
});

const batteryState = z.object({
  id: text,
  ...each(["loose", "fired", "hp", "loading", "heated"], count),
  mannedBy: member.nullable(),
  discharged: z.boolean(),
});

/** Refuses a value, once its parts are sound, for the discord that is found among them. */
const agreeing = <T>(schema: z.ZodType<T>, discordIn: (value: T) => string | undefined) =>
  schema.superRefine((value, ctx) => {
    const discord = ctx.issues.length === 0 ? discordIn(value) : undefined;
    if (discord) ctx.addIssue(discord);
  });

/** The words of state in a ship's random number generator. */
const DICE_STREAM = 4;

const ship = mirroring<Ship>()(
  z.object({
    ...each(["id", "name", "side"], text),
    design: checkedOnce(design),
    at: hex,
    facing,
    level,
    way: count,
    run: count,
    hidden: z.boolean(),
    seenIn: count.nullable(),
    legendaryLeft: count,
    status: z.enum(STATUSES),
    hull: count,
    sections: z.object({ sails: count, helm: count }).nullable(),
    fires: list(z.object({ section, intensity: within([1, FIERCEST]) })),
    leaks: list(count),
    floodStage: within(BOUNDS.floodStage),
    trim: z.enum(TRIMS),
    ...each(["furled", "rowed"], z.boolean()),
    rowers: z.enum(["strong", "weak"]).nullable(),
    turnedIn: count.nullable(),
    mooring: z.enum(MOORINGS).nullable(),
    grapples: list(text),
    boatOf: text.nullable(),
    conditions: list(z.enum(CONDITIONS)),
    exhaustion: within(BOUNDS.exhaustion),
    failures: list(z.object({ system: text, severity: z.enum(SEVERITIES) })),
    sinking: z
      .object({ roundsLeft: count, began: z.int(), yielded: z.enum(["struck", "captured"]).optional() })
      .nullable(),
    materials: count.nullable(),
    crew: z.object({ rating, loyalty, ...each(["aboard", "inBoats", "lost", "seatsAway"], count) }),
    groups: list(group),
    characters: list(checkedOnce(character)),
    stations: z.object(each(STATIONS, text)),
    batteries: list(batteryState),
    effects: list(checkedOnce(effect)),
    motivated: list(member),
    spent: z.object({ stations: list(station), opportunityAttack: z.boolean(), orderedBy: text.nullable() }),
    dice: list(z.int(), DICE_STREAM).refine(({ length }) => length === DICE_STREAM),
  }),
);

const turn = z.object({ ship: text, phase: z.enum(["helm", "action", "turn"]), character: text.optional() });

const soundShip = checkedOnce(agreeing(ship, discordInShip));
const windShift = breeze.partial().extend({ round: count, level: within([0, BOUNDS.aloft[1]]).optional() });

const battle = mirroring<Battle>()(
  z.object({
    seed: z.int(),
    rules: checkedOnce(rules),
    wind: breeze.extend({ aloft: list(breeze.extend({ level: within(BOUNDS.aloft) })).optional() }),
    weather: checkedOnce(weather),
    terrain: checkedOnce(z.object(each(GROUNDS, list(hex, Infinity)))),
    ships: list(soundShip, LIMITS.ships, "ships"),
    round: count,
    phase: z.enum(["helm", "action", "turn", "between"]),
    order: checkedOnce(list(placing)),
    turns: checkedOnce(list(checkedOnce(turn))),
    openings: list(text),
    objectives: list(objective, LIMITS.objectives, "objectives"),
    attained: objective.nullable(),
    reinforcements: list(z.object({ round: count, ship: soundShip }), LIMITS.ships, "ships"),
    windShifts: list(windShift, LIMITS.windShifts, "shifts of wind"),
  }),
);

export const state = agreeing(battle, discordInBattle);
