import { z } from "zod";
import { figure } from "../../common/words";
import { refuse } from "../../engine";
import { BOUNDS, PICTURES, sizeText } from "../../engine/schema/bounds";
import { expected } from "../../engine/schema/problems";
import { fields } from "../../engine/schema/shapes";
import { flag, reading } from "../../engine/schema/values";

/** Each kind with the first bytes of such a file, in base 64. SVG can hold scripts and links, so it is not among them. */
const RASTER = /^data:image\/(png;base64,iVBORw0KGg|jpeg;base64,\/9j\/|webp;base64,UklGR)[\w+/]*={0,2}$/;

/** The size of the file that a data URL holds. */
const bytesIn = (image: string): number => Math.floor((image.length - image.indexOf(",") - 1) * 0.75);

const image = (mostBytes: number) =>
  reading(z.string().regex(RASTER).describe("a picture"), (value) => {
    if (typeof value === "string" && bytesIn(value) > mostBytes)
      refuse(`This picture is larger than the limit of ${sizeText(mostBytes)}.`);
    return typeof value === "string" && RASTER.test(value)
      ? value
      : refuse('A picture has to be a PNG, JPEG or WebP file, written as "data:image/png;base64,…".');
  });

const hexes = ([min, max]: readonly [number, number]) =>
  reading(z.number().min(min).max(max), (value) =>
    typeof value === "number" && value >= min && value <= max
      ? value + 0
      : refuse(expected(`a number from ${figure(min)} to ${figure(max)}`, value)),
  );

export const token = image(PICTURES.tokenBytes);

export const backdrop = fields({
  image: image(PICTURES.backdropBytes),
  x: hexes(BOUNDS.coordinate).default(0).describe("How far its middle is east of the hex `[0, 0]`."),
  y: hexes(BOUNDS.coordinate).default(0).describe("How far its middle is south of it."),
  width: hexes(BOUNDS.backdropWidth)
    .default(30)
    .describe("Like `x` and `y`, in steps from one hex's centre to the next. Decimals are allowed."),
  coast: flag
    .default(true)
    .describe("Land, shoals and docks are drawn over it. They count in the rules either way."),
});

export const isImage = (text: string): boolean => backdrop.shape.image.safeParse(text).success;

/** A picture that lies under the grid. */
export interface Backdrop extends z.output<typeof backdrop> {}
