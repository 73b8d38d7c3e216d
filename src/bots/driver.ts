// What happens next, in the lab, at a table and for a script.
import { actingShip, isActive, legendIn, type Battle, type Command, type Ship } from "../engine";
import type { Commander } from "./commander";
import { suggestLegendary } from "./legendary";
import type { BotFor } from "./levels";
import { suggest } from "./turn";

/** The people of a ship that is out of the fight have no turn to do their work in. One with no bot is left alone. */
export function wreckAtWork(battle: Battle, botFor: BotFor): { ship: Ship; command: Command } | undefined {
  for (const ship of battle.ships) {
    const bot = isActive(ship) ? undefined : botFor(ship);
    const command = bot && suggest(battle, ship.id, bot)?.command;
    if (command) return { ship, command };
  }
  return undefined;
}

/** A legendary action, a new round, the work aboard a wreck, or else the order of the ship whose turn it is. */
export function nextCommand(battle: Battle, commander: Commander, botFor: BotFor): Command {
  const legend = legendIn(battle);
  const legendary = legend && suggestLegendary(battle, legend.id, botFor(legend));
  if (legendary) return legendary.command;
  const acting = actingShip(battle);
  if (!acting) return { type: "startRound" };
  return wreckAtWork(battle, botFor)?.command ?? commander(battle, acting);
}
