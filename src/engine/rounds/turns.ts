import { actingShip, findShip, type Battle, type Placing, type Turn } from "../battle";
import { settleLower } from "../damage/status";
import { scorch } from "../damage/sweep";
import { standDown } from "../gunnery/service";
import { burnFires } from "../hazards/burning";
import { takeOnWater } from "../hazards/flooding";
import { lapseMotivation } from "../people/motivation";
import { makeDeathSaves } from "../people/wounds";
import { announce, secrecyOf, type Play, type Rule } from "../play";
import { refuse } from "../refusal";
import { expireEffects } from "../ships/effects";
import { isActive, nothingSpent, type Ship } from "../ships/ship";
import { rollInitiative } from "./initiative";

/** Every ship moves, and then every ship acts in the same order. */
const turnOrder = (order: Placing[]): Turn[] =>
  (["helm", "action"] as const).flatMap((phase) => order.map(({ ship }) => ({ ship, phase })));

export const startRound: Rule<"startRound"> = (battle) => {
  if (battle.phase !== "between") refuse(`Round ${battle.round} is not over yet.`);
  return {
    perform(play) {
      battle.round += 1;
      battle.phase = "helm";
      announce(play, { type: "roundStarted", round: battle.round });
      expireEffects(battle, { at: "helmPhase", round: battle.round });
      burnFires(play);
      battle.order = rollInitiative(play);
      battle.turns = turnOrder(battle.order);
      const order = battle.order.map((placing) => ({
        ...placing,
        ...secrecyOf(findShip(battle, placing.ship)),
      }));
      announce(play, { type: "ordered", order });
      beginTurn(play);
    },
  };
};

export function nextTurn(play: Play): void {
  const { battle } = play;
  const ship = actingShip(battle);
  if (ship) {
    lapseMotivation(battle, ship);
    ship.spent.orderedBy = null;
  }
  battle.turns.shift();
  beginTurn(play);
}

/** A ship that has left the fight, for whatever cause, gives up the turn that she was in. Gives whether one did. */
export function passOverInactive(play: Play): boolean {
  const ship = actingShip(play.battle);
  const passes = play.battle.turns.length > 0 && !(ship && isActive(ship));
  if (passes) nextTurn(play);
  return passes;
}

function beginTurn(play: Play): void {
  const { battle } = play;
  const { round, turns } = battle;
  const [turn] = turns;
  if (!turn) {
    endRound(play);
    return;
  }
  if (turn.phase !== battle.phase) {
    battle.phase = turn.phase;
    expireEffects(battle, { at: "actionPhase", round });
  }
  const ship = actingShip(battle);
  if (!ship || !isActive(ship)) nextTurn(play);
  else if (turn.phase === "action") {
    expireEffects(battle, { at: "actionTurn", round, ship: ship.id });
    makeDeathSaves(play, ({ home }) => home === ship.id);
    leaveCover(ship);
    scorch(play, ship);
  }
}

function leaveCover(ship: Ship): void {
  for (const group of ship.groups) group.cover = false;
}

/** Gives back all that is used up within a round. */
export function rest(ship: Ship): void {
  ship.spent = nothingSpent();
  standDown(ship);
  for (const hands of [...ship.characters, ...ship.groups]) hands.acted = false;
}

function endRound(play: Play): void {
  const { battle } = play;
  const hasNoTurn = (id: string) =>
    !battle.ships.some((ship) => ship.id === id && (isActive(ship) || ship.status === "fled"));
  makeDeathSaves(play, ({ home, acted }) => !acted && hasNoTurn(home));
  expireEffects(battle, { at: "roundEnd", round: battle.round });
  for (const ship of battle.ships) {
    takeOnWater(play, ship);
    settleLower(play, ship);
    rest(ship);
    if (!isActive(ship)) leaveCover(ship);
  }
  battle.phase = "between";
  announce(play, { type: "roundEnded", round: battle.round });
}

/** A ship that joins mid-round goes last in whatever is left of it. */
export function joinRound(battle: Battle, ship: Ship): void {
  if (battle.phase === "between" || battle.order.some((placing) => placing.ship === ship.id)) return;
  battle.order.push({ ship: ship.id, initiative: null });
  if (battle.phase === "helm") {
    const helmTurns = battle.turns.filter(({ phase }) => phase === "helm").length;
    battle.turns.splice(helmTurns, 0, { ship: ship.id, phase: "helm" });
  }
  battle.turns.push({ ship: ship.id, phase: "action" });
}

/** The turn in progress is kept, so that it is ended in the usual way. */
export function leaveRound(battle: Battle, ship: Ship): void {
  battle.order = battle.order.filter((placing) => placing.ship !== ship.id);
  battle.turns = battle.turns.filter((turn, index) => index === 0 || turn.ship !== ship.id);
}
