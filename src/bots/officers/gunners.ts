import { lowerFirst } from "../../common/words";
import {
  arcThatBears,
  batteryName,
  estimateGun,
  featuresOf,
  isActive,
  isCreature,
  isHiding,
  isSubmerged,
  rangeBetween,
  withOwnGuns,
  victimAt,
  victimName,
  type Battery,
  type Character,
  type CommandOf,
  type Hand,
  type Ship,
} from "../../engine";
import { isPlain } from "../gunnery/kinds";
import { afterFiring, planSalvos, stillStands } from "../gunnery/plan";
import {
  harmOf,
  laidOn,
  salvoOf,
  shotsOf,
  type Allotment,
  type Gunnery,
  type Mark,
  type WeighedShot,
} from "../gunnery/shots";
import { crewsShot, gunnersShot } from "../gunnery/singleShots";
import { lightened } from "../gunnery/ways";
import type { Situation } from "../situation";
import { isFleeing } from "../stance";
import { bestLegal, bestOption, ifLegal, isLegal, type Option } from "../suggestion";
import { awaitsMasterGunner, crewFireFromHere, officerOnDuty } from "../timing";

export function markName({ target, aim }: Mark): string {
  const part = victimName(victimAt(target, aim));
  return part ? `${target.name}'s ${part}` : target.name;
}

const shotAt = ({ mark, shot }: WeighedShot) =>
  shot ? `${markName(mark)} with ${lowerFirst(shot.name)}` : markName(mark);

const targetsOf = (salvos: readonly WeighedShot[]) => [...new Set(salvos.map(shotAt))].join(" and ");

/** A hidden ship gives herself away only to fight, and only once she is within range. One that runs under water hopes to hide. */
export const liesInWait = (situation: Situation): boolean => {
  const { ship, enemies, measureOf } = situation;
  return isFleeing(situation)
    ? isHiding(ship) || isSubmerged(ship)
    : isHiding(ship) && enemies.every((enemy) => rangeBetween(ship, enemy) > measureOf(ship).range);
};

/** What her NPC guns should fire, which her other work is weighed against too. */
export function salvosOf(situation: Situation): Allotment[] {
  const { ship, notes } = situation;
  if (!notes.salvos || !stillStands(situation, notes.salvos))
    notes.salvos = isActive(ship) && !liesInWait(situation) ? planSalvos(situation) : [];
  return notes.salvos;
}

const volley = ({ ship }: Situation, salvos: readonly Allotment[]): Option => ({
  command: { type: "volley", ship: ship.id, plan: shotsOf(salvos) },
  reason: () => `${isCreature(ship) ? "Attacks" : "Fires every gun that bears on"} ${targetsOf(salvos)}`,
  worth: harmOf(salvos),
  // Guns hold their fire once a section is gone, and so may have some left.
  leaves: { salvos: salvos.every(({ broadside, mark }) => broadside ?? !mark.aim) ? [] : undefined },
});

function orderAttack({ battle, ship, targets, marks }: Situation, { id, name }: Character): Option {
  const ordered = withOwnGuns(ship);
  ordered.spent.orderedBy = id;
  const salvos = planSalvos({ battle, ship: ordered, targets, marks });
  return {
    command: { type: "orderAttack", ship: ship.id, plan: shotsOf(salvos) },
    reason: () => `${name} directs every gun that bears on ${targetsOf(salvos)}`,
    worth: harmOf(salvos),
    leaves: { salvos: undefined },
  };
}

/** Only the marks that are already chosen, among which a variation on a plan is quickly weighed. */
export function narrowedTo({ battle, ship }: Gunnery, salvos: readonly WeighedShot[]): Gunnery {
  const targets: Ship[] = [];
  const chosen: Mark[] = [];
  for (const { mark } of salvos) {
    if (!targets.includes(mark.target)) targets.push(mark.target);
    if (!chosen.some(({ target, aim }) => target === mark.target && aim === mark.aim)) chosen.push(mark);
  }
  return {
    battle,
    ship,
    targets,
    marks: (target) => (targets.length > 1 ? chosen.filter((mark) => mark.target === target) : chosen),
  };
}

/** The plan for the other guns. A lone broadside that wastes nothing is only the lighter for it. */
function withoutOneGun(situation: Situation, salvos: readonly Allotment[], battery: Battery): Allotment[] {
  const lighter = salvos.length === 1 && salvos[0] && lightened(salvos[0], battery);
  return lighter ? [lighter] : planSalvos(afterFiring(narrowedTo(situation, salvos), [{ battery, guns: 1 }]));
}

const bearsOnAny = ({ ship, targets }: Gunnery, battery: Battery) =>
  targets.some((target) => arcThatBears(ship, battery, target));

/** Its worth takes in the guns that are left to fire unordered, so that it compares with a whole volley. */
function micromanage(
  situation: Situation,
  micromanager: Hand,
  battery: Battery,
  salvos: readonly Allotment[],
): Option | undefined {
  const { battle, ship, enemies } = situation;
  const planned = salvos.find(({ shares }) => shares.some((share) => share.battery === battery));
  const chosen = planned ?? (bearsOnAny(situation, battery) ? crewsShot(situation, battery) : undefined);
  if (!chosen) return undefined;
  const { mark, shot } = chosen;
  const salvo = salvoOf(mark, estimateGun(battle, ship, battery, mark.victim, { micromanager, shot }), shot);
  if (!salvo) return undefined;
  const rest =
    salvos.length > 0 && crewFireFromHere(battle, ship, enemies)
      ? withoutOneGun(situation, salvos, battery)
      : [];
  return {
    command: laidOn<CommandOf<"micromanage">>(salvo, {
      type: "micromanage",
      ship: ship.id,
      battery: battery.id,
      target: mark.target.id,
    }),
    reason: () =>
      `Lays one gun of the ${batteryName(battery).toLowerCase()} on ${shotAt(salvo)} for full damage`,
    worth: salvo.harm + harmOf(rest),
    leaves: { salvos: rest },
  };
}

function directedFire(situation: Situation, salvos: readonly Allotment[]): Option[] {
  const { battle, ship } = situation;
  const officer = officerOnDuty(battle, ship, "masterGunner");
  if (!officer) return [];
  const options: Option[] = officer.character ? [orderAttack(situation, officer.character)] : [];
  for (const battery of ship.design.batteries) {
    const option = micromanage(situation, officer, battery, salvos);
    if (option) options.push(option);
  }
  return options;
}

/** The next order for the NPC guns, which fire unordered when the master gunner can add nothing. */
export function gunneryOrder(situation: Situation): Option | undefined {
  const { battle, ship, enemies, notes } = situation;
  if (liesInWait(situation) || awaitsMasterGunner(battle, ship, enemies)) return undefined;
  const isUsual =
    enemies.every((enemy) => isPlain(battle, ship, enemy)) && featuresOf(ship.design).actions.length === 0;
  // A house rule's action or shot may have changed anything since the plan was made.
  if (!isUsual && notes.salvos?.length && !isLegal(battle, volley(situation, notes.salvos).command))
    notes.salvos = undefined;
  const salvos = salvosOf(situation);
  const options = directedFire(situation, salvos);
  if (salvos.length > 0) options.push(volley(situation, salvos));
  // The plan has minded her guns, and in the action phase nothing else can stand in the way of a crew by itself.
  const sure = isUsual && battle.phase === "action" && ship.characters.length + ship.motivated.length === 0;
  return sure ? bestOption(options) : bestLegal(battle, options);
}

export function gunnersOrder(situation: Situation, gunner: Character): Option | undefined {
  const { battle, ship } = situation;
  const salvo = gunnersShot(situation, gunner);
  if (!salvo || gunner.gun === null || liesInWait(situation)) return undefined;
  const { mark, harm } = salvo;
  return ifLegal(battle, {
    command: laidOn<CommandOf<"fire">>(salvo, {
      type: "fire",
      ship: ship.id,
      battery: gunner.gun,
      target: mark.target.id,
      by: gunner.id,
    }),
    reason: () => `${gunner.name} fires on ${shotAt(salvo)}`,
    worth: harm,
  });
}
