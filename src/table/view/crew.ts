import { crewPlan } from "../../bots";
import {
  aimFor,
  areAlongside,
  batterySection,
  foesAtHand,
  handOf,
  hasAction,
  hostOf,
  isAble,
  isStanding,
  isTurnOf,
  partName,
  sideOf,
  stateOf,
  TASKS,
  victimName,
  type Battery,
  type Battle,
  type Group,
  type Ship,
  type Task,
  type TaskName,
} from "../../engine";
import { offer, type Candidate, type Offer } from "./offers";

export interface GroupOrders {
  number: number;
  /** It has an action to spend. */
  free: boolean;
  /** Each task: the ways that this group can do it, or why it can't. */
  offers: Offer[];
}

export interface CrewView {
  /** The most urgent work, for the GM to change. */
  plan: Task[];
  groups: GroupOrders[];
  /** Characters who could assist a group, and those who could go in a boat. */
  helpers: { id: string; name: string }[];
  passengers: { id: string; name: string }[];
}

/** In the order offered, which is the most pressing first. */
const EFFECTS: Record<TaskName, string> = {
  closeQuarters: "Hand to hand",
  fightFire: "Intensity −1",
  shore: "Stops a leak, or lowers the water",
  board: "Crosses over",
  cutLines: "Frees both ships",
  grapple: "Both ships are made fast",
  trim: "Gives back her speed",
  row: "Oar speed for her next move",
  unfurl: "She can sail again",
  weighAnchor: "She can move again",
  castOff: "She can move again",
  recoverBoat: "Takes her people back aboard",
  load: "For its next shot",
  man: "It can fire this round",
  takeCover: "Dodges until her next turn",
  lookout: "Finds hidden ships nearby",
  furl: "No speed, and no sails to hit",
  dropAnchor: "She is made fast",
  moor: "She is made fast to the shore",
  launchBoat: "Puts a boat alongside",
};

type Particulars = [label: string, fields: Partial<Task>];

interface Scene {
  battle: Battle;
  ship: Ship;
  group: Group | undefined;
}

const grappled = ({ battle, ship, group }: Scene) => {
  const { grapples } = group ? hostOf(battle, { ship, group }) : ship;
  return battle.ships.filter(({ id }) => grapples.includes(id));
};

const batteryLabel = (ship: Ship, battery: Battery) => partName(ship, batterySection(battery));

/** What each task could be done to. One that isn't here, or that finds nothing, is tried as it stands. */
const OBJECTS: Partial<Record<TaskName, (scene: Scene) => Particulars[]>> = {
  man: ({ ship }) =>
    ship.design.batteries.map((battery) => [
      `Man the ${batteryLabel(ship, battery)}`,
      { section: batterySection(battery) },
    ]),
  load: ({ battle, ship }) =>
    ship.design.batteries.flatMap((battery): Particulars[] => {
      const [name, section] = [batteryLabel(ship, battery), batterySection(battery)];
      if (stateOf(ship, battery).loading > 0) return [[`Load the ${name}`, { section }]];
      return battery.heatedShot && battle.rules.fire ? [[`Heated shot: ${name}`, { section }]] : [];
    }),
  fightFire: ({ ship }) =>
    ship.fires.map(({ section }) => [`Fight fire: ${partName(ship, section)}`, { section }]),
  grapple: ({ battle, ship }) =>
    battle.ships
      .filter((other) => areAlongside(ship, other))
      .map(({ id, name }) => [`Grapple ${name}`, { target: id }]),
  cutLines: (scene) => grappled(scene).map(({ id, name }) => [`Cut lines to ${name}`, { target: id }]),
  board: (scene) =>
    grappled(scene).map(({ id, name }) => [
      `${id === scene.ship.id ? "Return to" : "Board"} ${name}`,
      { target: id },
    ]),
  closeQuarters: ({ battle, ship, group }) =>
    (group ? foesAtHand(battle, { ship, group }) : []).map((foe) => [
      `Attack ${foe.character ? "" : `${foe.ship.name}'s `}${victimName(foe) ?? ""}`,
      { target: foe.ship.id, aim: aimFor(foe) },
    ]),
  recoverBoat: ({ battle, ship }) =>
    battle.ships
      .filter(({ boatOf }) => boatOf === ship.id)
      .map(({ id, name }) => [`Recover ${name}`, { target: id }]),
};

/** Heated shot is no use without fires, so then only a slow battery is ever loaded. */
function isInPlay({ rules }: Battle, ship: Ship, task: TaskName): boolean {
  const { needs = "crews" } = TASKS[task];
  if (task === "load")
    return ship.design.batteries.some(({ load, heatedShot }) => load > 0 || (heatedShot && rules.fire));
  return rules[needs] && (task !== "row" || ship.design.oars > 0);
}

export const tasksInPlay = (battle: Battle, ship: Ship): TaskName[] =>
  (Object.keys(EFFECTS) as TaskName[]).filter((task) => battle.rules.crews && isInPlay(battle, ship, task));

type Doers = Pick<Task, "group" | "by">;

export function taskCandidates(
  battle: Battle,
  ship: Ship,
  task: TaskName,
  doers: Doers,
): [label: string, Task][] {
  const group = ship.groups.find(({ number }) => number === doers.group);
  const objects = OBJECTS[task]?.({ battle, ship, group }) ?? [];
  const asItStands: Particulars[] =
    task === "load"
      ? []
      : [[TASKS[task].name, task === "launchBoat" && doers.by ? { passengers: doers.by } : {}]];
  return (objects.length > 0 ? objects : asItStands).map(([label, fields]) => [
    label,
    { task, ...doers, ...fields },
  ]);
}

/** The tasks, for a group, for some characters, or for whichever group is idle. */
export function tasksFor(battle: Battle, ship: Ship, doers: Doers, among?: TaskName[]): Offer[] {
  return tasksInPlay(battle, ship)
    .filter((task) => !among || among.includes(task))
    .map((task) =>
      offer(
        battle,
        { name: TASKS[task].name, topic: task, effect: EFFECTS[task] },
        taskCandidates(battle, ship, task, doers).map(([label, order]): Candidate => [
          label,
          { type: "task", ship: ship.id, ...order },
        ]),
        "No battery needs loading.",
      ),
    );
}

export function crewOf(battle: Battle, ship: Ship): CrewView | null {
  if (ship.groups.length === 0 || !isTurnOf(battle, ship, undefined)) return null;
  const own = ship.characters.filter((character) => sideOf(battle, ship, character) === ship.side);
  const named = ({ id, name }: { id: string; name: string }) => ({ id, name });
  return {
    plan: crewPlan(battle, ship),
    groups: ship.groups.map((group) => {
      const free = isAble(ship, group) && (!group.acted || ship.motivated.includes(`group:${group.number}`));
      return {
        number: group.number,
        free,
        offers: free ? tasksFor(battle, ship, { group: group.number }) : [],
      };
    }),
    helpers: own
      .filter((character) => isStanding(character) && hasAction(ship, handOf(ship, character)))
      .map(named),
    passengers: own.filter(({ place }) => place === "aboard").map(named),
  };
}
