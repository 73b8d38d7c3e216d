import type { Battle } from "../battle";
import { turned } from "../geometry/hex";
import { LIMITS } from "../limits";
import type { Tables } from "../tables";
import { effectsOn, type Effect } from "./effects";
import { shareLeft } from "./sections";
import { failureOf, isCreature, suffers, type Ship } from "./ship";
import { EXHAUSTION } from "./stats";
import { feelsWind, isAirship, isGrounded, windAt } from "./vessels";

type Sea = Pick<Battle, "rules" | "wind">;

const percentOf = (speed: number, percent: number) => Math.floor((speed * percent) / 100);

const totalBonus = (effects: Effect[]) => effects.reduce((sum, { bonus = 0 }) => sum + bonus, 0);

const isDeadInTheWater = (ship: Ship) =>
  ship.hull === 0 || ship.sinking !== null || isGrounded(ship) || ship.exhaustion >= EXHAUSTION.noSpeed;

function halvedFor(speed: number, ...causes: boolean[]): number {
  const halved = Math.floor(speed / 2 ** causes.filter(Boolean).length);
  return Math.min(LIMITS.boostedSpeed, Math.max(1, halved));
}

/** The wind is on one of her three after faces. */
export const isRunning = (
  sea: Pick<Battle, "wind">,
  { facing, level }: Pick<Ship, "facing" | "level">,
): boolean => [2, 3, 4].some((faces) => turned(facing, faces) === windAt(sea, level).from);

function inTheWind(sea: Sea, ship: Ship): number {
  const [{ tables }, wind] = [sea.rules, windAt(sea, ship.level)];
  return (
    percentOf(ship.design.speed, tables.sailPercent[wind.strength]) +
    tables.sailBonus[wind.strength] +
    (isRunning(sea, ship) ? tables.trim.running : 0) +
    (ship.trim === "loose" ? tables.trim.outOfTrim : 0)
  );
}

function canvasPercent({ sailDamage }: Tables, share: number): number {
  if (share >= 0.75) return 100;
  return share >= 0.5 ? sailDamage.under75 : share >= 0.25 ? sailDamage.under50 : sailDamage.under25;
}

/** Under sail, for a move that begins now. */
export function speedOf(sea: Sea, ship: Ship): number {
  const { tables, seamanship } = sea.rules;
  const mindsWind = seamanship && feelsWind(ship);
  const canvas = shareLeft(ship, "sails");
  const failure = failureOf(ship, "sails");
  const becalmed = mindsWind && tables.sailPercent[windAt(sea, ship.level).strength] === 0;
  const noSail = ship.design.speed === 0 || ship.furled || canvas === 0 || failure === "failed";
  if (becalmed || noSail || isDeadInTheWater(ship)) return 0;
  const speed =
    (mindsWind ? inTheWind(sea, ship) : ship.design.speed) +
    totalBonus(effectsOn(ship, "speed")) -
    ship.floodStage * tables.floodStage.speed;
  return halvedFor(
    percentOf(speed, canvasPercent(tables, canvas)),
    suffers(ship, "tornSails"),
    ship.exhaustion >= EXHAUSTION.halfSpeed,
    ship.trim === "tacked",
    failure === "impaired",
  );
}

/** 0 unless her oars are manned, as they always are in a boat too small for crew groups. An airship's drive needs nobody. */
export function oarSpeedOf({ rules, wind }: Sea, ship: Ship): number {
  const { tables } = rules;
  const manned =
    isAirship(ship) || ship.rowers !== null || (rules.crews && ship.groups.length === 0 && !isCreature(ship));
  const strength = rules.seamanship && feelsWind(ship) ? windAt({ wind }, ship.level).strength : undefined;
  const percent = strength ? tables.oarPercent[strength] : 100;
  if (!manned || ship.design.oars === 0 || percent === 0 || isDeadInTheWater(ship)) return 0;
  const speed =
    percentOf(ship.design.oars, percent) +
    (strength ? tables.oarBonus[strength] : 0) +
    totalBonus(effectsOn(ship, "speed").filter(({ source }) => source !== "improveTrim")) -
    ship.floodStage * tables.floodStage.speed;
  return halvedFor(speed, ship.rowers === "weak", ship.exhaustion >= EXHAUSTION.halfSpeed);
}
