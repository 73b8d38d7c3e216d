import {
  attempt,
  Refusal,
  type Member,
  findShip,
  levelName,
  MANEUVER_NAMES,
  memberName,
  OFFICER_ACTIONS,
  CONDITION_NAMES,
  partName,
  TASKS,
  type Battle,
  type Command,
  type Ship,
  type Shot,
} from "../../engine";
import { hexes, listOf, lowerFirst, upperFirst } from "../log";
import { weaponOf } from "./guns";

/** An order in a few words, for shipmates and the GM. */
export function orderText(battle: Battle, ship: Ship, command: Command | null): string {
  const nameOf = (id: string) => findShip(battle, id)?.name ?? "a ship";
  const shots = (plan: Shot[]) =>
    upperFirst(listOf(plan.map((shot) => `${lowerFirst(weaponOf(ship, shot))} at ${nameOf(shot.target)}`)));
  switch (command?.type) {
    case undefined:
      return "Passes";
    case "sail": {
      const run = command.path.replace(/[PS]/g, "").length;
      const move =
        run === 0
          ? "Comes to a stop"
          : `${command.maneuver ? MANEUVER_NAMES[command.maneuver] : "Sail"}, ${hexes(run)}`;
      const { level = ship.level, hide } = command;
      return `${move}${level === ship.level ? "" : `, to ${levelName(level)}`}${hide ? ", and hide" : ""}`;
    }
    case "hold":
      return "Holds course";
    case "fire":
    case "broadside":
      return shots([command]);
    case "volley":
    case "orderAttack":
      return shots(command.plan ?? []) || OFFICER_ACTIONS.orderAttack.name;
    case "work":
      return upperFirst(listOf([...new Set(command.tasks.map(({ task }) => lowerFirst(TASKS[task].name)))]));
    case "task":
      return TASKS[command.task].name;
    case "demand":
    case "encourage":
    case "motivate":
      return `${OFFICER_ACTIONS[command.type].name}: ${attemptedName(ship, command.who)}`;
    case "taunt":
    case "intoTheTops":
    case "micromanage":
      return `${OFFICER_ACTIONS[command.type].name}: ${nameOf(command.target)}`;
    case "repair":
      return `Repair the ${partName(ship, command.section ?? "hull")}`;
    case "patchUp":
      return `Patch up ${CONDITION_NAMES[command.condition]}`;
    case "speech":
    case "improveTrim":
      return OFFICER_ACTIONS[command.type].name;
    case "cross":
      return `Cross to ${nameOf(command.target)}`;
    default:
      return command?.type === "strike" ? "Strike her colours" : "Flee";
  }
}

/** Whoever it names may have left the ship since. */
function attemptedName(ship: Ship, who: Member): string {
  const name = attempt(() => memberName(ship, who));
  return name instanceof Refusal ? "a shipmate" : name;
}
