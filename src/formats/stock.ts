import type { Design } from "../engine";

/** The designs that a file may name by id. */
export interface Stock {
  ids: readonly string[];
  find(id: string): Design | undefined;
}
