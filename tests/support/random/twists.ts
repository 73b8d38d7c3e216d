// What a GM might do to bring about the situations that six rounds of chance seldom reach.
import {
  ahead,
  FACINGS,
  isActive,
  type Battle,
  type Command,
  type Ship,
  type TaskName,
} from "../../../src/engine";
import { damage, edit, task } from "../orders";

type Twist = (ship: Ship, enemy: Ship, battle: Battle) => Command[];

const byCrew = (ship: Ship, ...names: TaskName[]) => names.map((name) => task(name, { ship: ship.id }));

const alongside = (ship: Ship, enemy: Ship) =>
  FACINGS.slice(0, 2).map((side): Command => ({
    type: "place",
    ship: enemy.id,
    at: ahead(ship.at, side),
    level: ship.level,
  }));

const grapple = (ship: Ship, enemy: Ship): Command[] => [
  ...alongside(ship, enemy),
  { type: "setGrapple", ship: ship.id, target: enemy.id, on: true },
];

const TWISTS: Twist[] = [
  (ship, enemy) => [...alongside(ship, enemy), ...byCrew(ship, "grapple", "grapple", "cutLines")],
  (ship) => byCrew(ship, "furl", "unfurl"),
  (ship, enemy) => [...grapple(ship, enemy), edit(enemy.id, { fires: { hull: 3 } })],
  (ship, enemy) => [...grapple(ship, enemy), { type: "setGroup", ship: ship.id, group: 1, aboard: enemy.id }],
  (ship, enemy) => [
    edit(enemy.id, { crew: enemy.groups.map(() => 45) }),
    { type: "setGroup", ship: ship.id, group: 1, aboard: enemy.id },
  ],
  (ship) => [edit(ship.id, { fires: { hull: 5 } })],
  (_, enemy) => [damage(enemy.id, 14, { damageType: "fire", aim: enemy.sections ? "masts" : "hull" })],
  (ship, _, { terrain }) => [
    ...terrain.dock
      .slice(0, 1)
      .map((dock): Command => ({ type: "place", ship: ship.id, at: ahead(dock, "S") })),
    ...byCrew(ship, "moor", "moor", "castOff"),
  ],
  (ship) => byCrew(ship, "man", "dropAnchor", "weighAnchor"),
  (ship) => [edit(ship.id, { floodStage: 1 }), ...byCrew(ship, "shore", "shore")],
  (_, enemy) => [edit(enemy.id, { hull: Math.ceil(enemy.design.hull / 5) }), damage(enemy.id, 2)],
  (ship) => [edit(ship.id, { floodStage: 3 })],
  (ship) =>
    ship.characters
      .slice(-1)
      .map(({ id }) => ({ type: "takeStation", ship: ship.id, station: "helm", by: id })),
  (ship) => [edit(ship.id, { leaks: ship.leaks.length + 1 })],
  (ship) => [edit(ship.id, { rowing: true, furled: !ship.furled })],
  (ship, enemy) => [
    { type: "setHidden", ship: enemy.id, hidden: true },
    ...byCrew(ship, "lookout", "lookout"),
  ],
  (ship, enemy) => [
    ...[ship, enemy].map(({ id }): Command => ({
      type: "addModifier",
      ship: id,
      modifier: { name: "Omen", on: "check", bonus: 9, rounds: 1 },
    })),
    { type: "removeModifier", ship: enemy.id, name: "Omen" },
  ],
];

/** Now and then, in place of one, a ship strikes or is put far enough off to flee. */
export function twist(battle: Battle, ship: Ship, pick: number): Command[] {
  const enemy = battle.ships.find((other) => other.side !== ship.side && isActive(other));
  if (pick % 41 === 1) return [{ type: "strike", ship: ship.id }];
  if (pick % 41 === 0)
    return [
      { type: "place", ship: ship.id, at: [40, 0] },
      { type: "flee", ship: ship.id },
    ];
  return (enemy && TWISTS[(pick >> 5) % TWISTS.length]?.(ship, enemy, battle)) ?? [];
}
