// The GM's pictures are too large to go with every view, so a screen asks for each once.
import { findShip } from "../../engine";
import type { Backdrop, BattleRecord } from "../../formats";
import type { Seat } from "../view/seat";

/** Which pictures a screen may ask for. */
export interface PicturesView {
  backdrop: Omit<Backdrop, "image"> | null;
  /** The ships in sight that have a token. */
  tokens: string[];
}

export function picturesOf({ pictures: { backdrop, tokens } }: BattleRecord, { battle }: Seat): PicturesView {
  return {
    backdrop: backdrop && { x: backdrop.x, y: backdrop.y, width: backdrop.width, coast: backdrop.coast },
    tokens: tokens.map(({ ship }) => ship).filter((ship) => findShip(battle, ship)),
  };
}

/** In characters. A whole picture would hold up a slow line until it was taken for dead. */
const PIECE = 200_000;

/** A ship that is out of sight has no token, just like one that doesn't exist. */
export function pieceOfPicture({ pictures }: BattleRecord, seat: Seat, ship: string | null, from: number) {
  const picture =
    ship === null
      ? pictures.backdrop
      : findShip(seat.battle, ship) && pictures.tokens.find((token) => token.ship === ship);
  return picture?.image.slice(from, from + PIECE) ?? null;
}

/** A ship's token or else the backdrop, as a data URL. */
export async function wholePicture(
  table: { picture: (ship: string | null, from: number) => Promise<string | null> },
  ship: string | null,
): Promise<string | null> {
  for (let image = ""; ;) {
    const piece = await table.picture(ship, image.length);
    if (piece === null) return null;
    image += piece;
    if (piece.length < PIECE) return image;
  }
}
