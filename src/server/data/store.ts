import { attempt, Refusal, refuse } from "../../engine";
import { digestOf, mapImages } from "../../formats";
import {
  BIN_MS,
  DAMAGED,
  latestFirst,
  originFrom,
  summaryFrom,
  withPictures,
  type Binned,
  type DataStore,
} from "../../storage";
import type { Game } from "../../table";
import { NO_SUCH_BATTLE } from "../../table/wire";
import { ServerError } from "../errors";
import { promised, texts, type Database } from "./database";
import { sqliteDocuments } from "./documents";
import { readRows, writeRows } from "./rows";

const STANDING = "battle = (SELECT id FROM battles WHERE id = ? AND removedAt IS NULL)";

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const summaryRows = (db: Database, where: string, ...values: string[]) =>
  db
    .rows<{ id: number; summary: string; removedAt: number }>(
      `SELECT id, CAST(spine AS BLOB) AS summary, removedAt FROM battles WHERE ${where}`,
      ...values,
    )
    .map(({ id, summary, removedAt }) => ({ summary: summaryFrom(String(id), parsed(summary)), removedAt }));

const standingSummary = (db: Database, id: string) =>
  summaryRows(db, "id = ? AND removedAt IS NULL", id)[0]?.summary;

/** Who has a seat, without reading the whole battle. Throws a `Refusal` if it is damaged. */
export function sessionIn(db: Database, id: string): Game["session"] | undefined {
  const summary = standingSummary(db, id);
  if (!summary) return undefined;
  const [row] = db.rows<{ json: string }>(
    `SELECT ${texts("json")} FROM parts WHERE battle = ? AND name = 'gathering'`,
    id,
  );
  const session = row && !summary.damaged ? parsed(row.json) : undefined;
  return (session as Game["session"] | undefined) ?? refuse(DAMAGED);
}

const imageIn = (db: Database, digest: string): string | undefined =>
  db.rows<{ image: string }>(`SELECT ${texts("image")} FROM images WHERE digest = ?`, digest)[0]?.image;

/** Writes anew each battle of an earlier version, or whose line in the list is damaged. One that can't be read stays. */
function renewBattles(db: Database): void {
  for (const { summary } of summaryRows(db, "TRUE").filter(({ summary }) => summary.damaged))
    db.transaction(() => {
      const read = attempt(() => readRows(db, summary.id));
      if (read instanceof Refusal) return;
      const { game, uid, isOld } = read;
      writeRows(
        db,
        summary.id,
        game,
        { uid, savedAt: summary.savedAt || Date.now() },
        isOld ? undefined : game,
      );
    });
}

/** Erases what was removed by then, and the images that nothing else shows. */
function eraseRemoved(db: Database, by: number): void {
  db.transaction(() => {
    db.run("DELETE FROM documents WHERE removedAt <= ?", by);
    if (db.run("DELETE FROM battles WHERE removedAt <= ?", by).changes === 0) return;
    db.run(`WITH shown AS MATERIALIZED (SELECT json FROM parts WHERE name = 'pictures')
      DELETE FROM images WHERE NOT EXISTS (SELECT 1 FROM shown WHERE instr(json, digest))`);
  });
}

/** Battles and documents in SQLite. The caller sees to it that a battle has one writer. */
export function sqliteStore(db: Database): DataStore {
  eraseRemoved(db, Date.now() - BIN_MS);
  renewBattles(db);
  return {
    list: promised(() =>
      summaryRows(db, "removedAt IS NULL")
        .map(({ summary }) => summary)
        .sort(latestFirst),
    ),

    add: promised((game, origin) =>
      db.transaction(() => {
        const id = String(db.run("INSERT INTO battles (spine) VALUES ('{}')").lastInsertRowid);
        writeRows(db, id, game, originFrom(origin));
        return id;
      }),
    ),

    open: promised((id) => {
      if (!standingSummary(db, id)) return undefined;
      const { game, uid } = readRows(db, id);
      // A battle is worth more than a picture, so it opens without one that is lost.
      let kept = withPictures(
        game,
        mapImages(game.record.pictures, (digest) => imageIn(db, digest)),
      );
      const save = promised((next: Game) => {
        if (!standingSummary(db, id)) throw new ServerError(NO_SUCH_BATTLE);
        db.transaction(() => writeRows(db, id, next, { uid, savedAt: Date.now() }, kept));
        kept = next;
      });
      return { game: kept, save };
    }),

    read: promised((id) => standingSummary(db, id) && readRows(db, id).game),
    image: promised((digest) => imageIn(db, digest)),

    keepImage: promised((image) => {
      db.run("REPLACE INTO images VALUES (?, ?)", digestOf(image), image);
    }),

    remove: promised((id) => {
      db.run("UPDATE battles SET removedAt = ? WHERE id = ?", Date.now(), id);
    }),

    restore: promised((id) => {
      db.run("UPDATE battles SET removedAt = NULL WHERE id = ?", id);
    }),

    bin: promised(() => [
      ...summaryRows(db, "removedAt IS NOT NULL").map(({ summary: { id, name }, removedAt }): Binned => ({
        kind: "battle",
        id,
        name,
        removedAt,
      })),
      ...db.rows<Binned>(
        `SELECT ${texts("id", "kind", "name")}, removedAt FROM documents WHERE removedAt IS NOT NULL`,
      ),
    ]),

    emptyBin: promised(() => eraseRemoved(db, Number.MAX_SAFE_INTEGER)),
    documents: sqliteDocuments(db),
  };
}

/** A removed battle's keys open nothing. */
export const keyIn = (db: Database, id: string, opens: string): string | undefined =>
  db.rows<{ secret: string }>(
    `SELECT ${texts("secret")} FROM keys WHERE ${STANDING} AND opens = ?`,
    id,
    opens,
  )[0]?.secret;
