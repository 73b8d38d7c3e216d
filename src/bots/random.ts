// The yardstick for the other levels: any legal command, short of giving up.
import {
  aimsAt,
  ARCS,
  dice,
  drawFaces,
  enemiesOf,
  movesOf,
  STATIONS,
  streamFor,
  TASK_NAMES,
  type Command,
} from "../engine";
import type { Situation } from "./situation";
import { isLegal, type Advice } from "./suggestion";

/** Each inner list is one kind of order, so that a kind with many variants is no likelier than another. */
function kindsOfOrder({ battle, ship: her }: Situation): Command[][] {
  const ship = her.id;
  const enemies = enemiesOf(battle, her);
  const { batteries } = her.design;
  const mayMove = battle.phase !== "action";
  const moves = mayMove
    ? movesOf(battle, her).map(({ path }): Command => ({ type: "sail", ship, path }))
    : [];
  if (battle.phase === "helm") return [moves];
  return [
    moves,
    ...batteries.map(({ id: battery }) =>
      enemies.flatMap((enemy) =>
        aimsAt(enemy).map((aim): Command => ({ type: "fire", ship, battery, target: enemy.id, aim })),
      ),
    ),
    ...ARCS.map((arc) =>
      enemies.map(({ id: target }): Command => ({ type: "broadside", ship, arc, target })),
    ),
    ...(["taunt", "intoTheTops"] as const).map((type) =>
      enemies.map(({ id: target }) => ({ type, ship, target })),
    ),
    ...(["demand", "encourage", "motivate"] as const).map((type) =>
      [...STATIONS, ...batteries.map(({ id }) => `battery:${id}` as const)].map((who) => ({
        type,
        ship,
        who,
      })),
    ),
    ...(["speech", "improveTrim", "repair", "endTurn"] as const).map((type) => [{ type, ship }]),
    her.conditions.map((condition) => ({ type: "patchUp", ship, condition })),
    TASK_NAMES.map((task) => ({ type: "task", ship, task })),
  ];
}

/** The lots are drawn from the position, so the same one always gets the same order and no ship's dice move. */
export function anyOrder(situation: Situation): Advice | undefined {
  const { battle, ship } = situation;
  const lots = {
    dice: streamFor(battle.round, JSON.stringify([ship.dice, ship.at, ship.spent, ship.groups])),
  };
  function* shuffled<T>(items: T[]) {
    while (items.length > 0) yield* items.splice((drawFaces(lots, dice(1, items.length))[0] ?? 1) - 1, 1);
  }
  for (const kind of shuffled(kindsOfOrder(situation)))
    for (const command of shuffled(kind))
      if (isLegal(battle, command)) return { command, reason: () => "Acts on a whim" };
  return undefined;
}
