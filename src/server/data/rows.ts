// One battle's rows in SQLite.
import { refuse } from "../../engine";
import { detached, imagesIn, NO_PICTURES, type Pictures, type Step } from "../../formats";
import {
  allSteps,
  assembled,
  DAMAGED,
  firstChanged,
  headOf,
  NO_SUCH_PICTURE,
  summaryRowOf,
  type Assembled,
  type Origin,
} from "../../storage";
import type { Game } from "../../table";
import { texts, type Database } from "./database";

/** The large parts have rows of their own, since many a save leaves them as they were. Pictures never change. */
function partsOf(game: Game, uid: string) {
  const { record, gathering, ...rest } = headOf(game, uid);
  const { scenario, state, notes, pictures, ...heading } = record;
  return { scenario, state, notes, gathering, rest: { ...rest, heading } };
}

type Parts = ReturnType<typeof partsOf> & { pictures?: Pictures };

const NEEDED = ["scenario", "state", "gathering", "rest"];

/** Throws a `Refusal` if it is damaged. */
export function readRows(db: Database, id: string): Assembled {
  const parts = db.rows<{ name: string; json: string }>(
    `SELECT ${texts("name", "json")} FROM parts WHERE battle = ?`,
    id,
  );
  const steps = db.rows<{ position: number; json: string }>(
    `SELECT position, ${texts("json")} FROM steps WHERE battle = ? ORDER BY position`,
    id,
  );
  const isWhole =
    NEEDED.every((needed) => parts.some(({ name }) => name === needed)) &&
    steps.every(({ position }, index) => position === index);
  if (!isWhole) refuse(DAMAGED);
  return assembled(id, () => {
    const parsed = Object.fromEntries(parts.map(({ name, json }) => [name, JSON.parse(json)]));
    const {
      scenario,
      state,
      notes,
      gathering,
      pictures = NO_PICTURES,
      rest,
    } = { notes: "", ...parsed } as Parts;
    const { heading, ...head } = rest;
    return {
      head: { ...head, gathering, record: { ...heading, scenario, state, notes, pictures } },
      steps: steps.map(({ json }) => JSON.parse(json) as Step),
    };
  });
}

const writePart = (db: Database, id: string, name: string, part: unknown) =>
  db.run("REPLACE INTO parts VALUES (?, ?, ?)", id, name, JSON.stringify(part));

/** Writes what differs from the game that is kept, or else all of it. */
export function writeRows(db: Database, id: string, game: Game, origin: Origin, kept?: Game): void {
  db.run("UPDATE battles SET spine = ? WHERE id = ?", JSON.stringify(summaryRowOf(game, origin)), id);
  const before: Record<string, unknown> = kept ? partsOf(kept, origin.uid) : {};
  for (const [name, part] of Object.entries(partsOf(game, origin.uid)))
    if (part !== before[name]) writePart(db, id, name, part);
  if (!kept) writePictures(db, id, game.record.pictures);
  const steps = allSteps(game);
  const from = firstChanged(steps, kept ? allSteps(kept) : []);
  db.run("DELETE FROM steps WHERE battle = ? AND position >= ?", id, from);
  for (const [index, step] of steps.slice(from).entries())
    db.run("INSERT INTO steps VALUES (?, ?, ?)", id, from + index, JSON.stringify(step));
}

function writePictures(db: Database, id: string, given: Pictures): void {
  const { pictures, images } = detached(given);
  for (const digest of imagesIn(pictures))
    if (db.rows("SELECT 1 FROM images WHERE digest = ?", digest).length === 0)
      db.run("INSERT INTO images VALUES (?, ?)", digest, images.get(digest) ?? refuse(NO_SUCH_PICTURE));
  writePart(db, id, "pictures", pictures);
}
