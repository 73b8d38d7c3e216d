import { sumOf } from "../../common/lists";
import type { Battle } from "../battle";
import { faceOf, type Facing } from "../geometry/hex";
import { LIMITS } from "../limits";
import type { Tables } from "../tables";
import { CRITICALS, type Condition } from "./criticalTable";
import { bonusOn, type Effect } from "./effects";
import { shareLeft } from "./sections";
import { failureOf, isCreature, type Ship } from "./ship";
import { EXHAUSTION } from "./stats";
import { feelsWind, isAirship, isGrounded, windAt } from "./vessels";

const halvingsFrom = (condition: Condition) => (CRITICALS[condition].halvesSpeed ? 1 : 0);

type Sea = Pick<Battle, "rules" | "wind">;

const percentOf = (speed: number, percent: number) => Math.floor((speed * percent) / 100);

/** How her sails stand. */
export type Rig = Pick<Ship, "facing" | "trim" | "furled" | "effects">;

export const rigOf = ({ facing, trim, furled, effects }: Ship): Rig => ({ facing, trim, furled, effects });

export const withoutImprovedTrim = (effects: Effect[]): Effect[] =>
  effects.length === 0 ? effects : effects.filter(({ source }) => source !== "improveTrim");

const isDeadInTheWater = (ship: Ship) =>
  ship.hull === 0 || ship.sinking !== null || isGrounded(ship) || ship.exhaustion >= EXHAUSTION.noSpeed;

/** Once for each cause. */
const halved = (speed: number, causes: number) => Math.min(LIMITS.boostedSpeed, Math.max(1, speed >> causes));

/** The wind is on one of her three after faces. */
export function isRunning(sea: Pick<Battle, "wind">, facing: Facing, level: number): boolean {
  const offHerBow = Math.abs(faceOf(windAt(sea, level).from) - faceOf(facing));
  return offHerBow >= 2 && offHerBow <= 4;
}

function inTheWind(sea: Sea, ship: Ship, { facing, trim }: Rig): number {
  const { tables } = sea.rules;
  const { strength } = windAt(sea, ship.level);
  return (
    percentOf(ship.design.speed, tables.sailPercent[strength]) +
    tables.sailBonus[strength] +
    (isRunning(sea, facing, ship.level) ? tables.trim.running : 0) +
    (trim === "loose" ? tables.trim.outOfTrim : 0)
  );
}

/** The speed that is left to sails with this share of their hit points. */
export function canvasPercent({ sailDamage }: Tables, share: number): number {
  if (share >= 0.75) return 100;
  return share >= 0.5 ? sailDamage.under75 : share >= 0.25 ? sailDamage.under50 : sailDamage.under25;
}

/** Under sail, for a move that begins now. */
export function speedOf(sea: Sea, ship: Ship, rig = rigOf(ship)): number {
  const { tables, seamanship } = sea.rules;
  const mindsWind = seamanship && feelsWind(ship);
  const canvas = shareLeft(ship, "sails");
  const failure = failureOf(ship, "sails");
  const becalmed = mindsWind && tables.sailPercent[windAt(sea, ship.level).strength] === 0;
  const noSail = ship.design.speed === 0 || rig.furled || canvas === 0 || failure === "failed";
  if (becalmed || noSail || isDeadInTheWater(ship)) return 0;
  const speed =
    (mindsWind ? inTheWind(sea, ship, rig) : ship.design.speed) +
    bonusOn(rig, "speed") -
    ship.floodStage * tables.floodStage.speed;
  const hindrances =
    sumOf(ship.conditions, halvingsFrom) +
    Number(ship.exhaustion >= EXHAUSTION.halfSpeed) +
    Number(rig.trim === "tacked") +
    Number(failure === "impaired");
  return halved(percentOf(speed, canvasPercent(tables, canvas)), hindrances);
}

/** 0 unless her oars are manned, as they always are in a boat too small for crew groups. An airship's drive needs nobody. */
export function oarSpeedOf({ rules, wind }: Sea, ship: Ship, rowers = ship.rowers): number {
  if (ship.design.oars === 0) return 0;
  const { tables } = rules;
  const manned =
    isAirship(ship) || rowers !== null || (rules.crews && ship.groups.length === 0 && !isCreature(ship));
  const strength = rules.seamanship && feelsWind(ship) ? windAt({ wind }, ship.level).strength : undefined;
  const percent = strength ? tables.oarPercent[strength] : 100;
  if (!manned || percent === 0 || isDeadInTheWater(ship)) return 0;
  const speed =
    percentOf(ship.design.oars, percent) +
    (strength ? tables.oarBonus[strength] : 0) +
    bonusOn({ effects: withoutImprovedTrim(ship.effects) }, "speed") -
    ship.floodStage * tables.floodStage.speed;
  return halved(speed, Number(rowers === "weak") + Number(ship.exhaustion >= EXHAUSTION.halfSpeed));
}
