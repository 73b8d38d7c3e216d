import { STOCK } from "../../src/content";
import { battleFrom, type BattleInput } from "../../src/formats";
import { connectTo, gameOf, GM, Table, type Assignment, type Role } from "../../src/table";
import { rethrow, screenOn } from "../support/screens";

/** A table with the GM at it, and room for phones. */
export function gathered(input: object) {
  const table = new Table(gameOf(battleFrom(input as BattleInput, STOCK)), () => Promise.resolve(), rethrow);
  const screen = (role: Role) => screenOn(connectTo(table, role));
  const phone = (device: string) => screen({ kind: "player", device });
  const gm = screen(GM);
  /** The GM says yes to the phone that asked last, if any is waiting. */
  async function allow() {
    const request = table.game.session.seatRequests.at(-1);
    if (request) await gm.ask({ type: "approveSeat", request: request.id });
  }
  return {
    table,
    phone,
    gm,
    allow,
    display: () => screen({ kind: "display" }),
    /** A player who has this character or assignment, and is named for it. */
    async player(
      assignment: string | Partial<Assignment>,
      name = typeof assignment === "string" ? assignment : "guest",
    ) {
      const seated = phone(`${name}-${table.game.session.joined}`);
      await seated.join(name, typeof assignment === "string" ? { character: assignment } : assignment);
      await allow();
      return seated;
    },
    played: () => table.game.record.steps.map(({ command }) => command.type),
  };
}
