// Which of her actions are weighed from their data. The built-in ones have advisers of their own.
import {
  actionsOfShip,
  EFFECT_NAMES,
  featuresOf,
  type ActionSpec,
  isSameId,
  type Battle,
  type Command,
  type Design,
  type OpenAction,
  type Rules,
  type Ship,
} from "../../engine";

const NONE: readonly OpenAction[] = [];

const known = new WeakMap<Design, { rules: Rules; actions: OpenAction[] }>();

/** Those of a pack, her design or an upgrade, wherever they are taken. */
export function houseActionsOf(battle: Battle, ship: Ship): readonly OpenAction[] {
  const { packs } = battle.rules;
  const own = featuresOf(ship.design).actions;
  if (packs.length + own.length === 0) return NONE;
  const listed = known.get(ship.design);
  if (listed?.rules === battle.rules) return listed.actions;
  const written = [...own, ...packs.flatMap((pack) => pack.actions)];
  const actions = actionsOfShip(battle, ship).filter(({ id }) =>
    written.some((action) => isSameId(action.id, id)),
  );
  known.set(ship.design, { rules: battle.rules, actions });
  return actions;
}

/** Without those that name a built-in action whose place a house rule has taken. */
export function unreplaced<T extends { command: Command }>(
  { battle, ship }: { battle: Battle; ship: Ship },
  orders: T[],
): T[] {
  const house = houseActionsOf(battle, ship);
  return house.length === 0
    ? orders
    : orders.filter(
        ({ command }) =>
          !house.some(({ id }) => isSameId(id, command.type === "act" ? command.action : command.type)),
      );
}

const OTHER_EFFECTS = [...EFFECT_NAMES.filter((effect) => effect !== "modifier"), "failure", "self"] as const;

export const onlyModifies = (action: ActionSpec): boolean =>
  !!action.modifier && !OTHER_EFFECTS.some((effect) => action[effect]);
