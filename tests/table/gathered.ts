import { STOCK } from "../../src/content";
import { battleFrom, type BattleInput } from "../../src/formats";
import { connectTo, gameOf, GM, Table, type Berth, type Role } from "../../src/table";
import { rethrow, screenOn } from "../support/screens";

/** A table with the GM at it, and room for phones. */
export function gathered(input: object) {
  const table = new Table(gameOf(battleFrom(input as BattleInput, STOCK)), () => Promise.resolve(), rethrow);
  const screen = (role: Role) => screenOn(connectTo(table, role));
  const phone = (device: string) => screen({ kind: "player", device });
  return {
    ...{ table, phone, gm: screen(GM) },
    display: () => screen({ kind: "display" }),
    /** A player who has this character or berth, and is named for it. */
    async player(berth: string | Partial<Berth>, name = typeof berth === "string" ? berth : "guest") {
      const seated = phone(`${name}-${table.game.gathering.joined}`);
      await seated.join(name, typeof berth === "string" ? { character: berth } : berth);
      return seated;
    },
    played: () => table.game.record.steps.map(({ command }) => command.type),
  };
}
