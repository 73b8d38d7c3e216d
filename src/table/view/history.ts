import {
  isOfficerAction,
  OFFICER_ACTIONS,
  type Command,
  type OfficerAction,
  type Reroll,
} from "../../engine";
import type { Step } from "../../formats";
import type { Game } from "../game";
import { entriesOf, seenEvents } from "../log/narrate";
import type { Seat } from "./seat";

const DEEDS: Record<Exclude<(Command | Reroll)["type"], OfficerAction>, string> = {
  startRound: "initiative",
  reroll: "reroll",
  legendary: "legendary action",
  sail: "move",
  hold: "move",
  fire: "shot",
  broadside: "broadside",
  volley: "volley",
  task: "crew work",
  work: "crew work",
  setWeather: "change of weather",
  setGroup: "group edit",
  setGrapple: "grappling lines",
  deckFight: "deck fight",
  takeStation: "change of station",
  cross: "crossing",
  takeToBoats: "boats",
  strike: "surrender",
  flee: "escape",
  endTurn: "turn end",
  improvise: "improvised action",
  damage: "damage",
  heal: "healing",
  setWind: "change of wind",
  setRules: "house rule",
  place: "placing",
  addShip: "new ship",
  removeShip: "removal",
  setHidden: "change of visibility",
  editShip: "edit",
  setCharacter: "character edit",
  removeCharacter: "character's removal",
  setStation: "change of station",
  setCondition: "condition",
  setExhaustion: "exhaustion",
  setFailure: "system failure",
  addModifier: "modifier",
  removeModifier: "lifted modifier",
};

/** Such as "Sea Hawk's broadside". */
export function stepName({ command, events }: Step, { reader, battle }: Seat): string {
  const own = events.filter((event) => "ship" in event && "ship" in command && event.ship === command.ship);
  if (seenEvents(own.length > 0 ? own : events, reader).length === 0) return "the GM's step";
  const deed =
    command.type === "improvise"
      ? command.action.name
      : isOfficerAction(command.type)
        ? OFFICER_ACTIONS[command.type].name
        : DEEDS[command.type];
  if (!("ship" in command) || !command.ship) return deed;
  const by = command.type === "improvise" || command.type === "cross" ? command.by : undefined;
  const doer = battle.ships.flatMap(({ characters }) => characters).find(({ id }) => id === by);
  return `${doer?.name ?? reader.nameOf(command.ship)}'s ${deed}`;
}

/** A point on the timeline: the battle after one more step. */
export interface Moment {
  round: number;
  text: string;
}

export function momentsOf({ record, undone }: Game, seat: Seat): Moment[] {
  let round = 0;
  const moments = [...record.steps, ...undone].map((step) => {
    for (const event of step.events) if (event.type === "roundStarted") round = event.round;
    const entries = entriesOf(step.events, seat.reader).filter(({ kind }) => kind !== "round");
    return { round, text: entries.map(({ text }) => text).join(". ") || stepName(step, seat) };
  });
  return [{ round: 0, text: "Before the battle" }, ...moments];
}
