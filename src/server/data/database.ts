import Sqlite from "libsql";
import { Trouble } from "../trouble";
import { onDisk } from "./disk";

/** Each takes the schema one version further. Add to the list, and never change what is on it. */
const MIGRATIONS = [
  `CREATE TABLE battles (id INTEGER PRIMARY KEY AUTOINCREMENT, spine TEXT NOT NULL, removedAt INTEGER) STRICT;
   CREATE TABLE parts (
     battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
     name TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (battle, name)) STRICT;
   CREATE TABLE steps (
     battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
     position INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (battle, position)) STRICT;
   CREATE TABLE keys (
     battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
     opens TEXT NOT NULL, secret TEXT NOT NULL, PRIMARY KEY (battle, opens)) STRICT;
   CREATE TABLE documents (
     id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, name TEXT NOT NULL,
     savedAt INTEGER NOT NULL, revision INTEGER NOT NULL, removedAt INTEGER, text TEXT NOT NULL) STRICT;
   CREATE TABLE times (name TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT;`,
];

type Value = string | number;

/** SQLite answers at once, but a shelf may not. */
export const promised =
  <Args extends unknown[], Result>(work: (...args: Args) => Result) =>
  (...args: Args) =>
    new Promise<Result>((resolve) => resolve(work(...args)));

/** One SQLite file, locked against every other process for as long as it is open. */
export class Database {
  private readonly sqlite: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement<[Value[]]>>();

  constructor(file: string) {
    this.sqlite = new Sqlite(file);
    this.sqlite.exec("PRAGMA locking_mode = EXCLUSIVE");
    const version = this.rows<{ user_version: number }>("PRAGMA user_version")[0]?.user_version ?? 0;
    if (version > MIGRATIONS.length)
      throw new Trouble(
        "A newer Weather Gage has written to it. Update this one, or choose a folder with --data.",
      );
    // A commit returns only once it is on the disk itself, which on macOS takes `fullfsync`.
    this.sqlite.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    );
    this.transaction(() => {
      for (const migration of MIGRATIONS.slice(version)) this.sqlite.exec(migration);
      if (version < MIGRATIONS.length) this.sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return onDisk(() => this.prepared(sql).all(values) as Row[]);
  }

  run(sql: string, ...values: Value[]): Sqlite.RunResult {
    return onDisk(() => this.prepared(sql).run(values));
  }

  /** The library's own would hide a full disk behind the failure of a rollback that SQLite has already made. */
  transaction<Result>(work: () => Result): Result {
    return onDisk(() => {
      this.sqlite.exec("BEGIN EXCLUSIVE");
      try {
        const result = work();
        this.sqlite.exec("COMMIT");
        return result;
      } finally {
        if (this.sqlite.inTransaction) this.sqlite.exec("ROLLBACK");
      }
    });
  }

  /** Leaves one whole file. The library would keep the lock until its statements were collected. */
  close(): void {
    onDisk(() =>
      this.sqlite.exec("PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT 1 FROM times"),
    );
    this.sqlite.close();
  }

  private prepared(sql: string): Sqlite.Statement<[Value[]]> {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare<[Value[]]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
