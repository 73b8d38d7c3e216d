// Taking everything out of a library.
import { messageOf } from "../common/errors";
import { refuse } from "../engine";
import {
  ImageLedger,
  imagesIn,
  isDigest,
  mapImages,
  picturesIn,
  showing,
  writeBackup,
  writeEntry,
  type Contents,
  type BackupEntry,
  type Pictures,
} from "../formats";
import { documentIn, type DocumentSummary } from "./documents";
import type { Library } from "./library";
import type { BattleSummary } from "./store";

/** The kind of each thing that was moved or was there already, and why any were not. One failure never stops the rest. */
export interface TransferTally {
  moved: Contents["kind"][];
  present: Contents["kind"][];
  problems: string[];
}

export const newTally = (): TransferTally => ({ moved: [], present: [], problems: [] });

export type Listed = DocumentSummary | (BattleSummary & { kind: "battle" });

/** The oldest first, so that restoring keeps their order, and battles before the campaigns that refer to them. */
export async function everythingIn(library: Library): Promise<Listed[]> {
  const [summaries, documentSummaries] = await Promise.all([library.battles(), library.documents.list()]);
  return [
    ...documentSummaries,
    ...summaries.map((summary) => ({ ...summary, kind: "battle" as const })),
  ].reverse();
}

/** A battle's pictures come as digests. A document that can't be read comes as its text. */
export async function entryFor(
  library: Library,
  listed: Listed,
): Promise<BackupEntry | { text: string; reason: string }> {
  const { id, savedAt } = listed;
  if (listed.kind === "battle")
    return { uid: listed.uid, savedAt, contents: { kind: "battle", record: await library.readBattle(id) } };
  const { text } = (await library.documents.read(id)) ?? refuse("It is no longer kept.");
  const contents = documentIn(text);
  return contents.kind === "unreadable" ? { text, reason: contents.reason } : { savedAt, contents };
}

/** Puts the image in place of each digest, but for those in `except`. One that is lost is left out. */
export async function withImages(
  library: Library,
  pictures: Pictures,
  except?: ImageLedger,
): Promise<Pictures> {
  const images = new Map<string, string | null>();
  for (const digest of imagesIn(pictures))
    if (isDigest(digest) && !except?.has(digest)) images.set(digest, await library.image(digest));
  return mapImages(pictures, (image) => (images.has(image) ? (images.get(image) ?? undefined) : image));
}

async function* filesOf(library: Library, tally: TransferTally, onProgress: (share: number) => void) {
  const everything = await everythingIn(library);
  const written = new ImageLedger();
  for (const [index, listed] of everything.entries()) {
    try {
      const entry = await entryFor(library, listed);
      // It goes in as text, so that it spoils no other and can still be taken out and mended.
      if ("text" in entry) yield `${JSON.stringify(entry.text)}\n`;
      else {
        const kept = picturesIn(entry.contents);
        const { pictures, done } = written.handOver(await withImages(library, kept, written));
        if (imagesIn(pictures).length < imagesIn(kept).length)
          tally.problems.push(`"${listed.name}" has lost a picture, which an earlier backup may bring back.`);
        yield writeEntry({ ...entry, contents: showing(entry.contents, pictures) });
        done();
      }
      tally.moved.push(listed.kind);
    } catch (error) {
      tally.problems.push(`"${listed.name}": ${messageOf(error)}`);
    }
    onProgress((index + 1) / everything.length);
  }
}

/** Each file is handed to the browser as it is written, and the browser keeps a large backup on the disk. */
export async function backUp(library: Library, onProgress: (share: number) => void) {
  const tally = newTally();
  const pieces: Blob[] = [];
  for await (const text of writeBackup(filesOf(library, tally, onProgress))) pieces.push(new Blob([text]));
  return { file: new Blob(pieces, { type: "application/json" }), tally };
}
