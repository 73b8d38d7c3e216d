// Putting a backup into a library. Nothing is overwritten, and nothing that is there already is added again.
import jsonPatch from "fast-json-patch";
import { messageOf } from "../common/errors";
import {
  contentsName,
  detached,
  rewind,
  withRemark,
  type AnyDocument,
  type BattleRecord,
  type BackupEntry,
  type Found,
  type Pictures,
} from "../formats";
import { newTally, type TransferTally } from "./backup";
import { documentFileOf, remarked, sameIn, type DocumentFile, type DocumentSummary } from "./documents";
import type { Library } from "./library";
import { randomId } from "./random";
import type { BattleSummary } from "./store";

/** Follows the name of what comes back beside another version of itself. */
const AS_COPY = "restored";

const isSame = (a: object, b: object) => jsonPatch.compare(a, b).length === 0;

/** The battle that is kept is this one, or has been played on from it. Both have their pictures as digests. */
function includes(kept: BattleRecord, record: BattleRecord): boolean {
  const later = kept.steps.slice(record.steps.length);
  const sameWords = kept.notes === record.notes && kept.briefing === record.briefing;
  return (
    sameWords &&
    kept.steps.length >= record.steps.length &&
    isSame(kept.pictures, record.pictures) &&
    isSame(rewind(kept.state, later), record.state)
  );
}

class Restoration {
  private readonly images = new Set<string>();
  /** The uid that each battle of the backup has here. */
  private readonly uids = new Map<string, string>();
  private readonly uidsTaken: Set<string>;

  /** Each thing that was here beforehand stands for one file at most, so a backup's own twins both come back. */
  constructor(
    private readonly library: Library,
    private summaries: BattleSummary[],
    private documentSummaries: DocumentSummary[],
  ) {
    this.uidsTaken = new Set(summaries.flatMap(({ uid, damaged }) => (damaged ? [] : uid)));
  }

  /** Gives whether it had to be added. */
  put({ contents, ...origin }: BackupEntry): Promise<boolean> {
    return contents.kind === "battle"
      ? this.putBattle(contents.record, origin)
      : this.putDocument(contents, origin.savedAt);
  }

  private async putBattle(
    record: BattleRecord,
    { uid = randomId(), savedAt }: Omit<BackupEntry, "contents">,
  ) {
    const pictures = await this.putImages(record.pictures);
    const asCopy = withRemark(record.name, AS_COPY);
    const namesakes = this.summaries.filter(
      (summary) =>
        summary.seed === record.state.seed &&
        (summary.uid === uid || [record.name, asCopy].includes(summary.name)),
    );
    for (const summary of namesakes.sort((a, b) => Number(b.uid === uid) - Number(a.uid === uid))) {
      const kept = await this.library.readBattle(summary.id).catch(() => undefined);
      if (!kept) this.uidsTaken.delete(summary.uid);
      if (!kept || !includes(kept, { ...record, pictures })) continue;
      this.summaries = this.summaries.filter((other) => other !== summary);
      this.uids.set(uid, summary.uid);
      return false;
    }
    const own = this.uidsTaken.has(uid) ? { uid: randomId(), name: asCopy } : { uid, name: record.name };
    await this.library.addBattle(
      { ...record, name: own.name, pictures },
      { paused: record.steps.length > 0, uid: own.uid, savedAt },
    );
    this.uidsTaken.add(own.uid);
    this.uids.set(uid, own.uid);
    return true;
  }

  /** Each goes once, even for a battle that is here already, since its image may have been lost. Gives the digests. */
  private async putImages(given: Pictures): Promise<Pictures> {
    const { pictures, images } = detached(given);
    for (const [digest, image] of images) {
      if (!this.images.has(digest)) await this.library.keepImage(image);
      this.images.add(digest);
    }
    return pictures;
  }

  private async putDocument(given: AnyDocument, savedAt?: number) {
    const document = this.linked(given);
    const [own, copy] = [documentFileOf(document), documentFileOf(remarked(document, AS_COPY))];
    const sameAs = (file: DocumentFile) => sameIn(this.library.documents, this.documentSummaries, file);
    const same = (await sameAs(own)) ?? (await sameAs(copy));
    const hasNamesake = this.documentSummaries.some(
      ({ kind, name }) => kind === own.kind && name === own.name,
    );
    if (same) this.documentSummaries = this.documentSummaries.filter((other) => other !== same);
    else await this.library.documents.add(hasNamesake ? copy : own, savedAt);
    return !same;
  }

  private linked(document: AnyDocument): AnyDocument {
    if (document.kind !== "campaign") return document;
    const { state } = document.value;
    const battle = this.uids.get(state.engagement?.battle ?? "");
    if (!state.engagement || battle === undefined) return document;
    return {
      ...document,
      value: { ...document.value, state: { ...state, engagement: { ...state.engagement, battle } } },
    };
  }
}

/** `onEach` is told of each entry that the library now has. */
export async function restore(
  library: Library,
  entries: AsyncIterable<Found>,
  onEach?: (entry: BackupEntry) => void,
): Promise<TransferTally> {
  const tally = newTally();
  const restoration = new Restoration(library, await library.battles(), await library.documents.list());
  for await (const entry of entries) {
    if ("reason" in entry) tally.problems.push(entry.reason);
    else
      await restoration.put(entry).then(
        (added) => {
          tally[added ? "moved" : "present"].push(entry.contents.kind);
          onEach?.(entry);
        },
        (error: unknown) => tally.problems.push(`"${contentsName(entry.contents)}": ${messageOf(error)}`),
      );
  }
  return tally;
}
