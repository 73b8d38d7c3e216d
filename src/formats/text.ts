import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export const NOT_TEXT = "The file is not UTF-8 text. Save it again with the encoding UTF-8.";

/** For a file that begins with these bytes. It throws on bad bytes, which would otherwise become other letters unseen. */
export const decoderFor = (start: Uint8Array | ArrayBuffer): TextDecoder =>
  new TextDecoder(getBOMEncoding(start) ?? "utf-8", { fatal: true });
