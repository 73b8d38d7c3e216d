import { refuse } from "../../engine";
import type { DataStore } from "../../storage";
import { keepPace, Table } from "../../table";
import { NO_SUCH_BATTLE } from "../../table/wire";
import type { ErrorReporter } from "../errors";

/** Longer than a reload takes. */
const IDLE_MS = 60_000;

/** One screen at a battle. */
export interface Reviewable {
  /** Sends the screen away if its pass is no longer good. */
  review: () => void;
}

interface Room {
  opened: Promise<{ table: Table; stop: () => void }>;
  clients: Set<Reviewable>;
  idle?: NodeJS.Timeout;
}

/** The battles that are being played: one table for each, for as long as anybody is at it. */
export class OpenTables {
  private readonly rooms = new Map<string, Room>();

  constructor(
    private readonly store: DataStore,
    private readonly report: ErrorReporter,
  ) {}

  /** Whether or not this succeeds, the visitor has to `leave`. */
  async enter(battle: string, client: Reviewable): Promise<Table> {
    const room = this.rooms.get(battle) ?? { opened: this.open(battle), clients: new Set() };
    this.rooms.set(battle, room);
    room.clients.add(client);
    clearTimeout(room.idle);
    return (await room.opened).table;
  }

  leave(battle: string, client: Reviewable): void {
    const room = this.rooms.get(battle);
    if (room?.clients.delete(client) && room.clients.size === 0)
      room.idle = setTimeout(() => this.unload(battle), IDLE_MS).unref();
  }

  /** For when a key has changed, or the battle is gone. */
  review(battle: string): void {
    for (const client of this.rooms.get(battle)?.clients ?? []) client.review();
  }

  close(): void {
    for (const battle of this.rooms.keys()) this.unload(battle);
  }

  private async open(battle: string): Room["opened"] {
    try {
      const { game, save } = (await this.store.open(battle)) ?? refuse(NO_SUCH_BATTLE);
      const table = new Table(game, save, this.report);
      return { table, stop: keepPace(table) };
    } catch (error) {
      // The next visitor tries afresh.
      this.rooms.delete(battle);
      throw error;
    }
  }

  private unload(battle: string): void {
    this.rooms.get(battle)?.opened.then(({ stop }) => stop(), this.report);
    this.rooms.delete(battle);
  }
}
