// Every call is parsed here, once, on its way to a table in the page or in the server.
import { z } from "zod";
import { LIMITS, refuse, STATIONS, type Command, type Reroll } from "../engine";
import { BOT_LEVELS, BOT_STYLES, BOUNDS, CONTROLS, LENGTHS, readCommand } from "../formats";
import type { Calls } from "./connection";
import { ENEMY_DETAILS, SESSION_LIMITS } from "./game/session";
import type { Signal } from "./signals";
import type { Request } from "./table";

const id = z.string().max(LENGTHS.name);
const ids = (most: number) => z.array(id).max(most);
const steps = z.int().min(0).max(LIMITS.commands);
const coordinate = z.int().min(-10_000_000).max(10_000_000);
const station = z.enum(STATIONS);
const assignment = z.object({
  ship: id,
  character: id.nullable(),
  stations: z.array(station).max(STATIONS.length),
});

/** A command is read as a file's would be, so that a refusal names the field in the same words. */
const command = z.unknown().transform((given) => readCommand(given));

const order = command.transform((read: Command | Reroll) =>
  read.type === "reroll" ? refuse("A reroll has no preview.") : read,
);

const tasks = z.unknown().transform((given) => {
  const read = readCommand({ type: "work", ship: "any", tasks: given });
  return read.type === "work" ? read.tasks : [];
});

const roll = z.int().min(BOUNDS.roll[0]).max(BOUNDS.roll[1]);

const answers = z
  .array(
    z.object({ key: z.string().max(2000), values: z.array(roll).max(20).nullable(), bonus: roll.optional() }),
  )
  .max(2 * LIMITS.guns * LIMITS.batteries);

const typed = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const request: z.ZodType<Request> = z.discriminatedUnion("type", [
  typed("command", { command }),
  typed("answer", { answers }),
  typed("rollTheRest", { answers }),
  typed("choose", { option: z.string().max(2 * LENGTHS.name) }),
  typed("cancel", {}),
  typed("undo", {}),
  typed("redo", {}),
  typed("proceed", {}),
  typed("closeTurn", {}),
  typed("delegate", { member: z.union([station, z.templateLiteral(["character:", id])]).optional() }),
  typed("pause", { paused: z.boolean() }),
  typed("seat", {
    seating: z.object({ party: id, sharedScreen: z.boolean(), playOn: z.boolean() }).partial(),
  }),
  typed("control", {
    ship: id,
    control: z.enum(CONTROLS).optional(),
    level: z.enum(BOT_LEVELS).optional(),
    style: z.enum(BOT_STYLES).optional(),
  }),
  typed("realDice", { roller: z.object({ ship: id, character: id.optional() }), real: z.boolean() }),
  typed("describe", { name: z.string().optional(), notes: z.string().optional() }),
  typed("seatPlayer", { player: id, assignment }),
  typed("removePlayer", { player: id }),
  typed("approveSeat", { request: id }),
  typed("declineSeat", { request: id.optional() }),
  typed("dismissProposal", { proposal: id }),
  typed("declineProposal", { proposal: id }),
  typed("settings", {
    settings: z
      .object({ crewStation: station, enemyDetail: z.enum(ENEMY_DETAILS), openShips: ids(LIMITS.ships) })
      .partial(),
  }),
  typed("join", { name: id, assignment }),
  typed("rejoin", { player: id }),
  typed("rejoinByName", { name: id }),
  typed("cancelSeatRequest", {}),
  typed("dismissMessage", { text: z.string().max(LENGTHS.prose) }),
  typed("move", { assignment }),
  typed("leave", {}),
  typed("ownDice", { real: z.boolean() }),
  typed("pass", {}),
  typed("withdraw", {}),
  typed("hurry", {}),
  typed("propose", { text: z.string().max(2 * SESSION_LIMITS.proposal) }),
  typed("withdrawProposal", { proposal: id }),
]);

const sketchIn = (move: Command | Reroll) =>
  move.type === "sail" ? move : refuse("Only a move can be sketched.");

const signal: z.ZodType<Signal> = z.discriminatedUnion("type", [
  typed("ping", { at: z.tuple([coordinate, coordinate]) }),
  typed("sketch", {
    move: z.unknown().transform((given) => (given === null ? null : sketchIn(readCommand(given)))),
  }),
]);

const ARGUMENTS: { [Method in keyof Calls]: z.ZodType<Parameters<Calls[Method]>> } = {
  send: z.tuple([z.object({ id: z.string().max(64), epoch: z.int(), turn: id, request })]),
  signal: z.tuple([signal]),
  preview: z.tuple([order]),
  guns: z.tuple([tasks]),
  picture: z.tuple([id.nullable(), z.int().min(0)]),
  lobby: z.tuple([]),
  advice: z.tuple([z.enum([...STATIONS, "crew", "character"])]),
  company: z.tuple([id]),
  chores: z.tuple([id, ids(LIMITS.characters)]),
  log: z.tuple([]),
  timeline: z.tuple([]),
  chronicle: z.tuple([]),
  lookBack: z.tuple([steps]),
  record: z.tuple([steps.optional()]),
};

const METHODS = Object.keys(ARGUMENTS) as (keyof Calls)[];

const call = z.object({ method: z.enum(METHODS), args: z.array(z.unknown()) });

export type Call = z.infer<typeof call>;

const GARBLED = "The table could not make sense of that message.";

/** Throws a `Refusal`. */
export function readCall(message: unknown): Call {
  const { method, args } = call.safeParse(message).data ?? refuse(GARBLED);
  return { method, args: ARGUMENTS[method].safeParse(args).data ?? refuse(GARBLED) };
}
