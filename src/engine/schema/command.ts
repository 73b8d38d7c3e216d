import { z } from "zod";
import {
  ARCS,
  DECK_OUTCOMES,
  MANEUVERS,
  PLACES,
  refuse,
  SCALES,
  SEVERITIES,
  STATIONS,
  type Command,
  type Reroll,
} from "..";
import { BOUNDS, LENGTHS } from "./bounds";
import { shown } from "./problems";
import type { Stock } from "./stock";
import { character } from "./character";
import { holder } from "./ids";
import { improvisation, modifier } from "./improvisation";
import { aMatch, aWord, either } from "./outline";
import { parsePart } from "./parse";
import { ruleChanges } from "./rules";
import { scriptFields } from "./script";
import { fields, list, mirroring, present, tagged } from "./shapes";
import { joiningShip } from "./ship";
import { condition, shipChanges } from "./state";
import { aim, fighter, gunAim, member, post, section } from "./targets";
import { taskFields, taskOf, tasks } from "./task";
import { damageType, facing, flag, hex, name, reading, readText, whole, word } from "./values";
import { weatherChanges, windChanges } from "./weather";

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  fields({ type: z.literal(type), ...shape, ...scriptFields });

const path = reading(aMatch("^[FPS]*$"), (value) => {
  const steps = readText(value, LENGTHS.path).replace(/[\s,]/g, "").toUpperCase();
  const stray = /[^FPS]/u.exec(steps)?.[0];
  if (stray)
    refuse(`${shown(stray)} is not a step. Use F for forward, P to turn to port and S to starboard.`);
  return steps;
});

const ship = name;
const amount = whole(BOUNDS.amount);
const group = whole(BOUNDS.group);
const level = whole(BOUNDS.level).optional();
const aimed = { target: name, aim: gunAim.optional() };
const fire = {
  battery: name,
  ...aimed,
  guns: whole(BOUNDS.guns).optional(),
  by: name.optional(),
  group: group.optional(),
};
const broadside = { arc: word(ARCS), ...aimed };

const plan = list(
  tagged("type", [
    fields({ type: z.literal("fire"), ...fire }),
    fields({ type: z.literal("broadside"), ...broadside }),
  ]),
);

const deeds = tagged("type", [
  fields({ type: z.literal("fire"), battery: name, ...aimed }),
  fields({ type: z.literal("move") }),
  fields({ type: z.literal("task"), ...taskFields }).transform(taskOf),
  fields({ type: z.literal("pass") }),
]);

/** One that needs no particulars can be just its name. */
const deed = present<z.input<typeof deeds> | "move" | "pass">((of) =>
  either(aWord(["move", "pass"]), of(deeds)),
).transform((value, ctx) => parsePart(deeds, typeof value === "string" ? { type: value } : value, ctx));

const ORDERS = [
  command("sail", { ship, path, maneuver: word(MANEUVERS).optional(), level, hide: flag.optional() }),
  command("hold", { ship }),
  command("fire", { ship, ...fire }),
  command("broadside", { ship, ...broadside }),
  command("task", { ship, ...taskFields }).transform(taskOf),
  command("work", { ship, tasks }),
  command("volley", { ship, tasks: tasks.optional(), plan }),
  command("orderAttack", { ship, tasks: tasks.optional(), plan: plan.optional() }),
  command("micromanage", { ship, battery: name, ...aimed }),
  command("demand", { ship, who: member }),
  command("encourage", { ship, who: member }),
  command("motivate", { ship, who: member }),
  command("taunt", { ship, target: name }),
  command("speech", { ship }),
  command("improveTrim", { ship }),
  command("intoTheTops", { ship, target: name }),
  command("repair", { ship, section: section.optional() }),
  command("patchUp", { ship, condition, battery: name.optional() }),
  command("takeStation", { ship, station: post, by: holder }),
  command("cross", { ship, by: name, target: name }),
  command("legendary", { ship, deed }),
  command("takeToBoats", { ship }),
  command("strike", { ship }),
  command("flee", { ship }),
  command("endTurn", { ship }),
] as const;

const points = { ship, amount, scale: word(SCALES).optional(), aim: aim.optional() };

const EDITS = [
  command("startRound", {}),
  command("improvise", {
    ship: ship.optional(),
    by: name.optional(),
    action: improvisation,
    targets: list(fields({ ship, aim: aim.optional() })).default([]),
    save: flag.optional(),
  }),
  command("damage", { ...points, damageType: damageType.optional(), area: flag.optional() }),
  command("heal", { ...points, revive: flag.optional() }),
  command("setWind", windChanges),
  command("setWeather", weatherChanges),
  command("setRules", { rules: ruleChanges }),
  command("place", { ship, at: hex, facing: facing.optional(), level }),
  command("removeShip", { ship }),
  command("setHidden", { ship, hidden: flag.default(true) }),
  command("editShip", { ship, changes: shipChanges }),
  command("setCharacter", { ship, character, hpLeft: amount.optional(), station: post.optional() }),
  command("removeCharacter", { ship, character: name }),
  command("setStation", { ship, station: word(STATIONS), holder }),
  command("setCondition", { ship, condition, on: flag.default(true), battery: name.optional() }),
  command("setGroup", {
    ship,
    group,
    place: word(PLACES).optional(),
    aboard: ship.optional(),
    acted: flag.optional(),
  }),
  command("setGrapple", { ship, target: name, on: flag.default(true) }),
  command("deckFight", {
    ship,
    outcome: word(DECK_OUTCOMES),
    survivors: list(fields({ ship, who: fighter, hp: amount })).optional(),
  }),
  command("setExhaustion", { ship, level: whole(BOUNDS.exhaustion) }),
  command("setFailure", { ship, system: name, severity: word([...SEVERITIES, "none"]) }),
  command("addModifier", { ship, modifier, who: member.optional() }),
  command("removeModifier", { ship, name, who: member.optional() }),
  command("reroll", {}),
] as const;

export const commandIn = (stock: Stock) =>
  mirroring<Command | Reroll>()(
    tagged("type", [...ORDERS, ...EDITS, command("addShip", { setup: joiningShip(stock) })]),
  );

export type CommandInput = z.input<ReturnType<typeof commandIn>>;
