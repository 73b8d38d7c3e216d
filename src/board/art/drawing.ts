import type { Box } from "../geometry/boxes";

/** A piece of SVG, drawn about the point that it is placed and turned by. */
export interface Drawing {
  box: Box;
  body: string;
}

type Attributes = Record<string, string | number>;

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export const group = (attributes: Attributes, ...children: string[]): string =>
  tag("g", attributes, ...children);

export const shape = (d: string, fill: string, more: Attributes = {}): string =>
  tag("path", { d, fill, ...more });

export const line = (d: string, stroke: string, width: number, more: Attributes = {}): string =>
  shape(d, "none", { ...edged(stroke, width), ...more });

export const disc = (cx: number, cy: number, r: number, fill: string, more: Attributes = {}): string =>
  tag("circle", { cx, cy, r, fill, ...more });

/** Cuts whatever is drawn off at an outline. */
export const within = (id: string, outline: string, ...parts: string[]): string =>
  tag("clipPath", { id }, shape(outline, "#000")) + group({ "clip-path": `url(#${id})` }, ...parts);

export const edged = (stroke: string, width: number): Attributes => ({ stroke, "stroke-width": width });

export const blurred = (radius: 1 | 2 | 4): Attributes => ({ filter: `url(#blur${radius})` });

/** A drawing that reaches `across` to either side and `along` above and below. */
export const drawing = (across: number, along: number, ...parts: string[]): Drawing => ({
  box: {
    x: -Math.ceil(across),
    y: -Math.ceil(along),
    width: 2 * Math.ceil(across),
    height: 2 * Math.ceil(along),
  },
  body: parts.join(""),
});

/** The stops of a gradient, each an offset, a colour and an opacity. */
export const stops = (...list: [offset: number, colour: string, opacity: number][]): string =>
  list
    .map(([offset, colour, opacity]) =>
      tag("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
    )
    .join("");

const blur = (radius: number) =>
  tag(
    "filter",
    {
      id: `blur${radius}`,
      x: "-60%",
      y: "-60%",
      width: "220%",
      height: "220%",
      "color-interpolation-filters": "sRGB",
    },
    tag("feGaussianBlur", { stdDeviation: radius }),
  );

/** Laid over any colour, these make it look like cloth with the wind in it. */
const BELLY = stops([0, "#3a2a0c", 0.36], [0.45, "#8a6d2f", 0.06], [1, "#fff", 0.3]);

const DEFINITIONS = [
  ...[1, 2, 4].map(blur),
  tag("linearGradient", { id: "bellyForward", x1: 0, y1: 1, x2: 0, y2: 0 }, BELLY),
  tag("linearGradient", { id: "bellyAside" }, BELLY),
].join("");

export function urlOf({ box, body }: Drawing): string {
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${box.x} ${box.y} ${box.width} ${box.height}`,
    width: box.width,
    height: box.height,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  };
  return `data:image/svg+xml,${encodeURIComponent(tag("svg", frame, tag("defs", {}, DEFINITIONS), body))}`;
}
