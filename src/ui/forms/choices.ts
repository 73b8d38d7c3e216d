import {
  ABILITIES,
  ABILITY_NAMES,
  CREW_RATINGS,
  FACINGS,
  STATION_NAMES,
  STATIONS,
  WIND_STRENGTHS,
  type CrewRating,
  type Facing,
  type Post,
  type Scale,
} from "../../engine";
import { DAMAGE_TYPES, type Control } from "../../formats";
import { signed, upperFirst } from "../../table";
import type { Options } from "../kit/fields";

const POINTS: Record<Facing, string> = {
  N: "North",
  NE: "North-east",
  SE: "South-east",
  S: "South",
  SW: "South-west",
  NW: "North-west",
};

export const FACING_OPTIONS: Options<Facing> = FACINGS.map((facing) => [facing, POINTS[facing]]);

export const RATING_OPTIONS: Options<CrewRating> = (Object.keys(CREW_RATINGS) as CrewRating[]).map(
  (rating) => [rating, `${upperFirst(rating)} ${signed(CREW_RATINGS[rating])}`],
);

export const CONTROL_OPTIONS: Options<Control> = [
  ["manual", "Manual"],
  ["suggest", "Suggest"],
  ["automatic", "Automatic"],
];

export const SCALE_OPTIONS: Options<Scale> = [
  ["character", "Character scale"],
  ["ship", "Ship scale"],
];

export const STRENGTH_OPTIONS = WIND_STRENGTHS.map((strength) => [strength, upperFirst(strength)] as const);

export const ARMOR_OPTIONS: Options = [
  ["0", "None"],
  ["1", "1 layer"],
  ["2", "2 layers"],
];

/** A file may name a type of its own. */
export const damageTypeOptions = (chosen: string): Options =>
  [...new Set(["", ...DAMAGE_TYPES, chosen])].map((type) => [type, upperFirst(type) || "No type"]);

export const ABILITY_OPTIONS = ABILITIES.map((ability) => [ability, ABILITY_NAMES[ability]] as const);

export const postOptions = (batteries: { id: string; name: string }[]): Options<Post> => [
  ...STATIONS.map((station) => [station, STATION_NAMES[station]] as const),
  ...batteries.map(({ id, name }) => [`battery:${id}`, `Gunner: ${name}`] as const),
  ["none", "No station"],
];

/** A blank is no number, and never a zero. */
export const numberIn = (text: string): number => (text.trim() === "" ? NaN : Number(text));
