import { count, hexes, listOf, lowerFirst, upperFirst } from "../../common/words";
import {
  attempt,
  CRITICALS,
  findShip,
  isOfficerAction,
  levelName,
  MANEUVER_NAMES,
  memberName,
  OFFICER_ACTIONS,
  partName,
  Refusal,
  TASKS,
  victimAt,
  victimName,
  type Aim,
  type Battle,
  type Command,
  type CommandOf,
  type Member,
  type OfficerAction,
  type Ship,
  type Shot,
  type Task,
} from "../../engine";
import type { Duty } from "../game/session";
import type { Opportunity } from "../seats/posts";
import { weaponOf } from "../menus/guns";

type Aimed = { [Action in OfficerAction]: (command: CommandOf<Action>, words: Words) => string };

interface Words {
  ship: Ship;
  nameOf: (ship: string) => string;
  shots: (plan: Shot[]) => string;
}

const named = ({ type }: { type: OfficerAction }) => OFFICER_ACTIONS[type].name;
const atAShipmate = (command: { type: OfficerAction; who: Member }, { ship }: Words) =>
  `${named(command)}: ${attemptedName(ship, command.who)}`;
const atAShip = (command: { type: OfficerAction; target: string }, { nameOf }: Words) =>
  `${named(command)}: ${nameOf(command.target)}`;

const OFFICERS_ORDERS: Aimed = {
  orderAttack: (command, { shots }) => shots(command.plan ?? []) || named(command),
  demand: atAShipmate,
  encourage: atAShipmate,
  motivate: atAShipmate,
  taunt: atAShip,
  intoTheTops: atAShip,
  micromanage: atAShip,
  speech: named,
  improveTrim: named,
  repair: ({ section = "hull" }, { ship }) => `Repair the ${partName(ship, section)}`,
  patchUp: ({ condition }) => `Patch up ${CRITICALS[condition].name}`,
};

function sailText(ship: Ship, { path, maneuver, level = ship.level, hide }: CommandOf<"sail">): string {
  const run = path.replace(/[PS]/g, "").length;
  const move =
    run === 0 ? "Comes to a stop" : `${maneuver ? MANEUVER_NAMES[maneuver] : "Sail"}, ${hexes(run)}`;
  return `${move}${level === ship.level ? "" : `, to ${levelName(level)}`}${hide ? ", and hide" : ""}`;
}

/** Such as "Marrow’s sails". The ship, or what was aimed at, may have gone since. */
function targetText(battle: Battle, id: string, aim?: Aim): string {
  const target = findShip(battle, id);
  if (!target) return "a ship";
  const victim = attempt(() => victimAt(target, aim));
  if (victim instanceof Refusal) return target.name;
  const part = victimName(victim);
  return victim.character?.name ?? (part ? `${target.name}’s ${part}` : target.name);
}

function shotText(battle: Battle, ship: Ship, shot: Shot): string {
  const guns = shot.type === "fire" && shot.guns !== undefined ? ` (${count(shot.guns, "gun")})` : "";
  return `${lowerFirst(weaponOf(ship, shot))}${guns} at ${targetText(battle, shot.target, shot.aim)}`;
}

function taskText(battle: Battle, ship: Ship, { task, target, aim, section }: Task): string {
  const object = target === undefined ? section && partName(ship, section) : targetText(battle, target, aim);
  return `${lowerFirst(TASKS[task].name)}${object ? ` (${object})` : ""}`;
}

const PASSING: Partial<Record<Duty, string>> = { masterGunner: "Holds fire", crew: "Stands by" };

/** A player's order in a few words, for shipmates and the GM. */
export function orderText(battle: Battle, { ship, duty }: Opportunity, command: Command | null): string {
  const nameOf = (id: string) => targetText(battle, id);
  const shots = (plan: Shot[]) => upperFirst(listOf(plan.map((shot) => shotText(battle, ship, shot))));
  const tasks = (all: Task[]) => upperFirst(listOf(new Set(all.map((task) => taskText(battle, ship, task)))));
  if (!command) return PASSING[duty] ?? "Passes";
  if (isOfficerAction(command.type)) {
    // The table pairs each action with its own command, which the compiler can't follow through a union.
    const text = OFFICERS_ORDERS[command.type] as (command: Command, words: Words) => string;
    return text(command, { ship, nameOf, shots });
  }
  switch (command.type) {
    case "sail":
      return sailText(ship, command);
    case "hold":
      return "Holds course";
    case "fire":
    case "broadside":
      return shots([command]);
    case "volley":
      return shots(command.plan);
    case "work":
      return tasks(command.tasks);
    case "task":
      return tasks([command]);
    case "cross":
      return `${command.target === command.ship ? "Climb aboard" : "Cross to"} ${nameOf(command.target)}`;
    case "strike":
      return "Strike her colours";
    case "flee":
      return "Flee";
    default:
      return "Has an order ready";
  }
}

/** Whoever it names may have left the ship since. */
function attemptedName(ship: Ship, who: Member): string {
  const name = attempt(() => memberName(ship, who));
  return name instanceof Refusal ? "a shipmate" : name;
}
