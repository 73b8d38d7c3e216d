import type { DesignInput } from "../../formats";
import { bothSides, stock, type Guns } from "./stock";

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

export const CHARACTER_SCALE = [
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
