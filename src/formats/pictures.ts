// A picture is kept once, however many battles show it. They hold its digest in place of the image.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { PICTURES } from "../engine/schema/bounds";
import type { Pictures } from "./record";

export const NO_PICTURES: Pictures = { backdrop: null, tokens: [] };

export const isDigest = (image: string): boolean => /^sha256:[0-9a-f]{64}$/.test(image);

/** A run of battles often has one backdrop, and it is slow to hash. */
let lastLarge = { image: "", digest: "" };

/** A digest is its own. */
export function digestOf(image: string): string {
  if (isDigest(image)) return image;
  if (image === lastLarge.image) return lastLarge.digest;
  const digest = `sha256:${bytesToHex(sha256(utf8ToBytes(image)))}`;
  if (image.length > 2 * PICTURES.tokenBytes) lastLarge = { image, digest };
  return digest;
}

export const imagesIn = ({ backdrop, tokens }: Pictures): string[] =>
  [...(backdrop ? [backdrop] : []), ...tokens].map(({ image }) => image);

/** The same pictures with other images. One that is given none is left out. */
export function mapImages(pictures: Pictures, change: (image: string) => string | undefined): Pictures {
  function changed<Picture extends { image: string }>(picture: Picture | null): Picture[] {
    const image = picture ? change(picture.image) : undefined;
    return picture && image !== undefined ? [{ ...picture, image }] : [];
  }
  return { backdrop: changed(pictures.backdrop)[0] ?? null, tokens: pictures.tokens.flatMap(changed) };
}

/** The pictures by digest, and the images that were taken out of them. */
export function detached(given: Pictures): { pictures: Pictures; images: Map<string, string> } {
  const images = new Map<string, string>();
  const pictures = mapImages(given, (image) => {
    const digest = digestOf(image);
    if (digest !== image) images.set(digest, image);
    return digest;
  });
  return { pictures, images };
}

/** Knows which images have been handed over, so that each goes once and its digest after that. */
export class ImageLedger {
  private readonly handed = new Set<string>();

  /** Call `done` once the pictures have arrived. */
  handOver(given: Pictures): { pictures: Pictures; done: () => void } {
    const { pictures: digests, images } = detached(given);
    return {
      pictures: mapImages(digests, (digest) => (this.has(digest) ? digest : (images.get(digest) ?? digest))),
      done: () => imagesIn(digests).forEach((digest) => this.handed.add(digest)),
    };
  }

  has(digest: string): boolean {
    return this.handed.has(digest);
  }
}
