// A document is kept as the text of its file, so that what is kept can always be exported, readable or not.
import { STOCK } from "../content";
import { refuse } from "../engine";
import {
  documentName,
  faultText,
  readFile,
  renamedDocument,
  withRemark,
  writeDocument,
  type AnyDocument,
  type DocumentKind,
} from "../formats";

export interface Filing {
  kind: DocumentKind;
  name: string;
  text: string;
}

/** Enough of a kept document to list it, and to tell whether it has changed. */
export interface Docket extends Omit<Filing, "text"> {
  id: string;
  savedAt: number;
  revision: number;
}

export type Filed = Docket & Filing;

/** Where documents of every kind are kept. No id is ever used twice. */
export interface Drawer {
  /** The latest added first. */
  list(): Promise<Docket[]>;
  /** It finds a removed one too. */
  read(id: string): Promise<Filed | null>;
  add(filing: Filing, savedAt?: number): Promise<Docket>;
  /** Writes nothing and gives `null` unless the document is still at that revision. It brings back a removed one. */
  replace(id: string, revision: number, filing: Filing): Promise<Docket | null>;
  /** For `BIN_MS` it can be restored. */
  remove(id: string): Promise<void>;
  restore(id: string): Promise<void>;
}

export type Unfiled = AnyDocument | { kind: "unreadable"; reason: string };

export function documentIn(text: string): Unfiled {
  const reading = readFile(new TextEncoder().encode(text), STOCK);
  if (reading.kind === "battle") return { kind: "unreadable", reason: "This is a battle." };
  if (reading.kind !== "refused") return reading;
  return { kind: "unreadable", reason: reading.problems.slice(0, 1).map(faultText).join() };
}

/** Throws a `Refusal` for a document that could not be read back. */
export function filingOf(document: AnyDocument): Filing {
  const text = writeDocument(document);
  const read = documentIn(text);
  if (read.kind === "unreadable") refuse(`This can’t be saved. ${read.reason}`);
  return { kind: document.kind, name: documentName(document), text };
}

/** The same document, with a remark after its name. */
export const remarked = (document: AnyDocument, remark: string): AnyDocument =>
  renamedDocument(document, withRemark(documentName(document), remark));

/** As this version would write it. */
function rewritten(text: string): string {
  const document = documentIn(text);
  return document.kind === "unreadable" ? text : writeDocument(document);
}

/** The one among these that says just the same. */
export async function sameIn(drawer: Drawer, among: Docket[], filing: Filing): Promise<Docket | undefined> {
  for (const docket of among.filter(({ kind, name }) => kind === filing.kind && name === filing.name)) {
    const { text = "" } = (await drawer.read(docket.id)) ?? {};
    if (text === filing.text || rewritten(text) === rewritten(filing.text)) return docket;
  }
  return undefined;
}

/** Gives the one that is already kept, if one says just the same. */
export const addOnce = async (drawer: Drawer, filing: Filing): Promise<Docket> =>
  (await sameIn(drawer, await drawer.list(), filing)) ?? drawer.add(filing);

/** Saves over a revision. Whatever another window has saved since then is first set aside as a copy. */
export async function saveOver(
  drawer: Drawer,
  { id, revision }: Pick<Docket, "id" | "revision">,
  filing: Filing,
): Promise<{ docket: Docket; setAside: Docket[] }> {
  const docket = await drawer.replace(id, revision, filing);
  if (docket) return { docket, setAside: [] };
  const theirs = await drawer.read(id);
  if (!theirs) return { docket: await drawer.add(filing), setAside: [] };
  const copies = theirs.text === filing.text ? [] : [await drawer.add(copyOf(theirs))];
  const saved = await saveOver(drawer, theirs, filing);
  return { ...saved, setAside: [...copies, ...saved.setAside] };
}

function copyOf({ kind, name, text }: Filing): Filing {
  const document = documentIn(text);
  return document.kind === "unreadable" ? { kind, name, text } : filingOf(remarked(document, "other window"));
}
