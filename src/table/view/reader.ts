import { findShip, isAirship, type Person } from "../../engine";
import { remembered } from "./remembered";
import type { Reader } from "./entry";
import { pastOf, type Story } from "./past";
import { GMS_SIGHT, sightOf, type Sight } from "./sight";
import { characterKnownAs } from "./people";

const rememberedSights = remembered<Sight>();

/** A side, or the GM if `null`. With `exact`, it is told every ship's numbers. */
export function readerFor(story: Story, side: string | null, exact = false): Reader {
  const { state } = story;
  const past = pastOf(story);
  const owns = (ship: string) => side === null || past.ships.get(ship)?.side === side;
  /** What is done to a hidden ship in plain sight must tell no more of her than was known. */
  const knownAs = (id: string) => {
    const ship = past.ships.get(id);
    return ship?.inSight || owns(id) ? ship : ship?.lastSeenAs;
  };
  const homeOf = ({ id, name }: Person, deck: string) =>
    characterKnownAs(state, deck, (other) => other.id === id && other.name === name)?.home;
  return {
    sight: side === null ? GMS_SIGHT : rememberedSights(past, side, () => sightOf(past, side)),
    nameOf(id) {
      const known = knownAs(id);
      return (
        (known && (known.name ?? findShip(state, id)?.name ?? past.ships.get(id)?.name)) ?? "an unseen ship"
      );
    },
    sideOf: (id) => knownAs(id)?.side,
    flies: (id) => state.ships.some((ship) => ship.id === id && isAirship(ship)),
    knows: (ship) => exact || owns(ship),
    subjectOf(event) {
      const person = "character" in event ? event.character : "gunner" in event ? event.gunner : undefined;
      return (person && homeOf(person, event.ship)) ?? event.ship;
    },
    owns,
  };
}
