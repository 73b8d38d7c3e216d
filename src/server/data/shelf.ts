import type { Step } from "../../formats";
import {
  allSteps,
  BIN_MS,
  firstChanged,
  gameFrom,
  headOf,
  spineOf,
  type Shelf,
  type Spine,
} from "../../storage";
import type { Game } from "../../table";
import { NO_SUCH_BATTLE } from "../../wire";
import { Trouble } from "../trouble";
import { promised, type Database } from "./database";
import { sqliteDrawer } from "./drawer";

/** The large parts have rows of their own, since many a save leaves them as they were. */
function partsOf(game: Game) {
  const { record, gathering, ...rest } = headOf(game);
  const { scenario, state, notes, pictures, ...heading } = record;
  return { scenario, state, notes, pictures, gathering, rest: { ...rest, heading } };
}

type Parts = ReturnType<typeof partsOf>;

interface Row {
  id: number;
  json: string;
}

const STANDING = "battle = (SELECT id FROM battles WHERE id = ? AND removedAt IS NULL)";

/** Who has a seat, without reading the whole battle. */
export function gatheringIn(db: Database, id: string): Game["gathering"] | undefined {
  const [row] = db.rows<Row>(`SELECT json FROM parts WHERE ${STANDING} AND name = 'gathering'`, id);
  return row && (JSON.parse(row.json) as Parts["gathering"]);
}

function read(db: Database, id: string): Game | undefined {
  const rows = db.rows<Row & { name: string }>(`SELECT name, json FROM parts WHERE ${STANDING}`, id);
  if (rows.length === 0) return undefined;
  const parts = Object.fromEntries(rows.map(({ name, json }) => [name, JSON.parse(json)])) as Parts;
  const { scenario, state, notes, pictures, gathering } = parts;
  const { heading, ...rest } = parts.rest;
  const steps = db
    .rows<Row>("SELECT json FROM steps WHERE battle = ? ORDER BY position", id)
    .map(({ json }) => JSON.parse(json) as Step);
  return gameFrom({ ...rest, gathering, record: { ...heading, scenario, state, notes, pictures } }, steps);
}

/** Writes what differs from the game that is kept. */
function write(db: Database, id: string, game: Game, kept?: Game): void {
  const { changes } = db.run(
    "UPDATE battles SET spine = ? WHERE id = ? AND removedAt IS NULL",
    JSON.stringify(spineOf(game)),
    id,
  );
  if (changes === 0) throw new Trouble(NO_SUCH_BATTLE);
  const before: Record<string, unknown> = kept ? partsOf(kept) : {};
  for (const [name, part] of Object.entries(partsOf(game))) {
    if (part !== before[name]) db.run("REPLACE INTO parts VALUES (?, ?, ?)", id, name, JSON.stringify(part));
  }
  const steps = allSteps(game);
  const from = firstChanged(steps, kept ? allSteps(kept) : []);
  db.run("DELETE FROM steps WHERE battle = ? AND position >= ?", id, from);
  for (const [index, step] of steps.slice(from).entries())
    db.run("INSERT INTO steps VALUES (?, ?, ?)", id, from + index, JSON.stringify(step));
}

/** Battles and documents in SQLite. The caller sees to it that a battle has one writer. */
export function sqliteShelf(db: Database): Shelf {
  emptyBin(db);
  return {
    list: promised(() =>
      db
        .rows<Row>(
          "SELECT id, spine AS json FROM battles WHERE removedAt IS NULL ORDER BY spine ->> 'savedAt' DESC, id DESC",
        )
        .map(({ id, json }) => ({ ...(JSON.parse(json) as Omit<Spine, "id">), id: String(id) })),
    ),

    add: promised((game) =>
      db.transaction(() => {
        const id = String(db.run("INSERT INTO battles (spine) VALUES ('{}')").lastInsertRowid);
        write(db, id, game);
        return id;
      }),
    ),

    open: promised((id) => {
      let kept = read(db, id);
      const save = promised((game: Game) => {
        db.transaction(() => write(db, id, game, kept));
        kept = game;
      });
      return kept && { game: kept, save };
    }),

    remove: promised((id) => {
      db.run("UPDATE battles SET removedAt = ? WHERE id = ?", Date.now(), id);
    }),

    restore: promised((id) => {
      db.run("UPDATE battles SET removedAt = NULL WHERE id = ?", id);
    }),

    documents: sqliteDrawer(db),
  };
}

function emptyBin(db: Database): void {
  for (const table of ["battles", "documents"])
    db.run(`DELETE FROM ${table} WHERE removedAt < ?`, Date.now() - BIN_MS);
}

/** A removed battle's keys open nothing. */
export const keyIn = (db: Database, id: string, opens: string): string | undefined =>
  db.rows<{ secret: string }>(`SELECT secret FROM keys WHERE ${STANDING} AND opens = ?`, id, opens)[0]
    ?.secret;
