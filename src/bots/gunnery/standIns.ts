// The two ships as the helm supposes them, in asking what a round's gunfire would do.
import {
  ammoLeft,
  handAt,
  handOf,
  handsLeft,
  isBattered,
  isProficient,
  nothingSpent,
  perObject,
  spelled,
  stateOf,
  stationsOf,
  supposed,
  twinOf,
  type ActiveModifier,
  type Battery,
  type BatteryState,
  type Battle,
  type Member,
  type Modifier,
  type Ship,
} from "../../engine";
import { FARTHEST } from "./sightings";

/** What is spent on one roll is likely to be gone before the guns fire, and a speech ends as their turn begins. */
export const lastsOnGuns = ({ phase }: Battle, { until }: ActiveModifier) =>
  until !== "used" && !(phase === "helm" && until !== "moved" && until.at === "actionTurn");

const FOR_THE_ROUND = { at: "roundEnd", round: 0 } as const;

const givenTo = perObject(({ on, bonus, dice, percent, edge, forbid, when }: Modifier) =>
  spelled((who: Member): ActiveModifier => {
    const until = FOR_THE_ROUND;
    return {
      name: "",
      source: "",
      on,
      bonus,
      dice,
      percent,
      edge,
      forbid,
      when,
      until,
      who: who || undefined,
    };
  }),
);

/** As she, or one aboard, would hold it. It is the same object each time, so that it is analysed once. */
export const asGiven = (modifier: Modifier, who: Member = ""): ActiveModifier => givenTo(modifier)(who);

/** A battery's hit points matter only as they destroy it or spoil its aim. */
const hpThatCounts = (ship: Ship, battery: Battery) =>
  isBattered(ship, battery) ? Math.min(1, stateOf(ship, battery).hp) : battery.hp;

/** Shots past one for each gun make no difference to a round. */
const roundOfShots = (ship: Ship, battery: Battery) => Math.min(battery.guns, ammoLeft(ship, battery));

function batteryAtRest(ship: Ship, battery: Battery, thisTurn: boolean): BatteryState {
  const { id, loose, fired } = stateOf(ship, battery);
  const hp = hpThatCounts(ship, battery);
  const state: BatteryState = {
    id,
    hp,
    loose,
    fired: thisTurn ? fired : 0,
    mannedBy: null,
    loading: 0,
    discharged: false,
    shot: null,
    loaded: 0,
  };
  if (battery.ammo !== undefined) state.ammo = roundOfShots(ship, battery);
  return state;
}

const gunnersIn = ({ characters }: Ship) =>
  characters.filter(({ gun }) => gun !== null).map((gunner) => ({ ...gunner, acted: false, actions: [] }));

/** What she can see is asked for each pair of places, and is no part of an answer that is kept. */
const CLEAR_SIGHT: ActiveModifier = { name: "", source: "", on: "sight", bonus: FARTHEST, until: "moved" };

/** Her guns as they will be at the start of a turn, or as this one has left them, with all that can't alter a shot made alike. */
export function reloaded(battle: Battle, ship: Ship, thisTurn: boolean): Ship {
  const shooter = twinOf(supposed(ship, { characters: [], groups: [] }));
  shooter.crew.aboard = handsLeft(ship);
  shooter.motivated = [];
  shooter.spent = nothingSpent();
  shooter.batteries = ship.design.batteries.map((battery) => batteryAtRest(ship, battery, thisTurn));
  shooter.characters = gunnersIn(ship);
  // Her officers are left out with the rest, and a rule may ask whether their stations are empty.
  for (const station of stationsOf(ship))
    shooter.stations[station] = handAt(ship, station) ? "crew" : "vacant";
  shooter.modifiers = ship.modifiers.filter((effect) => lastsOnGuns(battle, effect));
  if (battle.terrain.zones) shooter.modifiers.push(CLEAR_SIGHT);
  return shooter;
}

/** What `reloaded` leaves of her that few ships have. It is empty for most. */
export function odditiesOf(ship: Ship, thisTurn: boolean): string {
  let oddities = "";
  for (const battery of ship.design.batteries) {
    const { id, loose, fired } = stateOf(ship, battery);
    const hp = hpThatCounts(ship, battery);
    if (loose > 0 || hp < battery.hp || (thisTurn && fired > 0))
      oddities += ` ${id} ${loose} ${hp} ${thisTurn ? fired : 0}`;
    if (roundOfShots(ship, battery) < battery.guns) oddities += ` ${id} x${roundOfShots(ship, battery)}`;
  }
  if (ship.failures.length > 0) oddities += JSON.stringify(ship.failures);
  for (const { id, who } of ship.traits) if (who) oddities += JSON.stringify([id, who]);
  for (const gunner of ship.characters)
    if (gunner.gun !== null) {
      const { gun, life, place, abilities, proficiency } = gunner;
      oddities += JSON.stringify([
        handOf(ship, gunner).members,
        gun,
        life,
        place,
        abilities.dex,
        proficiency,
        isProficient(gunner, "martialRanged"),
      ]);
    }
  return oddities;
}

/** In plain sight and under way. */
export const asMark = (ship: Ship): Ship =>
  supposed(ship, { status: "active", hidden: false, way: 1, mooring: null, grapples: [] });
