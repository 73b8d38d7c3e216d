import { withRemark } from "../../../formats";

export const REFIT = / \(refit \d+\)$/;

/** "Brig (refit 2)": the first such name that is free, so that the lab can tell refits apart. */
export function refitName(name: string, taken: string[]): string {
  const stem = name.replace(REFIT, "");
  for (let number = 1; ; number++) {
    const fresh = withRemark(stem, `refit ${number}`);
    if (!taken.includes(fresh)) return fresh;
  }
}
