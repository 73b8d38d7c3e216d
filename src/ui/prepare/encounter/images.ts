// A picture is drawn afresh before it is kept, which leaves nothing of its file but the pixels.
import { refuse } from "../../../engine";
import { MAX_FILE_BYTES, TOO_LARGE } from "../../../formats";

const KINDS = ["image/png", "image/jpeg", "image/webp"];
const NOT_A_PICTURE = "Choose a PNG, JPEG or WebP picture. That file is of another kind, or is damaged.";

const MOST_PIXELS = { backdrop: 3072, token: 200 };
const QUALITY = 0.85;
/** What shows through a backdrop, since a JPEG can't be clear. */
const SEA = "#11465f";

async function redrawn(file: File, mostPixels: number, ground = "transparent"): Promise<HTMLCanvasElement> {
  if (file.size > MAX_FILE_BYTES) refuse(TOO_LARGE);
  if (!KINDS.includes(file.type)) refuse(NOT_A_PICTURE);
  const image = await createImageBitmap(file).catch(() => refuse(NOT_A_PICTURE));
  const shrunk = Math.min(1, mostPixels / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * shrunk), Math.ceil(image.height * shrunk)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") ?? refuse("This browser can’t draw pictures.");
  Object.assign(pen, { fillStyle: ground, imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  return canvas;
}

export const backdropFrom = async (file: File): Promise<string> =>
  (await redrawn(file, MOST_PIXELS.backdrop, SEA)).toDataURL("image/jpeg", QUALITY);

export const tokenFrom = async (file: File): Promise<string> =>
  (await redrawn(file, MOST_PIXELS.token)).toDataURL("image/png");
