// The stock designs, written as a GM would write them in a file. About 25 hull for each 1d6 on one side
// makes a duel between equals last five to seven rounds.
import type { Design } from "../engine";
import { designFrom, type DesignInput, type Stock } from "../formats";

export interface StockDesign {
  id: string;
  /** One line for the ship picker. */
  blurb: string;
  design: Design;
}

type Guns = NonNullable<DesignInput["batteries"]>[number];

const bothSides = (guns: Guns): Guns[] => [
  { ...guns, mount: "port" },
  { ...guns, mount: "starboard" },
];

const stock = (id: string, blurb: string, design: DesignInput): StockDesign => ({
  id,
  blurb,
  design: designFrom(design),
});

const ballistas = (guns: number): Guns => ({
  name: guns > 1 ? "Ballistas" : "Ballista",
  guns,
  damage: "3d10",
  damageType: "piercing",
});

const MANGONEL: Guns = { name: "Mangonel", mount: "turret", damage: "5d10", range: "long", load: 1 };

/** By class, from 0. Each has the usual crew and berths for its class. */
const CLASSES = [
  {
    such: "boat",
    str: 11,
    dex: 20,
    con: 11,
    hull: 50,
    threshold: 0,
    speed: 4,
    oars: 4,
    batteries: [{ ...ballistas(1), mount: "bow" }],
  },
  {
    such: "keelboat",
    str: 14,
    dex: 18,
    con: 13,
    hull: 100,
    threshold: 10,
    speed: 6,
    oars: 3,
    batteries: [{ ...ballistas(1), mount: "turret" }],
  },
  {
    such: "longship",
    str: 16,
    dex: 16,
    con: 15,
    hull: 200,
    threshold: 10,
    speed: 7,
    oars: 5,
    batteries: bothSides(ballistas(2)),
  },
  {
    such: "carrack",
    str: 20,
    dex: 14,
    con: 17,
    hull: 300,
    threshold: 15,
    speed: 8,
    batteries: [...bothSides(ballistas(2)), MANGONEL],
  },
  {
    such: "warship",
    str: 22,
    dex: 12,
    con: 19,
    hull: 400,
    threshold: 20,
    speed: 9,
    batteries: [...bothSides(ballistas(3)), MANGONEL],
  },
  {
    such: "great ship",
    str: 24,
    dex: 10,
    con: 20,
    hull: 500,
    threshold: 20,
    speed: 10,
    batteries: [...bothSides(ballistas(4)), { ...MANGONEL, name: "Mangonels", guns: 2 }],
  },
] satisfies (Omit<DesignInput, "name"> & { such: string; str: number; dex: number; con: number })[];

const ofClass = ({ such, str, dex, con, ...design }: (typeof CLASSES)[number], size: number) =>
  stock(`class-${size}`, `A ${such} at character scale, where a spell or a bow counts in full.`, {
    ...design,
    ...{ name: `Class ${size} ${such}`, scale: "character", class: size, ac: 15 },
    abilities: { str, dex, con },
  });

export const BRIG = {
  name: "Brig",
  class: 2,
  abilities: { str: 16, dex: 16, con: 14 },
  hull: 125,
  speed: 8,
  crew: { min: 10, max: 120, aboard: 80 },
  cargo: 80,
  provisions: 2400,
  boats: 40,
  batteries: bothSides({ guns: 5, damage: "1d6", range: "medium", heatedShot: true }),
} satisfies DesignInput;

export const FLEET: readonly StockDesign[] = [
  stock("rowboat", "Rows into the wind and slips over shoals, with one swivel gun.", {
    name: "Rowboat",
    class: 0,
    abilities: { str: 11, dex: 20, con: 11 },
    hull: 20,
    speed: 4,
    oars: 4,
    crew: { min: 1, max: 8 },
    batteries: [{ name: "Swivel gun", mount: "bow", damage: "1d4", range: "short" }],
  }),
  stock("cutter", "Nimble and shallow, with a pivot gun that bears on three sides.", {
    name: "Cutter",
    class: 1,
    abilities: { str: 14, dex: 18, con: 13 },
    hull: 50,
    speed: 7,
    crew: { min: 4, max: 30, aboard: 20 },
    cargo: 10,
    provisions: 300,
    boats: 8,
    batteries: [
      ...bothSides({ guns: 1, heatedShot: true }),
      { name: "Pivot gun", mount: "turret", damage: "1d8" },
    ],
  }),
  stock("sloop", "A raider whose carronades hit hard, but only from close alongside.", {
    name: "Sloop",
    look: "sloop",
    class: 1,
    abilities: { str: 14, dex: 18, con: 13 },
    hull: 85,
    speed: 8,
    crew: { min: 6, max: 60, aboard: 45 },
    cargo: 30,
    provisions: 900,
    boats: 20,
    batteries: bothSides({ name: "Carronades", guns: 3, damage: "1d10", range: "short", heatedShot: true }),
  }),
  stock("schooner", "The fastest thing afloat, with a long gun in the bow for the chase.", {
    name: "Schooner",
    look: "schooner",
    class: 2,
    abilities: { str: 14, dex: 16, con: 13 },
    hull: 100,
    speed: 10,
    crew: { min: 8, max: 80, aboard: 60 },
    cargo: 50,
    provisions: 1600,
    boats: 30,
    batteries: [
      ...bothSides({ guns: 4, heatedShot: true }),
      { name: "Chaser", mount: "bow", damage: "1d8", range: "long" },
    ],
  }),
  stock("brig", "Five guns a side and no vices: the ship to learn in.", BRIG),
  stock("galley", "Rows where she likes, wind or none, and carries a crew made for boarding.", {
    name: "Galley",
    look: "galley",
    class: 3,
    abilities: { str: 18, dex: 16, con: 14 },
    hull: 150,
    speed: 6,
    oars: 9,
    crew: { min: 40, max: 240, aboard: 200, groups: 6 },
    cargo: 40,
    provisions: 2000,
    boats: 30,
    batteries: [
      { name: "Great guns", mount: "bow", guns: 3, damage: "1d10", heatedShot: true },
      ...bothSides({ name: "Swivel guns", guns: 2, damage: "1d4", range: "short" }),
    ],
  }),
  stock("merchantman", "A deep hold, a green crew and a few guns for show.", {
    name: "Merchantman",
    look: "merchantman",
    class: 3,
    abilities: { str: 18, dex: 12, con: 16 },
    hull: 140,
    speed: 6,
    crew: { min: 15, max: 60, aboard: 30, rating: "green" },
    cargo: 300,
    provisions: 2400,
    boats: 30,
    batteries: [...bothSides({ guns: 2 }), { name: "Chaser", mount: "stern" }],
  }),
  stock("frigate", "Fast enough to pick her fights, and armed to win them.", {
    name: "Frigate",
    class: 3,
    abilities: { str: 20, dex: 14, con: 17 },
    hull: 200,
    speed: 9,
    crew: { min: 20, max: 260, aboard: 200 },
    cargo: 120,
    provisions: 8000,
    boats: 80,
    batteries: [
      ...bothSides({ guns: 8, heatedShot: true }),
      { name: "Chasers", mount: "bow", guns: 2, range: "long" },
    ],
  }),
  stock("galleon", "A floating castle, slow to turn, with a sting in her stern.", {
    name: "Galleon",
    class: 4,
    abilities: { str: 22, dex: 12, con: 19 },
    hull: 320,
    speed: 8,
    crew: { min: 40, max: 350, aboard: 240 },
    cargo: 400,
    provisions: 12_000,
    boats: 90,
    batteries: [
      ...bothSides({ guns: 10, heatedShot: true }),
      { name: "Chasers", mount: "stern", guns: 2, damage: "1d8" },
    ],
  }),
  stock("ship-of-the-line", "Nothing survives long on her beam. Stay ahead or astern.", {
    name: "Ship of the line",
    class: 5,
    abilities: { str: 24, dex: 10, con: 20 },
    hull: 440,
    speed: 9,
    crew: { min: 80, max: 700, aboard: 550 },
    cargo: 250,
    provisions: 30_000,
    boats: 180,
    batteries: [
      ...bothSides({ guns: 14, damage: "1d8", heatedShot: true }),
      { name: "Chasers", mount: "bow", guns: 2, range: "long" },
      { name: "Chasers", mount: "stern", guns: 2, range: "long" },
    ],
  }),
  stock(
    "airship",
    "Lightly built, and free to pick her height and her wind. Upwind she has only her propeller.",
    {
      name: "Airship",
      kind: "airship",
      class: 2,
      abilities: { str: 14, dex: 18, con: 12 },
      hull: 100,
      speed: 8,
      oars: 4,
      cores: 2,
      crew: { min: 10, max: 60, aboard: 45 },
      cargo: 20,
      provisions: 900,
      boats: 0,
      batteries: [
        ...bothSides({ guns: 4, heatedShot: true }),
        { name: "Swivel gun", mount: "turret", damage: "1d6", range: "short" },
      ],
    },
  ),
  stock("submersible", "Slow, but under water only a weapon made for it can touch her.", {
    name: "Submersible",
    kind: "submersible",
    class: 2,
    abilities: { str: 16, dex: 14, con: 16 },
    hull: 110,
    speed: 6,
    crew: { min: 8, max: 30, aboard: 24 },
    cargo: 10,
    provisions: 500,
    boats: 0,
    batteries: [
      { name: "Torpedoes", mount: "bow", guns: 2, damage: "3d8", range: "short", underwater: true },
      { name: "Stern tube", mount: "stern", damage: "3d8", range: "short", underwater: true },
      { name: "Deck gun", mount: "turret", damage: "1d8" },
    ],
  }),
  stock("sea-serpent", "Ignores the wind, spits from afar and comes alongside to bite.", {
    name: "Sea serpent",
    kind: "creature",
    class: 3,
    abilities: { str: 26, dex: 20, con: 22, int: 4, wis: 12, cha: 8 },
    ac: 14,
    hull: 1750,
    speed: 11,
    batteries: [
      { name: "Bite", melee: true, attack: 9, damage: "24d12 + 24", damageType: "piercing" },
      { name: "Tail", melee: true, attack: 9, damage: "16d10 + 12", range: 2 },
      { name: "Waterspout", attack: 9, damage: "26d10", range: "medium" },
    ],
  }),
  ...CLASSES.map(ofClass),
  stock("flagship", "A warship at character scale, with three legendary actions a round.", {
    name: "Flagship",
    scale: "character",
    class: 4,
    ac: 15,
    abilities: { str: 22, dex: 12, con: 19 },
    hull: 400,
    threshold: 15,
    speed: 9,
    legendary: 3,
    batteries: [...bothSides(ballistas(2)), MANGONEL],
  }),
];

export const STOCK: Stock = {
  ids: FLEET.map(({ id }) => id),
  find: (id) => FLEET.find((entry) => entry.id === id)?.design,
};
