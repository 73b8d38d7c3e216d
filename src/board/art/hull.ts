import { mix, times } from "../geometry/points";
import { jitter, scatter } from "../geometry/scatter";
import type { Build } from "./builds";
import { blurred, disc, drawing, edged, group, line, shape, within, type Drawing } from "./drawing";
import { fitting, GILT, TAR } from "./fittings";
import type { Side } from "./sides";

const FOAM = "#e4f5f3";
const SEAM = "#6f4a24";

/** Her outline from above, `inset` pixels inside the rail. */
export function sheerOf({ halfLength, halfBeam, bluffness, stern }: Build, inset = 0): string {
  const [length, beam] = [halfLength - inset * 1.4, halfBeam - inset];
  const [cheek, cheekY] = [beam * mix(0.4, 0.9, bluffness), -length * mix(0.78, 0.98, bluffness)];
  const shoulderY = -length * mix(0.45, 0.72, bluffness);
  const [waistY, transom, transomY] = [-length * 0.1, beam * stern, length * 0.95];
  return [
    `M0 ${-length}C${cheek} ${cheekY} ${beam} ${shoulderY} ${beam} ${waistY}`,
    `C${beam} ${length * 0.3} ${beam * 0.96} ${length * 0.62} ${transom} ${transomY}`,
    `Q0 ${length * 1.04} ${-transom} ${transomY}`,
    `C${-beam * 0.96} ${length * 0.62} ${-beam} ${length * 0.3} ${-beam} ${waistY}`,
    `C${-beam} ${shoulderY} ${-cheek} ${cheekY} 0 ${-length}Z`,
  ].join("");
}

export const framedFor = (build: Build, ...parts: string[]): Drawing =>
  drawing(build.halfBeam + 18, build.halfLength + Math.max(build.bowsprit, 10) + 4, ...parts);

/** Cuts whatever is drawn off at the rail. */
export function inboard(build: Build, inset: number, ...parts: string[]): string {
  return within(`inboard${inset}`, sheerOf(build, inset), ...parts);
}

export function gunsOf({ gunsASide, halfLength, halfBeam }: Build): string {
  const spacing = Math.min(12, (halfLength * 1.2) / gunsASide);
  return times(gunsASide, (gun) => {
    const y = halfLength * 0.05 + (gun - (gunsASide - 1) / 2) * spacing;
    return `M${-halfBeam - 3.6} ${y}H${halfBeam + 3.6}`;
  }).join("");
}

function castle({ halfLength, gilded }: Build, y: number): string {
  const end = Math.sign(y) * halfLength;
  return [
    shape(`M-30 ${y}H30V${end}H-30Z`, "#5b2f0e", { opacity: 0.24 }),
    line(`M-30 ${y - Math.sign(y) * 1.3}H30`, TAR, 2, { opacity: 0.35 }),
    line(`M-30 ${y}H30`, gilded ? GILT : "#5b3b1d", 1.1),
  ].join("");
}

function deck(build: Build): string {
  const planks = times(13, (plank) => `M${(plank - 6) * 3}-60V60`).join("");
  return inboard(
    build,
    2,
    shape(sheerOf(build), build.deck),
    line(planks, SEAM, 0.4, { opacity: 0.65 }),
    ...build.castles.map((y) => castle(build, y)),
    line(sheerOf(build, 3), TAR, 3, { opacity: 0.4, ...blurred(1) }),
  );
}

function standingRigging(build: Build): string {
  const { sails, halfBeam, halfLength, bowsprit } = build;
  const masts = sails.filter(({ cut, y }) => cut !== "jib" && y > -halfLength);
  const rail = halfBeam * 0.88;
  const shrouds = masts.flatMap(({ y }) =>
    [4, 7, 10].map((aft) => `M${-rail} ${y + aft}L0 ${y}L${rail} ${y + aft}`),
  );
  const spar = `M0 ${8 - halfLength}V${-halfLength - bowsprit}`;
  const bow = bowsprit > 0 ? line(spar, TAR, 2.6) + line(spar, "#c99d62", 1.1) : "";
  return inboard(build, 1, line(shrouds.join(""), TAR, 0.4, { opacity: 0.8 })) + bow;
}

const ramOf = ({ halfLength }: Build): string =>
  group(
    { transform: `translate(0 ${-halfLength})` },
    shape("M-3.6 8L-2.2-6L-3.6-7L0-13L3.6-7L2.2-6L3.6 8Z", "#c98a34", edged(TAR, 0.9)),
    line("M0-10V4", "#ffe6a3", 0.9),
  );

export function hullOf(build: Build, side: Side, afloat = true): Drawing {
  return framedFor(
    build,
    afloat ? line(sheerOf(build), FOAM, 5.5, { opacity: 0.4, ...blurred(1) }) : "",
    line(gunsOf(build), "#14161a", 2.7, { "stroke-linecap": "butt" }),
    build.ram ? ramOf(build) : "",
    shape(sheerOf(build), build.timber, edged("#1c110a", 1.1)),
    deck(build),
    line(sheerOf(build, 2.3), side.colour, 2.1),
    build.gilded ? line(sheerOf(build, 0.4), GILT, 0.8) : "",
    ...build.fittings.map((each) => fitting(each, build, side)),
    standingRigging(build),
  );
}

export const shadowOf = (build: Build): Drawing =>
  framedFor(build, shape(sheerOf(build, -2), "#03141f", { opacity: 0.5, ...blurred(2) }));

export function bowWaveOf(build: Build): Drawing {
  const [wide, stem] = [build.halfBeam + 8, -build.halfLength - 5];
  const wave = `M${-wide} ${stem * 0.3}Q${-wide * 0.8} ${stem * 0.84} 0 ${stem}Q${wide * 0.8} ${stem * 0.84} ${wide} ${stem * 0.3}`;
  const spent = `M${-wide - 1.5} ${stem * 0.14}l-2 10M${wide + 1.5} ${stem * 0.14}l2 10`;
  return framedFor(
    build,
    line(wave, FOAM, 4, { opacity: 0.25, ...blurred(1) }),
    line(wave + spent, FOAM, 1.2, { opacity: 0.6 }),
  );
}

export function shotHole(seed: number): string {
  const rim = times(10, (point) => {
    const reach = (point % 2 ? 1.9 : 3.4) + scatter(seed, point) * 1.4;
    return `${Math.cos(point * 0.628) * reach} ${Math.sin(point * 0.628) * reach * 1.3}`;
  });
  return (
    disc(0, 0, 6.5, "#1a0f06", { opacity: 0.55, ...blurred(2) }) +
    shape(`M${rim.join("L")}Z`, "#0d0906", edged("#f3dcaa", 0.6))
  );
}

/** Each new hole is added to the old ones, so that damage accumulates instead of moving about. */
export function scarsOf(build: Build, holes: number): Drawing {
  const scars = times(holes, (hole) => {
    const x = (hole % 2 ? -1 : 1) * build.halfBeam * mix(0.35, 0.75, scatter(hole, 1));
    const y = build.halfLength * (((0.93 + hole * 0.618) % 1) * 1.6 - 0.75);
    return group({ transform: `translate(${x} ${y}) rotate(${jitter(hole, 2) * 40})` }, shotHole(hole));
  });
  return framedFor(
    build,
    inboard(build, 0, shape(sheerOf(build), "#1a0f06", { opacity: holes * 0.03 }), ...scars),
  );
}
