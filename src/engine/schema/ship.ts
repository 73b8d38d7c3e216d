import type { z } from "zod";
import { levelsOf, LIMITS, STATIONS, type Design, type ShipSetup } from "..";
import { BOUNDS } from "./bounds";
import { shown } from "./problems";
import type { Stock } from "./stock";
import { characterFields, characterName, sheetOf } from "./character";
import { design, RATINGS, type DesignInput } from "./design";
import { freshId, holder, id, withIds } from "./ids";
import { aWord, either } from "./outline";
import { parsePart, report } from "./parse";
import { each, fields, list, present } from "./shapes";
import { advice } from "./spelling";
import { byCharacter, entryState } from "./state";
import { facing, findWord, flag, hex, name, whole, word } from "./values";

/** A stock id, or a design written in place. */
const designIn = (stock: Stock) =>
  present<string | DesignInput>((of) => either(aWord(stock.ids), of(design))).transform(
    (value, ctx): Design => {
      if (typeof value !== "string") return parsePart(design, value, ctx);
      const found = stock.find(findWord(value, stock.ids) ?? value);
      if (found) return found;
      return report(ctx, `There is no stock design ${shown(value)}. ${advice(value, stock.ids)}`);
    },
  );

export const shipFields = (stock: Stock) =>
  ({
    id: id.optional(),
    name: name.optional(),
    side: name.optional(),
    design: designIn(stock),
    at: hex.optional(),
    facing: facing.default("N"),
    way: whole(BOUNDS.way).optional(),
    level: whole(BOUNDS.level).optional(),
    hidden: flag.default(false),
    materials: whole(BOUNDS.amount).nullable().optional(),
    rating: word(RATINGS).optional(),
    characters: list(fields(characterFields), LIMITS.characters, "characters").default([]),
    stations: fields(each(STATIONS, holder.default("crew"))).prefault({}),
    gunners: byCharacter(name).default({}),
    state: entryState.default({}),
  }) satisfies Record<keyof ShipSetup, z.ZodType>;

type Written = z.output<z.ZodObject<ReturnType<typeof shipFields>>>;

export const shipName = (ship: Written): string => ship.name ?? ship.design.name;

/** Ships that are given no place lie abreast, this many hexes apart. */
const BERTH = 4;

/** `index` is her place in the file. The first ship is blue and the others red, unless they say otherwise. */
export function setupOf(ship: Written, index: number): ShipSetup {
  const { level = ship.level, ...state } = ship.state;
  const [lowest] = levelsOf(ship.design);
  return {
    id: ship.id ?? freshId(shipName(ship)),
    name: shipName(ship),
    side: ship.side ?? (index === 0 ? "blue" : "red"),
    design: ship.design,
    at: ship.at ?? [index * BERTH, 0 - (index * BERTH) / 2],
    facing: ship.facing,
    level: level ?? Math.max(0, lowest),
    way: ship.way ?? ship.design.speed,
    hidden: ship.hidden,
    ...(typeof ship.materials === "number" && { materials: ship.materials }),
    ...(ship.rating && { rating: ship.rating }),
    characters: withIds(ship.characters, characterName).map(sheetOf),
    stations: ship.stations,
    gunners: ship.gunners,
    state,
  };
}

/** A ship that joins a battle in progress, which has to say where. */
export const joiningShip = (stock: Stock) =>
  fields({ ...shipFields(stock), at: hex }).transform((ship) => setupOf(ship, 1));
