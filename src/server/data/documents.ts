import type { DocumentSummary, DocumentStore, StoredDocument } from "../../storage";
import { promised, texts, type Database } from "./database";

const SUMMARY = `${texts("id", "kind", "name")}, savedAt, revision`;

/** Documents in SQLite. */
export const sqliteDocuments = (db: Database): DocumentStore => ({
  list: promised(() =>
    db.rows<DocumentSummary>(
      `SELECT ${SUMMARY} FROM documents WHERE removedAt IS NULL ORDER BY documents.id DESC`,
    ),
  ),

  read: promised(
    (id) =>
      db.rows<StoredDocument>(
        `SELECT ${SUMMARY}, ${texts("text")} FROM documents WHERE documents.id = ?`,
        id,
      )[0] ?? null,
  ),

  add: promised(({ kind, name, text }, savedAt = Date.now()) => {
    const { lastInsertRowid } = db.run(
      "INSERT INTO documents (kind, name, savedAt, revision, text) VALUES (?, ?, ?, 0, ?)",
      kind,
      name,
      savedAt,
      text,
    );
    return { id: String(lastInsertRowid), kind, name, savedAt, revision: 0 };
  }),

  replace: promised((id, revision, { kind, name, text }) => {
    const savedAt = Date.now();
    const { changes } = db.run(
      `UPDATE documents SET kind = ?, name = ?, savedAt = ?, text = ?, revision = revision + 1, removedAt = NULL
       WHERE id = ? AND revision = ?`,
      kind,
      name,
      savedAt,
      text,
      id,
      revision,
    );
    return changes === 0 ? null : { id, kind, name, savedAt, revision: revision + 1 };
  }),

  remove: promised((id) => {
    db.run("UPDATE documents SET removedAt = ? WHERE id = ?", Date.now(), id);
  }),

  restore: promised((id) => {
    db.run("UPDATE documents SET removedAt = NULL WHERE id = ?", id);
  }),
});
