import { times } from "../geometry/points";
import type { Build, DeckFeature } from "./builds";
import { disc, edged, group, line, shape } from "./drawing";
import type { Side } from "./sides";

export const TAR = "#2c1a0d";
export const GILT = "#e9bd55";

/** Where a rower sits along the keel, from 0, the foremost, to 1. */
export const benchAt = (place: number, halfLength: number): number => halfLength * (place - 0.5) * 1.08;

const crate = (x: number, y: number) =>
  shape(`M${x} ${y}h7v7h-7Z`, "#e3c48b", edged(TAR, 0.7)) + line(`M${x} ${y}l7 7m0-7l-7 7`, "#7b5429", 0.6);

const barrel = (x: number, y: number) =>
  disc(x, y, 2.6, "#94602c", edged(TAR, 0.7)) + disc(x, y, 1.3, "none", edged("#d9b172", 0.5));

function oars({ halfBeam }: Build, side: Side): string {
  const oar =
    line(`M2 0L${halfBeam + 10} 4`, "#d9b172", 1) + line(`M${halfBeam + 8} 3.5l4.5 1.2`, "#d9b172", 2.4);
  return [
    line(`M${2.5 - halfBeam} 0H${halfBeam - 2.5}`, "#6b4524", 2.2),
    oar,
    group({ transform: "scale(-1 1)" }, oar),
    line("M-2 0H2", side.colour, 3),
    disc(0, 0, 1.5, "#f0cfa4", edged(TAR, 0.4)),
  ].join("");
}

function benches({ halfLength, halfBeam, oarsASide = 0 }: Build): string {
  const thwarts = times(
    oarsASide,
    (bench) => `M${3.4 - halfBeam} ${benchAt(bench / (oarsASide - 1), halfLength)}H${halfBeam - 3.4}`,
  );
  const gangway = `M0 ${benchAt(0, halfLength)}V${benchAt(1, halfLength)}`;
  return line(thwarts.join(""), "#4b2f16", 1.9) + line(gangway, "#e3c48b", 2.6);
}

const awning = (_: Build, { colour }: Side) =>
  shape("M-7-7H7L5.5 7H-5.5Z", "#fbf4e0", edged(TAR, 0.7)) +
  line("M-4.4-6.6l.8 13.2M0-6.6V6.6M4.4-6.6l-.8 13.2", colour, 2.1, { "stroke-linecap": "butt" });

const lantern = (x: number) =>
  disc(x, 0, 4, "#ffd36b", { opacity: 0.3 }) + disc(x, 0, 1.9, "#fff0b8", edged("#8a5c12", 0.8));

const FITTINGS: Record<DeckFeature["kind"], (build: Build, side: Side) => string> = {
  hatch: () =>
    shape("M-4-3.5h8v7h-8Z", "#4b2f16") + line("M-4-1.2h8M-4 1.2h8M-1.4-3.5v7M1.4-3.5v7", "#c99d62", 0.55),
  skylight: () =>
    shape("M-3.2-2.2h6.4v4.4h-6.4Z", "#f0d084", edged("#4b2f16", 0.8)) + line("M0-2v4", "#4b2f16", 0.5),
  cargo: () => crate(-11, -4) + crate(-3.5, -2.5) + barrel(7, -3) + barrel(10.5, 1) + barrel(6.3, 3.3),
  boat: () =>
    shape("M0-8Q5-3 3 7H-3Q-5-3 0-8Z", "#8a5d2e", edged("#f3ead0", 1)) +
    line("M-3-1h6M-3 3h6", "#f3ead0", 0.7),
  lanterns: ({ halfBeam, stern }) => lantern(-halfBeam * stern * 0.8) + lantern(halfBeam * stern * 0.8),
  oars,
  benches,
  awning,
};

export const fitting = ({ kind, y }: DeckFeature, build: Build, side: Side): string =>
  group({ transform: `translate(0 ${y})` }, FITTINGS[kind](build, side));
