import { musterGroups } from "../crew/groups";
import type { Rules, Switch } from "../rules";
import { isCreature, stateOf, type Ship } from "./ship";

/** Gives her what these rules use and she lacks, and takes away what they don't use. */
export function refit(rules: Rules, ship: Ship): void {
  const { design } = ship;
  const has = (rule: Switch) => rules[rule] && !isCreature(ship);
  if (has("sections")) ship.sections ??= { sails: design.sails, helm: design.helm };
  else dropSections(ship);
  if (!has("crews")) dropCrews(ship);
  else if (ship.groups.length === 0) ship.groups = musterGroups(ship);
  if (!has("fire")) ship.fires = [];
  if (!has("flooding")) dropFlooding(ship);
  if (!has("seamanship")) ship.trim = "trimmed";
}

function dropSections(ship: Ship): void {
  ship.sections = null;
  ship.fires = ship.fires.filter(({ section }) => section === "hull");
  for (const battery of ship.design.batteries) stateOf(ship, battery).hp = battery.hp;
}

function dropCrews(ship: Ship): void {
  Object.assign(ship, { groups: [], furled: false, rowers: null, mooring: null, grapples: [] });
  ship.effects = ship.effects.filter(({ who }) => !who?.startsWith("group:"));
  for (const battery of ship.batteries) battery.heated = 0;
}

function dropFlooding(ship: Ship): void {
  Object.assign(ship, { leaks: [], floodStage: 0 });
  // Only the water in her hold explained a sunken ship with hull points left.
  if (ship.status === "sunk") ship.hull = 0;
}
