// The same matchup with one thing changed. Runs keep their seeds, so a difference is the change's doing.
import { CREW_RATINGS, LIMITS, type CrewRating, type Design, type Scenario } from "../engine";
import { BOUNDS, type Bot } from "../formats";
import { LAB_LIMITS, type Matchup } from "./matchup";

type Setup = Scenario["ships"][number];

export const withShips = (matchup: Matchup, change: (ship: Setup) => Setup): Matchup => ({
  ...matchup,
  scenario: { ...matchup.scenario, ships: matchup.scenario.ships.map(change) },
});

/** Gives each side's ships a level or a style, and leaves them whatever isn't given. */
export function withBots(matchup: Matchup, botFor: (side: string) => Partial<Bot>): Matchup {
  const { scenario, seating } = matchup;
  const controls = scenario.ships.map(({ id, side }) => ({
    ...(seating.controls.find(({ ship }) => ship === id) ?? { ship: id, control: "manual" as const }),
    ...botFor(side),
  }));
  return { ...matchup, seating: { ...seating, controls } };
}

/** A ship that enters damaged keeps the same share of her hull. */
export function withHull(ship: Setup, hull: number): Setup {
  const { design, state } = ship;
  const left = state?.hull && Math.max(1, Math.round((state.hull * hull) / design.hull));
  return { ...ship, design: { ...design, hull }, ...(left && { state: { ...state, hull: left } }) };
}

/** A battery keeps a gun for each of its named gunners. */
export function withGuns(ship: Setup, gunsFor: (guns: number) => number): Setup {
  const batteries = ship.design.batteries.map((battery) => {
    const gunners = Object.values(ship.gunners ?? {}).filter((id) => id === battery.id).length;
    return { ...battery, guns: Math.min(LIMITS.guns, Math.max(1, gunners, gunsFor(battery.guns))) };
  });
  return { ...ship, design: { ...ship.design, batteries } };
}

export const withRating = (ship: Setup, rating: CrewRating): Setup => ({
  ...ship,
  rating,
  design: { ...ship.design, crew: { ...ship.design.crew, rating } },
});

export const RATINGS = Object.keys(CREW_RATINGS) as CrewRating[];

export const ratingOf = (ship: Setup): CrewRating => ship.rating ?? ship.design.crew.rating;

export const gunsOf = ({ batteries }: Design): number => batteries.reduce((sum, { guns }) => sum + guns, 0);

const mainBattery = ({ design }: Setup) => Math.max(1, ...design.batteries.map(({ guns }) => guns));

/** One of a ship's numbers that can be swept. */
interface Dial {
  name: string;
  bounds: readonly [number, number];
  read: (ship: Setup) => number;
  set: (ship: Setup, value: number) => Setup;
}

const printed = (name: string, field: "ac" | "speed" | "threshold", bounds: Dial["bounds"]): Dial => ({
  name,
  bounds,
  read: ({ design }) => design[field],
  set: (ship, value) => ({ ...ship, design: { ...ship.design, [field]: value } }),
});

export const DIALS = {
  hull: { name: "Hull", bounds: BOUNDS.maximum, read: ({ design }) => design.hull, set: withHull },
  guns: {
    name: "Guns in a main battery",
    bounds: BOUNDS.guns,
    read: mainBattery,
    set: (ship, value) => withGuns(ship, (guns) => (guns === mainBattery(ship) ? value : guns)),
  },
  rating: {
    name: "Crew rating",
    bounds: [CREW_RATINGS.green, CREW_RATINGS.elite],
    read: (ship) => CREW_RATINGS[ratingOf(ship)],
    set: (ship, value) =>
      withRating(ship, RATINGS.find((rating) => CREW_RATINGS[rating] === value) ?? ratingOf(ship)),
  },
  ac: printed("AC", "ac", BOUNDS.difficulty),
  speed: printed("Speed", "speed", BOUNDS.speed),
  threshold: printed("Damage threshold", "threshold", BOUNDS.amount),
} satisfies Record<string, Dial>;

/** A number of every ship like this one, or the starting range. */
export type Knob = { dial: keyof typeof DIALS; like: Setup } | { dial: "range" };

export const areAlike = (a: Setup, b: Setup): boolean => a.side === b.side && a.design.name === b.design.name;

/** The first ship of each design on each side. */
export const kindsIn = (ships: readonly Setup[]): Setup[] =>
  ships.filter((ship) => ships.find((other) => areAlike(ship, other)) === ship);

export const RANGE_DIAL = { name: "Starting range", bounds: [2, LAB_LIMITS.range] } as const;

export const dialOf = ({ dial }: Knob): Pick<Dial, "name" | "bounds"> =>
  dial === "range" ? RANGE_DIAL : DIALS[dial];

export const turnedTo = (matchup: Matchup, knob: Knob, value: number): Matchup =>
  knob.dial === "range"
    ? { ...matchup, range: value }
    : withShips(matchup, (ship) => (areAlike(ship, knob.like) ? DIALS[knob.dial].set(ship, value) : ship));
