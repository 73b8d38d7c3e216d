import { npcGuns, whySilent } from "../../gunnery/guns";
import { batteryNamed, idIn } from "../../people/hands";
import { refuse } from "../../refusal";
import { batteryName, type Battery } from "../../ships/design";
import { batterySection, isDestroyed, partName } from "../../ships/sections";
import { stateOf, type Ship } from "../../ships/ship";
import { FULL_GANG } from "../boarding";
import { below, type Site, type TaskRule } from "../task";

/** The battery that is named, or else the first that needs it. */
function batteryFor(
  { ship, order: { section } }: Site,
  needsIt: (battery: Battery) => boolean,
  none: string,
): Battery {
  if (!section) return ship.design.batteries.find(needsIt) ?? refuse(none);
  if (!section.startsWith("battery:")) refuse('Name a battery, as in "battery:port".', ["section"]);
  return batteryNamed(ship, idIn(section));
}

const canHeat = (ship: Ship, battery: Battery) =>
  battery.heatedShot && stateOf(ship, battery).heated < battery.guns;

const canLoad = (ship: Ship, battery: Battery) =>
  !isDestroyed(ship, batterySection(battery)) &&
  (stateOf(ship, battery).loading > 0 || canHeat(ship, battery));

export const GUN_TASKS = {
  /** Firing does this by itself. As a task it says who is to do it. */
  man: {
    name: "Man a battery",
    job(site) {
      const { ship, gang } = site;
      const isFree = (guns: Battery) => stateOf(ship, guns).mannedBy === null;
      if (ship.groups.length === 0) refuse("Whoever is aboard fires her guns, with no need of a task.");
      const battery = batteryFor(
        site,
        (guns) => isFree(guns) && npcGuns(ship, guns) > 0,
        "No battery needs a crew.",
      );
      if (npcGuns(ship, battery) === 0) refuse(whySilent(ship, battery));
      if (!isFree(battery)) refuse(`${batteryName(battery)} is already manned this round.`);
      if (!gang.leader.group && gang.characters.length < FULL_GANG)
        refuse("It takes three characters to man a battery.");
      const [member = null] = gang.leader.members;
      return {
        on: partName(ship, batterySection(battery)),
        outfit: (her) => void (stateOf(her, battery).mannedBy = member),
      };
    },
  },
  load: {
    name: "Load",
    place: below,
    job(site) {
      const { ship } = site;
      const battery = batteryFor(site, (guns) => canLoad(ship, guns), "No battery needs loading.");
      const name = partName(ship, batterySection(battery));
      if (!canLoad(ship, battery)) refuse(`There is nothing to load in her ${name}.`);
      if (stateOf(ship, battery).loading > 0)
        return { on: name, outfit: (her) => void (stateOf(her, battery).loading -= 1) };
      return {
        on: `${name} with heated shot`,
        outfit: (her) => void (stateOf(her, battery).heated = battery.guns),
      };
    },
  },
} satisfies Record<string, TaskRule>;
