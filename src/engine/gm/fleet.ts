import { shipNamed } from "../battle";
import { poseOf } from "../helm/steering";
import { requireStatus } from "../people/actions";
import { tell, type Rule } from "../play";
import { refuse, within } from "../refusal";
import { joinRound, leaveRound } from "../rounds/turns";
import { launch, requireBerth } from "../ships/launch";
import { isActive, isAfloat } from "../ships/ship";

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
