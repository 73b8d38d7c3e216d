// What the guns ask of the crew.
import {
  batterySection,
  intensityOf,
  isManned,
  npcGuns,
  partName,
  stateOf,
  type Battery,
} from "../../engine";
import type { Allotment } from "../gunnery/plan";
import type { Situation } from "../situation";
import { weightOfBattery } from "../strength";
import { sumOf } from "../suggestion";
import { when, type Duty } from "./duty";

/** The share of a battery's weight that loading it gains, since it may not bear when it is ready. */
const LOADED = 0.4;
/** What heated shot adds to a salvo at the sails. A wet hull resists it, so it is loaded for nothing else. */
const HEATED = 0.4;

/** What one battery's part in some salvos is worth. */
const harmBy = (battery: Battery, salvos: readonly Allotment[]) =>
  sumOf(salvos, ({ harm, shares }) => {
    const hers = sumOf(shares, (share) => (share.battery === battery ? share.guns : 0));
    return (harm * hers) / sumOf(shares, ({ guns }) => guns);
  });

/** What each group is worth that is kept back, to fire a battery or to load it again afterwards. */
export const gunCrewsWanted = ({ ship }: Situation, salvos: readonly Allotment[]): number[] =>
  ship.design.batteries.flatMap((battery) => {
    const harm = harmBy(battery, salvos);
    if (harm === 0) return [];
    return [...(isManned(ship, battery) ? [] : [harm]), ...(battery.load > 0 ? [harm * LOADED] : [])];
  });

export function loading({ battle, ship }: Situation, salvos: readonly Allotment[]): Duty[] {
  const atSails = salvos.filter(
    ({ mark }) => mark.aim === "sails" && intensityOf(mark.target, "sails") === 0,
  );
  return ship.design.batteries.flatMap((battery) => {
    const { loading: loads, heated } = stateOf(ship, battery);
    const section = batterySection(battery);
    const [task, name] = [{ task: "load", section } as const, partName(ship, section)];
    if (loads > 0) {
      const gain = weightOfBattery(ship, battery) * LOADED;
      return [{ task, gain, wanted: loads, doing: `loads her ${name}` }];
    }
    const canHeat = battle.rules.fire && battery.heatedShot && heated === 0 && npcGuns(ship, battery) > 0;
    const gain = harmBy(battery, atSails) * HEATED;
    return when(canHeat && gain > 0, { task, gain, doing: `heats shot for her ${name}` });
  });
}
