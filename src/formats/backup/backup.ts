// A backup is written and read one file at a time, since all of it may be more than one text can hold.
import { JSONParser } from "@streamparser/json";
import { contentsName, picturesIn, showing } from "../contents";
import { digestOf, imagesIn, isDigest, mapImages } from "../pictures";
import { shown } from "../../engine/schema/problems";
import { kept } from "../schema/kept";
import { isGroup } from "../../engine/schema/shapes";
import type { Stock } from "../../engine/schema/stock";
import { decoderFor } from "../text";
import { ENTRY_TOO_LARGE, MAX_ENTRY_BYTES, readEntry, type BackupEntry } from "./entry";

export const BACKUP_FORMAT = "weathergage/backup@2";

/** The first had no `kept` in its files, and is otherwise the same. */
const READABLE: unknown[] = ["weathergage/backup@1", BACKUP_FORMAT];

const MARK = "weathergage/backup@";

const NOT_A_BACKUP = "This is not a Weather Gage backup. For a single file, use Import.";
const DAMAGED = "This backup is damaged or cut off, and nothing after that point could be read.";

/** Tells a backup from any other file by its first bytes. */
export function looksLikeBackup(bytes: Uint8Array): boolean {
  const start = new TextDecoder(decoderFor(bytes).encoding).decode(bytes.subarray(0, 200));
  return /"format"\s*:\s*"weathergage\/backup@|^\s*\{\s*"files"\s*:/.test(start);
}

/** Takes the texts of its files. */
export async function* writeBackup(files: AsyncIterable<string>): AsyncGenerator<string> {
  let separator = "";
  yield `{ "format": "${BACKUP_FORMAT}", "files": [\n`;
  for await (const file of files) {
    yield separator + file;
    separator = ",";
  }
  yield "] }\n";
}

/** An entry with its images, or something that was lost. One bad file costs no other. */
export type Found = BackupEntry | { reason: string };

/** The parser builds a long text, such as a picture, far quicker in a buffer. */
const PARSING = { paths: ["$.format", "$.files.*"], keepStack: false, stringBufferSize: 64 * 1024 };

class BackupReader {
  isDone = false;
  private readonly parser = new JSONParser(PARSING);
  private readonly images = new Map<string, string>();
  private decoder?: TextDecoder;
  private format: unknown;
  private waiting: unknown[] = [];
  private files = 0;
  private bytesOfFile = 0;

  constructor(private readonly stock: Stock) {
    this.parser.onValue = ({ key, value, stack }) => {
      if (key === "format" && stack.length === 1) this.format = value;
      else this.waiting.push(value);
    };
  }

  /** Gives the files that these bytes complete. */
  *read(bytes: Uint8Array, isLast: boolean): Generator<Found> {
    const isSound = this.parse(bytes, isLast);
    const files = this.waiting.splice(0);
    this.bytesOfFile = files.length > 0 ? 0 : this.bytesOfFile + bytes.length;
    const isOurs = READABLE.includes(this.format);
    if (isOurs || this.format === undefined) for (const file of files) yield* this.found(file);
    const reason = this.reasonToStop(isSound, isLast);
    this.isDone = isLast || reason !== undefined;
    if (reason) yield { reason };
  }

  private parse(bytes: Uint8Array, isLast: boolean): boolean {
    try {
      this.decoder ??= decoderFor(bytes);
      this.parser.write(this.decoder.decode(bytes, { stream: !isLast }));
      return !isLast || this.parser.isEnded;
    } catch {
      return false;
    }
  }

  private reasonToStop(isSound: boolean, isLast: boolean): string | undefined {
    const { format } = this;
    if (format !== undefined && !READABLE.includes(format))
      return typeof format === "string" && format.startsWith(MARK)
        ? `This version cannot read ${shown(format)}.`
        : NOT_A_BACKUP;
    const isBackup = format !== undefined || this.files > 0;
    if (this.bytesOfFile > MAX_ENTRY_BYTES)
      return isBackup ? `File ${this.files + 1}: ${ENTRY_TOO_LARGE}` : NOT_A_BACKUP;
    if (!isBackup) return isLast || !isSound ? NOT_A_BACKUP : undefined;
    return isSound ? undefined : DAMAGED;
  }

  private *found(file: unknown): Generator<Found> {
    this.keepImagesOf(file);
    const entry = readEntry(file, this.stock, `File ${++this.files}`);
    if ("reason" in entry) {
      yield entry;
      return;
    }
    const given = picturesIn(entry.contents);
    const pictures = mapImages(given, (image) => (isDigest(image) ? this.images.get(image) : image));
    yield { ...entry, contents: showing(entry.contents, pictures) };
    if (imagesIn(pictures).length < imagesIn(given).length)
      yield { reason: `${shown(contentsName(entry.contents))} has lost a picture, which this backup lacks.` };
  }

  /** Later files may show them, even if this one can't be read. */
  private keepImagesOf(file: unknown): void {
    const pictures = isGroup(file) ? kept.safeParse(file.kept).data?.pictures : undefined;
    for (const image of pictures ? imagesIn(pictures) : [])
      if (!isDigest(image)) this.images.set(digestOf(image), image);
  }
}

/** For one that is small enough to have in memory. */
export const readBackup = (bytes: Uint8Array, stock: Stock): Generator<Found> =>
  new BackupReader(stock).read(bytes, true);

const PIECE = 256 * 1024;

/** `onProgress` is told the share of the file that has been dealt with. */
export async function* streamBackup(
  file: Blob,
  stock: Stock,
  onProgress?: (share: number) => void,
): AsyncGenerator<Found> {
  const reader = new BackupReader(stock);
  for (let end = PIECE; !reader.isDone; end += PIECE) {
    const bytes = new Uint8Array(await file.slice(end - PIECE, end).arrayBuffer());
    const found = [...reader.read(bytes, end >= file.size)];
    for (const [index, each] of found.entries()) {
      yield each;
      onProgress?.((end - PIECE + (bytes.length * (index + 1)) / found.length) / file.size);
    }
  }
}
