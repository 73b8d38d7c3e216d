import { restoreSea } from "../actions/sea";
import { triggerRound, triggerTraits } from "../actions/triggers";
import { actingShip, actorOf, findShip, shipNamed, whereabouts, type Battle, type Turn } from "../battle";
import { settleLower } from "../damage/status";
import { keepSchedule } from "../encounter/schedule";
import type { EventOf } from "../events";
import { standDown } from "../gunnery/service";
import { loseHeight } from "../hazards/buoyancy";
import { burnFires } from "../hazards/burning";
import { takeOnWater } from "../hazards/flooding";
import { carryOn } from "../helm/drift";
import { expire, startOf } from "../modifiers/active";
import { forfeitActions } from "../modifiers/traits";
import { lapseMotivation } from "../people/motivation";
import { makeDeathSaves } from "../people/wounds";
import { announce, type Play, type Rule } from "../play";
import { extended } from "../oneShape";
import { refuse } from "../refusal";
import { capabilitiesOf } from "../ships/kinds";
import { isActive, nothingSpent, type Ship } from "../ships/ship";
import { rollInitiative, standingOrder } from "./initiative";
import { offerLegendaryActions } from "./openings";
import { shipActedFor } from "./order";
import { recharge } from "./upkeep";

/** In phases, every ship moves and then every ship acts in the same order. */
function turnOrder(battle: Battle): Turn[] {
  const { rules, order } = battle;
  if (rules.turnOrder === "initiative")
    return order.map(({ initiative, ...whose }) => extended(whose, { phase: "turn" as const }));
  const turnsIn = (phase: "helm" | "action") => order.map(({ ship }): Turn => ({ ship, phase }));
  return turnsIn("helm")
    .filter(({ ship }) => capabilitiesOf(shipNamed(battle, ship).design).moves)
    .concat(turnsIn("action"));
}

function announceOrder(play: Play): void {
  const { battle } = play;
  const order = battle.order.map(({ ship: id, character, initiative }) => {
    const placing: EventOf<"ordered">["order"][number] = { ship: id, initiative };
    const ship = findShip(battle, id);
    const name = whereabouts(battle, id, character)?.character.name;
    if (character !== undefined) placing.character = character;
    if (name) placing.name = name;
    if (ship?.hidden) placing.hiddenBy = ship.side;
    return placing;
  });
  announce(play, { type: "ordered", order });
}

export const startRound: Rule<"startRound"> = (battle) => {
  if (battle.phase !== "between") refuse(`Round ${battle.round} is not over yet.`);
  return {
    perform(play) {
      battle.round += 1;
      battle.phase = battle.rules.turnOrder === "phased" ? "helm" : "turn";
      announce(play, { type: "roundStarted", round: battle.round });
      expire(battle, { at: "helmPhase", round: battle.round });
      keepSchedule(play);
      burnFires(play);
      triggerRound(play);
      for (const ship of battle.ships) ship.legendaryLeft = ship.design.legendary;
      const before = battle.order;
      battle.order = battle.phase === "helm" ? rollInitiative(play) : standingOrder(play);
      battle.turns = turnOrder(battle);
      if (battle.order !== before) announceOrder(play);
      findTurn(play);
    },
  };
};

function closeTurn(battle: Battle): void {
  const ship = actingShip(battle);
  if (ship) {
    lapseMotivation(battle);
    offerLegendaryActions(battle, ship);
  }
  for (const { spent } of battle.ships) spent.orderedBy = null;
  battle.turns.shift();
}

export function nextTurn(play: Play): void {
  closeTurn(play.battle);
  findTurn(play);
}

function canTakeTurn(battle: Battle): boolean {
  const ship = actingShip(battle);
  return (
    !!ship && isActive(ship) && (battle.turns[0]?.character === undefined || actorOf(battle)?.life === "up")
  );
}

/** Whoever has left the fight, for whatever cause, gives up the turn that they were in. Gives whether one did. */
export function passOverInactive(play: Play): boolean {
  const passes = play.battle.turns.length > 0 && !canTakeTurn(play.battle);
  if (passes) nextTurn(play);
  return passes;
}

/** Begins turns until it comes to one that can be taken, or else ends the round. */
function findTurn(play: Play): void {
  const { battle } = play;
  for (let turn = battle.turns[0]; turn; turn = battle.turns[0]) {
    beginTurn(play, turn);
    if (canTakeTurn(battle)) return;
    closeTurn(battle);
  }
  endRound(play);
}

function beginTurn(play: Play, turn: Turn): void {
  const { battle } = play;
  const { round } = battle;
  if (turn.phase !== battle.phase) {
    battle.phase = turn.phase;
    expire(battle, { at: "actionPhase", round });
  }
  const ship = actingShip(battle);
  if (ship && isActive(ship) && turn.phase !== "helm") {
    const actor = actorOf(battle);
    expire(battle, startOf(turn, round));
    makeDeathSaves(play, (character) =>
      turn.phase === "turn" ? character === actor : character.home === ship.id,
    );
    recharge(play, turn);
    if (turn.character === undefined) {
      leaveCover(ship);
      forfeitActions(ship);
      triggerTraits(play, ship, "eachTurn");
    }
  }
}

function leaveCover(ship: Ship): void {
  for (const group of ship.groups) group.cover = false;
}

/** Gives back all that is used up within a round. */
export function rest(battle: Battle, ship: Ship): void {
  ship.spent = nothingSpent();
  standDown(battle, ship);
  for (const character of ship.characters) {
    character.acted = false;
    if (character.spent?.length) character.spent = [];
    if (character.attacksLeft) character.attacksLeft = 0;
  }
  for (const group of ship.groups) group.acted = false;
}

function endRound(play: Play): void {
  const { battle } = play;
  if (battle.phase === "turn") for (const ship of battle.ships) carryOn(play, ship);
  makeDeathSaves(play, (character) => {
    const status = shipActedFor(battle, character)?.status;
    return !character.acted && status !== "active" && status !== "fled";
  });
  expire(battle, { at: "roundEnd", round: battle.round });
  for (const ship of battle.ships) {
    loseHeight(play, ship);
    takeOnWater(play, ship);
    settleLower(play, ship);
    rest(battle, ship);
    if (!isActive(ship)) leaveCover(ship);
  }
  restoreSea(play);
  battle.phase = "between";
  announce(play, { type: "roundEnded", round: battle.round });
}
