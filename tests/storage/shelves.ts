import { Database } from "../../src/server/data/database";
import { sqliteShelf } from "../../src/server/data/shelf";
import { browserShelf } from "../../src/storage";

let places = 0;

/** Each makes an empty place, and gives the function that opens the shelf there. */
export const SHELVES = {
  IndexedDB() {
    const name = `shelf ${++places}`;
    return () => browserShelf(name);
  },
  SQLite() {
    const db = new Database(":memory:");
    return () => sqliteShelf(db);
  },
};
