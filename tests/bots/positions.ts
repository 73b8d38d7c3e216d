import { suggest } from "../../src/bots";
import { STOCK } from "../../src/content";
import { actingShip, actorOf, findShip, shipNamed, type Battle, type Command } from "../../src/engine";
import {
  battleFrom,
  designForm,
  type BattleInput,
  type CharacterInput,
  type ShipInput,
} from "../../src/formats";
import { play, veteran } from "../support/bots";

export type Changes = Partial<ShipInput>;

export interface Position extends Omit<BattleInput, "ships"> {
  /** A blue brig at [0, 0], facing north. She has no heated shot unless she is given the stock design. */
  us?: Changes;
  /** A red brig four hexes off our starboard beam, facing north. */
  foe?: Changes;
  others?: ShipInput[];
  /** The foe has the better initiative, and so has yet to move or fire. */
  weGoFirst?: boolean;
}

export const enemy = (id: string, changes: Changes): ShipInput => ({
  id,
  name: id,
  side: "red",
  design: "brig",
  ...changes,
});

export const sailor = (id: string, changes: CharacterInput = {}): CharacterInput => ({
  id,
  name: id,
  ...changes,
});

const brig = STOCK.find("brig");
const COLD_BRIG =
  brig && designForm({ ...brig, batteries: brig.batteries.map((guns) => ({ ...guns, heatedShot: false })) });

export const setUp = ({ us, foe, others = [], weGoFirst, ...rest }: Position = {}): Battle =>
  battleFrom(
    {
      wind: { from: "S" },
      ...rest,
      ships: [
        enemy("us", { side: "blue", at: [0, 0], design: COLD_BRIG, ...us }),
        enemy("foe", { at: [4, -2], ...foe }),
        ...others,
      ],
    },
    STOCK,
  ).state;

/** Round 1 at our turn in one phase, with every ship still where the position put her. */
function inTurn(phase: "helm" | "action", position: Position): Battle {
  const battle = setUp(position);
  const ids = battle.ships.map(({ id }) => id);
  const toCome = position.weGoFirst ? ids : ["us"];
  const turns = [
    ...toCome.map((ship) => ({ ship, phase })),
    ...(phase === "helm" ? ids.map((ship) => ({ ship, phase: "action" as const })) : []),
  ];
  return { ...battle, round: 1, phase, turns, order: ids.map((ship) => ({ ship, initiative: 10 })) };
}

export const atTheHelm = (position: Position = {}): Battle => inTurn("helm", position);
export const inAction = (position: Position = {}): Battle => inTurn("action", position);

/** Round 1 in initiative order. An entry is the id of one of our characters, or of a ship for her crew. */
export function inOrder(entries: string[], position: Position = {}): Battle {
  const battle = setUp({ ...position, rules: { preset: "crew-and-hull", ...position.rules } });
  const whose = entries.map((id) => (findShip(battle, id) ? { ship: id } : { ship: "us", character: id }));
  return {
    ...battle,
    round: 1,
    phase: "turn",
    turns: whose.map((entry) => ({ ...entry, phase: "turn" })),
    order: whose.map((entry, index) => ({ ...entry, initiative: 20 - index })),
  };
}

export const us = (battle: Battle) => shipNamed(battle, "us");
export const foe = (battle: Battle) => shipNamed(battle, "foe");

export const orderIn = (battle: Battle): Command | undefined => suggest(battle, "us")?.command;

/** The battle after our next command. */
export const obeyed = (battle: Battle): Battle => play(battle, veteran(battle, us(battle)));

/** Every command of the turn in progress. */
export function wholeTurn(start: Battle): Command[] {
  const commands: Command[] = [];
  for (
    let battle = start;
    actingShip(battle)?.id === "us" &&
    battle.phase === start.phase &&
    actorOf(battle)?.id === actorOf(start)?.id;
    battle = obeyed(battle)
  ) {
    commands.push(veteran(battle, us(battle)));
  }
  return commands;
}
