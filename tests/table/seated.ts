import { STOCK } from "../../src/content";
import type { Command, Reroll } from "../../src/engine";
import { battleFrom, type BattleInput } from "../../src/formats";
import { connectTo, gameOf, GM, Table, type Game, type Request, type Update } from "../../src/table";
import { rethrow } from "../support/screens";

/** A table with one screen at it, and a list of what was saved. */
export function seated(input: object, save: (game: Game) => Promise<void> = () => Promise.resolve()) {
  const table = new Table(gameOf(battleFrom(input as BattleInput, STOCK)), save, rethrow);
  const connection = connectTo(table, GM);
  const updates: Update[] = [];
  connection.watch((news) => news.type === "update" && updates.push(news));
  const view = () => (updates.at(-1) as Update).view;

  let sent = 0;
  const envelope = (request: Request) => ({
    id: String(++sent),
    epoch: view().epoch,
    turn: view().turnKey,
    request,
  });
  async function ask(request: Request) {
    const reply = await connection.send(envelope(request));
    if (!reply.done) throw new Error(reply.reason);
  }
  return {
    table,
    connection,
    updates,
    view,
    envelope,
    ask,
    order: (command: Command | Reroll) => ask({ type: "command", command }),
    /** Plays automatic steps as a screen would, until a person is wanted. */
    async settle() {
      while (view().automatic) await ask({ type: "proceed" });
    },
  };
}
