import { messageOf } from "../common/errors";
import { STOCK } from "../content";
import { documentName, MAX_BACKUP_BYTES, readBackup, writeBackup, type Contents } from "../formats";
import { documentIn, type Docket, type Drawer, type Exported, type Spine } from "../storage";
import { takeInDocument } from "./documents";
import { library, refreshKept } from "./kept";
import { takeIn } from "./library";
import { hasServer } from "./lines/server";
import { recall, remember } from "./memory";
import { shelf } from "./shelf";

export type Kind = Contents["kind"];

/** The kind of each thing that was moved, and why any were not. One failure never stops the rest. */
export interface Tally {
  moved: Kind[];
  problems: string[];
}

const newTally = (): Tally => ({ moved: [], problems: [] });

async function counting(tally: Tally, kind: Kind, name: string, work: Promise<unknown>) {
  try {
    await work;
    tally.moved.push(kind);
  } catch (error) {
    tally.problems.push(`"${name}": ${messageOf(error)}`);
  }
}

async function textOf(drawer: Drawer, { id }: Docket): Promise<string> {
  const filed = await drawer.read(id);
  if (!filed) throw new Error("It is no longer kept.");
  return filed.text;
}

/** As it is kept, so that one that can't be read can still be taken out and mended. */
export const exportDocument = async (docket: Docket): Promise<Exported> => ({
  name: docket.name,
  text: await textOf(library.documents, docket),
});

/** The oldest first, so that restoring puts them back in their order. */
export async function backUp(): Promise<{ file: Exported; tally: Tally }> {
  const tally = newTally();
  const files: string[] = [];
  const include = ({ text }: Exported) => files.push(text);
  for (const docket of (await library.documents.list()).reverse())
    await counting(tally, docket.kind, docket.name, exportDocument(docket).then(include));
  for (const { id, name } of (await library.battles()).reverse())
    await counting(tally, "battle", name, library.exportBattle(id).then(include));
  const name = `weathergage backup ${new Date().toISOString().slice(0, 10)}`;
  return { file: { name, text: writeBackup(files) }, tally };
}

export async function restore(file: File): Promise<Tally> {
  const tally = newTally();
  if (file.size > MAX_BACKUP_BYTES)
    return { ...tally, problems: ["The file is larger than a backup can be."] };
  for (const entry of readBackup(await file.text(), STOCK)) {
    if (entry.kind === "refused") tally.problems.push(entry.reason);
    else if (entry.kind === "battle")
      await counting(tally, "battle", entry.record.name, takeIn(entry.record));
    else await counting(tally, entry.kind, documentName(entry), takeInDocument(entry));
  }
  await refreshKept();
  return tally;
}

type Stray = Docket | (Spine & { kind: "battle" });

const copyMark = ({ kind, id, savedAt }: Stray) => `copied/${kind}/${id}/${savedAt}`;

async function inBrowser(): Promise<Stray[]> {
  const [spines, dockets] = await Promise.all([shelf.list(), shelf.documents.list()]);
  return [...spines.map((spine) => ({ ...spine, kind: "battle" as const })), ...dockets];
}

/** What was made in this browser without the server, and that the server doesn't have. */
export async function leftToCopy(): Promise<Stray[]> {
  // A browser that can't store anything has nothing to offer.
  const strays = hasServer ? await inBrowser().catch(() => []) : [];
  return strays.filter((stray) => recall(copyMark(stray)) === undefined);
}

async function copy(stray: Stray): Promise<string> {
  if (stray.kind === "battle") {
    const opened = await shelf.open(stray.id);
    if (!opened) throw new Error("This browser no longer holds it.");
    return takeIn(opened.game.record);
  }
  const document = documentIn(await textOf(shelf.documents, stray));
  if (document.kind === "unreadable") throw new Error(document.reason);
  return takeInDocument(document);
}

/** The browser keeps its own. */
export async function copyToServer(): Promise<Tally> {
  const tally = newTally();
  for (const stray of (await leftToCopy()).reverse()) {
    const copied = copy(stray).then((id) => remember(copyMark(stray), id));
    await counting(tally, stray.kind, stray.name, copied);
  }
  await refreshKept();
  return tally;
}
