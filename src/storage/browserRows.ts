// One battle's rows in IndexedDB.
import { refuse } from "../engine";
import { detached, imagesIn, mapImages, NO_PICTURES, type Pictures, type Step } from "../formats";
import type { Game } from "../table";
import { stepsFrom, type Transaction } from "./database";
import {
  allSteps,
  assembled,
  DAMAGED,
  firstChanged,
  headOf,
  NO_SUCH_PICTURE,
  summaryRowOf,
  type Assembled,
} from "./parts";
import type { Origin } from "./store";

type AnyTransaction = Transaction<"readonly" | "readwrite">;
type Writing = Transaction<"readwrite">;

export interface Read extends Assembled {
  revision: number;
}

export async function readRows(tx: AnyTransaction, key: number): Promise<Read> {
  const [kept, pictures = NO_PICTURES, steps] = await Promise.all([
    tx.objectStore("heads").get(key),
    tx.objectStore("pictures").get(key),
    tx.objectStore("steps").getAll(stepsFrom(key, 0)),
  ]);
  const { revision, record, ...head } = kept ?? refuse(DAMAGED);
  return {
    ...assembled(String(key), () => ({ head: { ...head, record: { ...record, pictures } }, steps })),
    revision,
  };
}

/** Writes the steps that differ from those kept. A battle's pictures never change. */
export async function writeRows(
  tx: Writing,
  key: number,
  game: Game,
  { revision, removedAt, ...origin }: Origin & { revision: number; removedAt?: number },
  kept: readonly Step[] = [],
): Promise<void> {
  const all = allSteps(game);
  const from = firstChanged(all, kept);
  const {
    record: { pictures, ...record },
    ...head
  } = headOf(game, origin.uid);
  await Promise.all([
    tx.objectStore("spines").put({ ...summaryRowOf(game, origin), removedAt }, key),
    tx.objectStore("heads").put({ ...head, record, revision }, key),
    tx.objectStore("steps").delete(stepsFrom(key, from)),
    ...all.slice(from).map((step, index) => tx.objectStore("steps").put(step, [key, from + index])),
  ]);
}

export async function writePictures(tx: Writing, key: number, given: Pictures): Promise<void> {
  const { pictures, images } = detached(given);
  const store = tx.objectStore("images");
  for (const digest of imagesIn(pictures))
    if ((await store.count(digest)) === 0)
      await store.put(images.get(digest) ?? refuse(NO_SUCH_PICTURE), digest);
  await tx.objectStore("pictures").put(pictures, key);
}

/** The pictures with their images. A battle is worth more than a picture, so it opens without one that is lost. */
export async function attached(tx: AnyTransaction, given: Pictures): Promise<Pictures> {
  const { pictures, images } = detached(given);
  for (const digest of imagesIn(pictures)) {
    const image = await tx.objectStore("images").get(digest);
    if (image !== undefined) images.set(digest, image);
  }
  return mapImages(pictures, (digest) => images.get(digest));
}
