import { attempt, Refusal, refuse } from "../../engine";
import { mapImages } from "../../formats";
import {
  BIN_MS,
  DAMAGED,
  latestFirst,
  originFrom,
  spineFrom,
  withPictures,
  type Binned,
  type Shelf,
} from "../../storage";
import type { Game } from "../../table";
import { NO_SUCH_BATTLE } from "../../table/wire";
import { Trouble } from "../trouble";
import { promised, texts, type Database } from "./database";
import { sqliteDrawer } from "./drawer";
import { readRows, writeRows } from "./rows";

const STANDING = "battle = (SELECT id FROM battles WHERE id = ? AND removedAt IS NULL)";

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const spineRows = (db: Database, where: string, ...values: string[]) =>
  db
    .rows<{ id: number; spine: string; removedAt: number }>(
      `SELECT id, ${texts("spine")}, removedAt FROM battles WHERE ${where}`,
      ...values,
    )
    .map(({ id, spine, removedAt }) => ({ spine: spineFrom(String(id), parsed(spine)), removedAt }));

const standingSpine = (db: Database, id: string) =>
  spineRows(db, "id = ? AND removedAt IS NULL", id)[0]?.spine;

/** Who has a seat, without reading the whole battle. Throws a `Refusal` if it is damaged. */
export function gatheringIn(db: Database, id: string): Game["gathering"] | undefined {
  const spine = standingSpine(db, id);
  if (!spine) return undefined;
  const [row] = db.rows<{ json: string }>(
    `SELECT ${texts("json")} FROM parts WHERE battle = ? AND name = 'gathering'`,
    id,
  );
  const gathering = row && !spine.damaged ? parsed(row.json) : undefined;
  return (gathering as Game["gathering"] | undefined) ?? refuse(DAMAGED);
}

const imageIn = (db: Database, digest: string): string | undefined =>
  db.rows<{ image: string }>(`SELECT ${texts("image")} FROM images WHERE digest = ?`, digest)[0]?.image;

/** Writes anew each battle of an earlier version, or whose line in the list is damaged. One that can't be read stays. */
function renewBattles(db: Database): void {
  for (const { spine } of spineRows(db, "TRUE").filter(({ spine }) => spine.damaged))
    db.transaction(() => {
      const read = attempt(() => readRows(db, spine.id));
      if (read instanceof Refusal) return;
      const { game, uid, isOld } = read;
      writeRows(db, spine.id, game, { uid, savedAt: spine.savedAt || Date.now() }, isOld ? undefined : game);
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
export function sqliteShelf(db: Database): Shelf {
  eraseRemoved(db, Date.now() - BIN_MS);
  renewBattles(db);
  return {
    list: promised(() =>
      spineRows(db, "removedAt IS NULL")
        .map(({ spine }) => spine)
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
      if (!standingSpine(db, id)) return undefined;
      const { game, uid } = readRows(db, id);
      // A battle is worth more than a picture, so it opens without one that is lost.
      let kept = withPictures(
        game,
        mapImages(game.record.pictures, (digest) => imageIn(db, digest)),
      );
      const save = promised((next: Game) => {
        if (!standingSpine(db, id)) throw new Trouble(NO_SUCH_BATTLE);
        db.transaction(() => writeRows(db, id, next, { uid, savedAt: Date.now() }, kept));
        kept = next;
      });
      return { game: kept, save };
    }),

    read: promised((id) => standingSpine(db, id) && readRows(db, id).game),
    image: promised((digest) => imageIn(db, digest)),

    remove: promised((id) => {
      db.run("UPDATE battles SET removedAt = ? WHERE id = ?", Date.now(), id);
    }),

    restore: promised((id) => {
      db.run("UPDATE battles SET removedAt = NULL WHERE id = ?", id);
    }),

    bin: promised(() => [
      ...spineRows(db, "removedAt IS NOT NULL").map(({ spine: { id, name }, removedAt }): Binned => ({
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
    documents: sqliteDrawer(db),
  };
}

/** A removed battle's keys open nothing. */
export const keyIn = (db: Database, id: string, opens: string): string | undefined =>
  db.rows<{ secret: string }>(
    `SELECT ${texts("secret")} FROM keys WHERE ${STANDING} AND opens = ?`,
    id,
    opens,
  )[0]?.secret;
