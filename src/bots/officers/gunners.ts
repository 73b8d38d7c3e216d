import {
  batteryName,
  handAt,
  hasAction,
  isCreature,
  isSubmerged,
  preview,
  rangeBetween,
  victimAt,
  victimName,
  type Battery,
  type Character,
  type Command,
} from "../../engine";
import { afterFiring, gunnersShot, planSalvos, singleShot, type Allotment } from "../gunnery/plan";
import {
  harmOf,
  laidOn,
  marksOf,
  narrowedTo,
  shotsOf,
  weighShots,
  type Mark,
  type Salvo,
} from "../gunnery/shots";
import type { Situation } from "../situation";
import { isFleeing } from "../stance";
import { fightingRange } from "../strength";
import { gather, isLegal, type Option } from "../suggestion";
import { awaitsMasterGunner, crewFireFromHere } from "../timing";

export function markName({ target, aim }: Mark): string {
  const part = victimName(victimAt(target, aim));
  return part ? `${target.name}'s ${part}` : target.name;
}

const targetsOf = (salvos: readonly Salvo[]) =>
  [...new Set(salvos.map(({ mark }) => markName(mark)))].join(" and ");

/** A hidden ship gives herself away only to fight, and only once she is within range. One that runs under water hopes to hide. */
export const liesInWait = ({ ship, enemies, stance }: Situation): boolean =>
  isFleeing({ stance })
    ? ship.hidden || isSubmerged(ship)
    : ship.hidden && enemies.every((enemy) => rangeBetween(ship, enemy) > fightingRange(ship));

const volley = ({ ship }: Situation, salvos: readonly Salvo[]): Option => ({
  command: { type: "volley", ship: ship.id, plan: shotsOf(salvos) },
  reason: `${isCreature(ship) ? "Attacks" : "Fires every gun that bears on"} ${targetsOf(salvos)}`,
  worth: harmOf(salvos),
});

function orderAttack({ battle, ship, marks }: Situation, { id, name }: Character): Option {
  const salvos = planSalvos({ battle, marks, ship: { ...ship, spent: { ...ship.spent, orderedBy: id } } });
  return {
    command: { type: "orderAttack", ship: ship.id, plan: shotsOf(salvos) },
    reason: `${name} directs every gun that bears on ${targetsOf(salvos)}`,
    worth: harmOf(salvos),
  };
}

/** Its worth takes in the guns that are left to fire unordered, so that it compares with a whole volley. */
function micromanage(
  { battle, ship, marks, enemies }: Situation,
  battery: Battery,
  salvos: readonly Allotment[],
): Option[] {
  const engaged = salvos.length > 0 ? narrowedTo(battle, salvos) : battle;
  const planned = salvos.find(({ shares }) => shares.some((share) => share.battery === battery));
  const mark = (planned ?? singleShot({ battle: engaged, ship, marks }, battery))?.mark;
  if (!mark) return [];
  const command: Command = { type: "micromanage", ship: ship.id, battery: battery.id, ...laidOn(mark) };
  const forecast = preview(battle, command);
  if (forecast.status === "refused") return [];
  const { harm } = weighShots(mark, forecast.shots ?? []);
  const rest = harmOf(
    planSalvos({
      battle: engaged,
      marks: marksOf(salvos),
      ship: afterFiring(battle, ship, [{ battery, guns: 1 }]),
    }),
  );
  const reason = `Lays one gun of the ${batteryName(battery).toLowerCase()} on ${markName(mark)} for full damage`;
  return [{ command, reason, worth: harm + (crewFireFromHere(battle, ship, enemies) ? rest : 0) }];
}

function directedFire(situation: Situation, salvos: readonly Allotment[]): Option[] {
  const { battle, ship } = situation;
  const officer = handAt(ship, "masterGunner");
  if (!battle.rules.officers || !officer || !hasAction(ship, officer, "masterGunner")) return [];
  return [
    ...(officer.character ? [orderAttack(situation, officer.character)] : []),
    ...gather(ship.design.batteries, (battery) => micromanage(situation, battery, salvos)),
  ];
}

const ifLegal = ({ battle }: Situation, option: Option | undefined) =>
  option && isLegal(battle, option.command) ? option : undefined;

/** The next order for the NPC guns, which fire unordered when the master gunner can add nothing. */
export function gunneryOrder(situation: Situation): Option | undefined {
  const { battle, ship, enemies } = situation;
  if (liesInWait(situation) || awaitsMasterGunner(battle, ship, enemies)) return undefined;
  const salvos = planSalvos(situation);
  // The engine has just passed a lone salvo, and in the action phase nothing else can stand in its way.
  const rehearsed = battle.phase === "action" && salvos.length === 1 && ship.characters.length === 0;
  return [...directedFire(situation, salvos), ...(salvos.length > 0 ? [volley(situation, salvos)] : [])]
    .sort((a, b) => b.worth - a.worth)
    .find(({ worth, command }) => worth > 0 && (rehearsed || isLegal(battle, command)));
}

export function gunnersOrder(situation: Situation, gunner: Character): Option | undefined {
  const { ship } = situation;
  const salvo = gunnersShot(situation, gunner);
  const shot = salvo?.shots[0];
  if (!shot || liesInWait(situation)) return undefined;
  const reason = `${gunner.name} fires on ${markName(salvo.mark)}`;
  return ifLegal(situation, { command: { ...shot, ship: ship.id }, reason, worth: salvo.harm });
}
