import { shipNamed } from "../battle";
import type { ShipChanges } from "../commands";
import { founderIfHoled, refloatIfMended, setHull, setStatus } from "../damage/status";
import { poseOf } from "../helm/steering";
import { requireStatus } from "../people/actions";
import { announce, tell, type Play, type Rule } from "../play";
import { refuse, within } from "../refusal";
import { joinRound, leaveRound } from "../rounds/turns";
import { isWreck, launch, requireBerth, requireStatusFits } from "../ships/launch";
import { isActive, isAfloat, type Ship } from "../ships/ship";
import { maxHull } from "../ships/stats";

export const setWind: Rule<"setWind"> = (battle, { from, strength = battle.wind.strength }) => ({
  perform(play) {
    battle.wind = { from, strength };
    announce(play, { type: "windChanged", wind: battle.wind });
  },
});

export const setRules: Rule<"setRules"> = (battle, { rules }) => ({
  perform(play) {
    battle.rules = { ...battle.rules, ...rules };
    announce(play, { type: "rulesChanged", rules });
  },
});

export const place: Rule<"place"> = (battle, { ship: id, at, facing }) => {
  const ship = requireStatus(shipNamed(battle, id), isAfloat);
  requireBerth(battle, ship, at);
  return {
    perform(play) {
      const from = poseOf(ship);
      Object.assign(ship, { at, facing: facing ?? ship.facing });
      tell(play, ship, { type: "moved", how: "placed", hexes: 0, track: [from, poseOf(ship)] });
    },
  };
};

export const addShip: Rule<"addShip"> = (battle, { setup }) => {
  const ship = within(["setup"], () => launch(battle, setup));
  return {
    perform(play) {
      battle.ships.push(ship);
      if (isActive(ship)) joinRound(battle, ship);
      tell(play, ship, { type: "joined" });
    },
  };
};

export const removeShip: Rule<"removeShip"> = (battle, command) => {
  const ship = shipNamed(battle, command.ship);
  return {
    perform(play) {
      tell(play, ship, { type: "removed", name: ship.name, side: ship.side });
      battle.ships = battle.ships.filter((other) => other !== ship);
      leaveRound(battle, ship);
      for (const host of battle.ships) {
        for (const character of host.characters) if (character.home === ship.id) character.home = host.id;
      }
    },
  };
};

export const setHidden: Rule<"setHidden"> = (battle, { ship: id, hidden }) => {
  const ship = shipNamed(battle, id);
  if (ship.hidden === hidden) refuse(`${ship.name} is already ${hidden ? "hidden" : "in sight"}.`);
  return {
    perform(play) {
      ship.hidden = hidden;
      tell(play, ship, { type: "hiddenChanged", hidden });
    },
  };
};

export const editShip: Rule<"editShip"> = (battle, { ship: id, changes }) => {
  const ship = shipNamed(battle, id);
  const {
    status = ship.status,
    maxHull: hull = ship.design.hull,
    ac = ship.design.ac,
    speed = ship.design.speed,
  } = changes;
  const design = { ...ship.design, hull, ac, speed };
  const most = maxHull({ design, exhaustion: ship.exhaustion });
  within(["changes"], () => {
    requireStatusFits(ship, status);
    if ((changes.hull ?? 0) > most) refuse(`Her hull can't be more than ${most}.`, ["hull"]);
    if (changes.sinksIn !== undefined && status !== "sinking")
      refuse(`${ship.name} is not sinking.`, ["sinksIn"]);
    if (!isWreck(status) && most === 0)
      refuse("Lower her exhaustion first: at 6 she has no hull.", ["status"]);
  });
  if (!isAfloat(ship) && isAfloat({ status })) requireBerth(battle, ship, ship.at);
  return {
    perform(play) {
      const { name = ship.name, side = ship.side, way = ship.way, materials = ship.materials } = changes;
      const { rating = ship.crew.rating, aboard = ship.crew.aboard } = changes;
      Object.assign(ship, { name, side, way, materials, design, crew: { ...ship.crew, rating, aboard } });
      tell(play, ship, { type: "edited", changes });
      editCondition(play, ship, changes);
    },
  };
};

/** Hull and status always agree: a stated status sets the hull to suit, and otherwise the hull decides. */
function editCondition(play: Play, ship: Ship, { status, hull = ship.hull, sinksIn }: ShipChanges): void {
  if (status) {
    setHull(ship, isWreck(status) ? 0 : Math.max(1, hull));
    setStatus(play, ship, status, sinksIn);
  } else if (isAfloat(ship) || ship.status === "fled") {
    setHull(ship, hull);
    founderIfHoled(play, ship);
    refloatIfMended(play, ship);
  }
  if (ship.sinking && sinksIn) ship.sinking.roundsLeft = sinksIn;
}
