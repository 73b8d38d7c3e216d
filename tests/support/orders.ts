import type { Command, CommandOf, Script, ShipChanges, Task, TaskName } from "../../src/engine";

type Particulars<T extends Command["type"]> = Partial<CommandOf<T>> & Script;

/** A task aboard the Hawk, with the faces of its check. */
export const task = (
  name: TaskName,
  particulars: Partial<Task> & { ship?: string } & Script = {},
  ...check: number[]
): Command => ({
  type: "task",
  ship: "hawk",
  task: name,
  ...particulars,
  rolls: { check, ...particulars.rolls },
});

/** One of the Hawk's starboard guns at the Shark. */
export const shot = (particulars: Particulars<"fire"> = {}): Command => ({
  type: "fire",
  ship: "hawk",
  battery: "starboard",
  target: "shark",
  guns: 1,
  ...particulars,
});

export const broadside = (particulars: Particulars<"broadside"> = {}): Command => ({
  type: "broadside",
  ship: "hawk",
  arc: "starboard",
  target: "shark",
  ...particulars,
});

export const sail = (path: string, particulars: Particulars<"sail"> = {}): Command => ({
  type: "sail",
  ship: "hawk",
  path,
  ...particulars,
});

export const damage = (ship: string, amount: number, particulars: Particulars<"damage"> = {}): Command => ({
  type: "damage",
  ship,
  amount,
  ...particulars,
});

export const edit = (ship: string, changes: ShipChanges): Command => ({ type: "editShip", ship, changes });

/** The GM lashes the two together. */
export const LASH = { type: "setGrapple", ship: "hawk", target: "shark", on: true } satisfies Command;
