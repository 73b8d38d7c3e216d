import { faceOf, turned, type Hex, type Landfall, type Pose, type Trim } from "../../engine";

/** A pose as the plain numbers that firepower is looked up by. */
export type Stand = Pick<Landfall, "q" | "r" | "face">;

/** Where a move leaves her, with the straight run that she carries into the next and what it did to her trim. */
export type MoveEnd = Landfall;

export const moveEndAt = ({ at, facing }: Pose, run = 0, trim: Trim = "trimmed"): MoveEnd => ({
  q: at[0],
  r: at[1],
  face: faceOf(facing),
  path: "",
  hexes: 0,
  run,
  trim,
  provokes: 0,
});

export const hexOf = ({ q, r }: Stand): Hex => [q, r];

export const poseIn = (stand: Stand): Pose => ({ at: hexOf(stand), facing: turned("N", stand.face) });
