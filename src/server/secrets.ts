import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

export const newSecret = (): string => randomBytes(16).toString("hex");

export const looksSecret = (text: string): boolean => /^[0-9a-f]{32}$/.test(text);

export const digestOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/** Takes the same time wherever they differ. A secret that was never made matches nothing. */
export const isSecret = (given: string | undefined, secret: string | undefined): boolean =>
  given !== undefined &&
  secret !== undefined &&
  timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(secret)));
