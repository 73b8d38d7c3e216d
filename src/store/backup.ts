import { STOCK } from "../content";
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from "../formats";
import type { Exported, Spine } from "../storage";
import { library, refreshKept } from "./kept";
import { takeIn } from "./library";
import { hasServer } from "./lines/server";
import { recall, remember } from "./memory";
import { messageOf } from "./notices";
import { shelf } from "./shelf";

/** How many things were moved, and why any were not. One failure never stops the rest. */
export interface Tally {
  battles: number;
  designs: number;
  problems: string[];
}

const newTally = (): Tally => ({ battles: 0, designs: 0, problems: [] });

async function counting(tally: Tally, kind: "battles" | "designs", name: string, work: Promise<unknown>) {
  try {
    await work;
    tally[kind] += 1;
  } catch (error) {
    tally.problems.push(`"${name}": ${messageOf(error)}`);
  }
}

/** The oldest first, so that restoring puts them back in their order. */
export async function backUp(): Promise<{ file: Exported; tally: Tally }> {
  const designs = (await library.designs()).map(({ design }) => design).reverse();
  const tally = { ...newTally(), designs: designs.length };
  const battles: string[] = [];
  for (const { id, name } of (await library.battles()).reverse())
    await counting(
      tally,
      "battles",
      name,
      library.exportBattle(id).then(({ text }) => battles.push(text)),
    );
  const name = `weathergage backup ${new Date().toISOString().slice(0, 10)}`;
  return { file: { name, text: writeBackup(designs, battles) }, tally };
}

export async function restore(file: File): Promise<Tally> {
  const tally = newTally();
  if (file.size > MAX_BACKUP_BYTES)
    return { ...tally, problems: ["The file is larger than a backup can be."] };
  for (const entry of readBackup(await file.text(), STOCK)) {
    if (entry.kind === "refused") tally.problems.push(entry.reason);
    else if (entry.kind === "battle")
      await counting(tally, "battles", entry.record.name, takeIn(entry.record));
    else await counting(tally, "designs", entry.design.name, library.addDesign(entry.design));
  }
  await refreshKept();
  return tally;
}

const copyMark = ({ id, savedAt }: Spine) => `copied/${id}/${savedAt}`;

/** Battles that were played in this browser without the server, and that the server doesn't have. */
export async function battlesToCopy(): Promise<Spine[]> {
  // A browser that can't store anything has nothing to offer.
  const spines = hasServer ? await shelf.list().catch(() => []) : [];
  return spines.filter((spine) => recall(copyMark(spine)) === undefined);
}

async function copy(spine: Spine): Promise<void> {
  const opened = await shelf.open(spine.id);
  if (!opened) throw new Error("This browser no longer holds it.");
  remember(copyMark(spine), await takeIn(opened.game.record));
}

/** The browser keeps its own. */
export async function copyToServer(): Promise<Tally> {
  const tally = newTally();
  for (const spine of (await battlesToCopy()).reverse())
    await counting(tally, "battles", spine.name, copy(spine));
  await refreshKept();
  return tally;
}
