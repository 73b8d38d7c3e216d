import { z } from "zod";
import {
  ARCS,
  CONDITIONS,
  D20_PURPOSES,
  DECK_OUTCOMES,
  FIRE_CAUSES,
  MANEUVERS,
  OFFICER_ACTION_NAMES,
  MOORINGS,
  SEVERITIES,
  STATUSES,
  TASK_NAMES,
  TOTAL_PURPOSES,
  TRIMS,
  type BattleEvent,
} from "../..";
import { each, list, mirroring } from "../shapes";
import {
  batteryKey,
  bonuses,
  breeze,
  dice,
  effect,
  facing,
  hex,
  level,
  objective,
  placing,
  ruleChanges,
  section,
  station,
  text,
  weather,
} from "./parts";
import { loyalty, rating } from "./design";
import { life } from "./state";

const number = z.number();
const truth = z.boolean();
const maybeText = text.optional();

const battleFact = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const shipFact = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ship: text, hiddenBy: maybeText, ...shape });

const person = z.object({ id: text, name: text });
const roll = { label: text, faces: list(number), bonuses };
const blow = {
  ...each(["dealt", "scaled", "taken"], number),
  ...each(["immune", "ratio", "felt"], number.optional()),
  damageType: maybeText,
  by: maybeText,
};
const trim = z.enum(TRIMS);

const officerAction = z.enum(OFFICER_ACTION_NAMES);

const changes = z
  .object({
    ...each(["name", "side"], text),
    ...each(["hull", "maxHull", "ac", "threshold", "armor", "speed", "way", "sinksIn", "aboard"], number),
    ...each(["cores", "legendary"], number),
    status: z.enum(STATUSES),
    materials: number.nullable(),
    rating,
    ...each(["sails", "helm", "leaks", "floodStage"], number),
    batteries: z.record(text, number),
    crew: list(number),
    loyalty,
    fires: z.partialRecord(section, number),
    trim,
    ...each(["furled", "rowing"], truth),
    mooring: z.enum(MOORINGS).nullable(),
    ...each(["heated", "unloaded"], list(text)),
  })
  .partial();

export const event = mirroring<BattleEvent>()(
  z.discriminatedUnion("type", [
    shipFact("tested", {
      ...roll,
      purpose: z.enum(D20_PURPOSES),
      name: text,
      kept: number,
      advantages: list(text),
      disadvantages: list(text),
      total: number,
      against: z
        .object({ kind: z.enum(["DC", "AC"]), value: number, raisedBy: bonuses.optional() })
        .optional(),
      success: truth.optional(),
      typed: truth,
    }),
    shipFact("rolled", {
      ...roll,
      purpose: z.enum(TOTAL_PURPOSES),
      dice,
      rolled: number,
      total: number,
      how: z.enum(["seeded", "typed", "maximum"]),
    }),
    shipFact("failedUnsteered", { label: text }),
    shipFact("moved", {
      how: z.enum(["sail", "hold", "pushed", "placed"]),
      hexes: number,
      track: list(z.object({ at: hex, facing })),
      rowed: truth.optional(),
    }),
    shipFact("levelChanged", { how: z.enum(["steered", "failed", "fell"]), from: level, level }),
    shipFact("vanished", {}),
    shipFact("legendary", { used: truth, left: number }),
    shipFact("trimLost", { trim }),
    shipFact("maneuvered", { maneuver: z.enum(MANEUVERS), success: truth, target: maybeText }),
    shipFact("fired", {
      how: z.enum(["gun", "broadside", "opportunity", "improvised", "closeQuarters"]),
      weapon: text,
      target: text,
      aim: maybeText,
      guns: number,
      arc: z.enum(ARCS).optional(),
      result: z.enum(["miss", "hit", "critical"]),
      gunner: person.optional(),
    }),
    shipFact("acted", {
      action: officerAction,
      station,
      name: text,
      success: truth,
      on: maybeText,
      target: maybeText,
    }),
    shipFact("damaged", { hull: number, ...blow }),
    shipFact("wounded", { character: person, hp: number, ...blow }),
    shipFact("sectionDamaged", { name: text, left: number, ...blow }),
    shipFact("groupHurt", { group: number, hp: number, belowDecks: truth, ...blow }),
    shipFact("sectionMended", { name: text, amount: number, left: number }),
    shipFact("groupHealed", { group: number, amount: number, hp: number }),
    shipFact("worked", {
      task: z.enum(TASK_NAMES),
      success: truth,
      group: number.optional(),
      names: list(text).optional(),
      on: maybeText,
      target: maybeText,
    }),
    shipFact("hazard", { hazard: z.enum(["line", "boom", "sailor"]) }),
    shipFact("loyaltyChanged", { loyalty }),
    shipFact("burned", { name: text, intensity: number }),
    shipFact("fireChanged", { name: text, from: number, to: number, cause: z.enum(FIRE_CAUSES) }),
    shipFact("fireHeld", { name: text }),
    shipFact("floodChanged", {
      change: z.enum(["sprung", "stopped", "rose", "fell"]),
      leaks: number,
      stage: number,
    }),
    shipFact("grappleChanged", { target: text, on: truth }),
    shipFact("boarded", { group: number, target: text }),
    shipFact("groupLost", { group: number }),
    shipFact("groupEdited", { group: number }),
    shipFact("deckFought", { outcome: z.enum(DECK_OUTCOMES) }),
    shipFact("mended", { amount: number, hull: number }),
    shipFact("healed", { character: person, amount: number, hp: number }),
    shipFact("lifeChanged", { character: person, life }),
    shipFact("conditionChanged", { condition: z.enum(CONDITIONS), on: truth, battery: maybeText }),
    shipFact("splintered", {}),
    shipFact("statusChanged", { status: z.enum(STATUSES) }),
    shipFact("settled", { roundsLeft: number }),
    shipFact("exhaustionChanged", { level: number }),
    shipFact("failureChanged", { system: text, severity: z.enum([...SEVERITIES, "none"]) }),
    shipFact("effectAdded", { effect, on: maybeText }),
    shipFact("effectRemoved", { name: text }),
    shipFact("posted", {
      name: text,
      post: z.union([station, batteryKey, z.enum(["none", "vacated"])]),
      where: text,
    }),
    shipFact("crossed", { character: person, target: text, success: truth }),
    shipFact("tookToBoats", { saved: number, left: number }),
    shipFact("hiddenChanged", { hidden: truth }),
    shipFact("joined", {}),
    shipFact("arrived", {}),
    shipFact("removed", { name: text, side: text }),
    shipFact("edited", { changes }),
    shipFact("characterChanged", { character: person, change: z.enum(["added", "edited", "removed"]) }),
    shipFact("turnEnded", {}),
    battleFact("roundStarted", { round: number }),
    battleFact("ordered", { order: list(placing.extend({ name: maybeText, hiddenBy: maybeText })) }),
    battleFact("roundEnded", { round: number }),
    battleFact("improvised", { action: text, name: maybeText, hiddenBy: maybeText }),
    battleFact("windChanged", { wind: breeze, level: level.optional() }),
    battleFact("weatherChanged", { weather }),
    battleFact("rulesChanged", { rules: ruleChanges }),
    battleFact("rerolled", {}),
    battleFact("decided", { winner: text.nullable(), objective: objective.optional() }),
  ]),
);
