import { findShip, shipNamed } from "../battle";
import { enemyBoarders, enemyCharacters, sendAboard, sendHome } from "../crew/boarding";
import { GROUP_HP, groupNumbered, placeFor } from "../crew/groups";
import { lash, requireGrapplable, unlash } from "../crew/lines";
import { setStatus } from "../damage/status";
import { victimAt } from "../damage/victim";
import { requireCrews, requireStatus } from "../people/actions";
import { hasRoomAboard, moveAboard } from "../people/crossing";
import { personOf } from "../people/hands";
import { leavePosts } from "../people/posts";
import { setHitPoints } from "../people/wounds";
import { tell, type Play, type Rule } from "../play";
import { refuse, within } from "../refusal";
import { reveal } from "../ships/hiding";
import { isActive, isAfloat, isCreature, type Ship } from "../ships/ship";

export const setGroup: Rule<"setGroup"> = (battle, { ship: id, group: number, place, aboard, acted }) => {
  const ship = shipNamed(battle, id);
  const group = groupNumbered(ship, number);
  const host = aboard === undefined ? undefined : requireStatus(shipNamed(battle, aboard), isAfloat);
  if (host && isCreature(host)) refuse("A creature can't be boarded.", ["aboard"]);
  const abroad = (aboard ?? group.aboard ?? id) !== id;
  if (place === "below" && (abroad || placeFor(ship, place) !== place))
    refuse(`There is nowhere below for group ${number} to go.`, ["place"]);
  return {
    perform(play) {
      tell(play, ship, { type: "groupEdited", group: number });
      if (host && abroad) for (const one of [ship, host]) reveal(play, one);
      if (host && host.id !== (group.aboard ?? id)) sendAboard(play, { ship, group }, host);
      Object.assign(group, { place: place ?? group.place, acted: acted ?? group.acted });
    },
  };
};

export const setGrapple: Rule<"setGrapple"> = (battle, { ship: id, target: targetId, on }) => {
  const [ship, target] = [shipNamed(battle, id), shipNamed(battle, targetId)];
  requireCrews(battle);
  if (on) requireGrapplable(ship, target);
  else if (!ship.grapples.includes(targetId)) refuse(`${ship.name} is not grappled to ${target.name}.`);
  return { perform: (play) => (on ? lash(play, ship, target) : unlash(play, ship, targetId)) };
};

/** Enemies go back to their own ships. Any who have none to go to are put over the side. */
export function repelBoarders(play: Play, ship: Ship): void {
  for (const party of enemyBoarders(play.battle, ship)) sendHome(play, party);
  for (const character of enemyCharacters(play.battle, ship)) {
    const home = findShip(play.battle, character.home);
    const success = !!home && isAfloat(home) && hasRoomAboard(home, [character]);
    leavePosts(ship, character, "crew");
    if (success) moveAboard(character, ship, home);
    else character.place = "overboard";
    tell(play, ship, { type: "crossed", character: personOf(character), target: character.home, success });
  }
}

/** What came of a fight that was played out on the battle mat. */
export const deckFight: Rule<"deckFight"> = (battle, { ship: id, outcome, survivors = [] }) => {
  const ship = requireStatus(shipNamed(battle, id), isAfloat);
  if (isCreature(ship)) refuse("A creature has no deck.");
  if (outcome === "captured") requireStatus(ship, isActive);
  const tally = survivors.map(({ ship: aboard, who, hp }, index) =>
    within(["survivors", index], () => {
      const victim = victimAt(shipNamed(battle, aboard), who);
      const most = victim.character?.hp ?? GROUP_HP;
      return hp > most
        ? refuse(`That is more than the ${most} hit points they can have.`, ["hp"])
        : { ...victim, hp };
    }),
  );
  return {
    perform(play) {
      tell(play, ship, { type: "deckFought", outcome });
      for (const { ship: theirs, group, character, hp } of tally) {
        if (group) group.hp = hp;
        if (character) setHitPoints(play, theirs, character, hp);
      }
      if (outcome === "captured") setStatus(play, ship, "captured");
      if (outcome === "repelled") repelBoarders(play, ship);
    },
  };
};
