import type { Sail } from "./builds";
import { group, shape, tag } from "./drawing";

const hole = (x: number, y: number, r: number) =>
  `M${x - r} ${y}l${r * 0.5} ${-r}l${r * 1.1} ${r * 0.1}l${r * 0.5} ${r}l${-r * 0.8} ${r * 0.9}l${-r} ${-r * 0.2}Z`;

/** The cloth that is gone from a square sail's belly and from a fore-and-aft one's, for a sail of size 20. */
const RENTS = {
  holed: {
    square: hole(-14, -4.5, 2) + hole(-5, -7.5, 1.7) + hole(7, -7, 2.1) + hole(15, -3.5, 1.5),
    foreAndAft: hole(3.6, 6, 1.5) + hole(4.2, 12.5, 1.7),
  },
  torn: {
    square: `M-15-12l3 6l1.5-2l2 6l2-11ZM3-13l1.5 6l2-2l2 7l2-5l2 2l1-8Z${hole(-2, -7, 1.7)}${hole(-16, -3, 1.5)}`,
    foreAndAft: "M10 4L2.5 7l3 1l-2 2.5L10 10ZM9 12.5l-6.5 1.5l2 1l-2.5 2.5L8 17Z",
  },
  rags: {
    square: "M-22-14V-2l3-1l2-6l3 7l3-1l2-9l3 7l1-2l2 7l3-1l3-8l3 9l3-1l2-9l2 8l2-2l1 3H22V-14Z",
    foreAndAft: "M14-10H0L1 1l5 3l-5 1v3l6 2.5l-4.5 .5l1 1.5l-2.5 1v1.5l4 2l-4 1V22H14Z",
  },
};

export function rent({ cut, size }: Sail, damage: keyof typeof RENTS, ...cloth: string[]): string {
  const holes = shape(RENTS[damage][cut === "square" ? cut : "foreAndAft"], "#000", {
    transform: `scale(${size / 20})`,
  });
  const mask = tag("mask", { id: "rents" }, shape("M-60-60H60V60H-60Z", "#fff"), holes);
  return mask + group({ mask: "url(#rents)" }, ...cloth);
}
