/** A side's colours. Flags differ in cut and charge too, so that colour is never the only sign. */
export interface Side {
  colour: string;
  /** The same hue, light enough to read on the sea. */
  lit: string;
  /** Paths in a box 22 wide and 14 high, whose hoist is centred on the origin. */
  cut: string;
  charge: string;
}

const BLUE: Side = {
  colour: "#2f7bd0",
  lit: "#86c1ff",
  cut: "M0-7H22L15 0L22 7H0Z",
  charge: "M4.5-7h3V7h-3Z",
};

const SIDES: Side[] = [
  BLUE,
  {
    colour: "#cf3a32",
    lit: "#ff9483",
    cut: "M0-7L22 0L0 7Z",
    charge: "M4 0a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0",
  },
  {
    colour: "#23915a",
    lit: "#8ce6bb",
    cut: "M0-7H19V7H0Z",
    charge: "M5.5-7h3v5.5H19v3H8.5V7h-3V1.5H0v-3h5.5Z",
  },
  { colour: "#8a4fc7", lit: "#cfaeff", cut: "M0-7H14L22 0L14 7H0Z", charge: "M9-4.5L13.5 0L9 4.5L4.5 0Z" },
  {
    colour: "#de7d12",
    lit: "#ffc078",
    cut: "M0-7H13A7 7 0 0 1 13 7H0Z",
    charge: "M4-5h3.5L13 0L7.5 5H4L9.5 0Z",
  },
  {
    colour: "#23262d",
    lit: "#d5dbe0",
    cut: "M0-7H22L17-3.5L22 0L17 3.5L22 7H0Z",
    charge: "M3-3L4.5-4.5L8-1.5L11.5-4.5L13-3L9.7 0L13 3L11.5 4.5L8 1.5L4.5 4.5L3 3L6.3 0Z",
  },
];

export const sideOf = (flag: number): Side => SIDES.at(flag % SIDES.length) ?? BLUE;

export const WHITE_FLAG: Side = {
  colour: "#fff",
  lit: "#fff",
  cut: "M0-8Q6-11 12-8T24-8V8Q18 11 12 8T0 8Z",
  charge: "",
};

export const FLAG_TRIM = "#fdf9ee";
