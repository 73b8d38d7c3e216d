// What a ship has room for.
import { figure } from "../common/words";
import { refuse } from "../engine/refusal";
import { cargoOf, passengersOf, type Design } from "../engine/ships/design";
import { partyAboard, type Campaign, type FleetShip } from "./campaign";

export const POUNDS = { ton: 2000, portion: 10, berth: 500 } as const;

/** She ferries this many passengers for each that she could berth. */
export const FERRY_FACTOR = 3;

export interface Room {
  used: number;
  most: number;
}

export interface Stowage {
  /** In pounds: cargo, passengers' berths, and the portions that her bread room can't hold. */
  hold: Room;
  /** Hands, the party and berthed passengers. */
  complement: Room;
  berths: Room;
  /** Passengers of both kinds. */
  deck: Room;
}

/** What she is given if her stat block has no provisions. */
export const UNPRINTED_DAYS = 7;

/** Portions that take no room from her cargo. A stat block that gives neither would leave her no way to eat. */
export const breadRoomOf = ({ provisions, cargo, crew }: Design): number =>
  provisions + cargo > 0 ? provisions : crew.max * UNPRINTED_DAYS;

/** Those who sleep and eat aboard. */
export const mouthsOf = (campaign: Campaign, ship: FleetShip): number =>
  ship.hands + partyAboard(campaign, ship).length + ship.berthed;

export function stowageOf(campaign: Campaign, ship: FleetShip): Stowage {
  const { design, berthed, ferried } = ship;
  const cargo = ship.cargo.reduce((sum, { pounds }) => sum + pounds, 0);
  const extraPortions = Math.max(0, ship.portions - breadRoomOf(design));
  return {
    hold: {
      used: cargo + extraPortions * POUNDS.portion + berthed * POUNDS.berth,
      most: cargoOf(design) * POUNDS.ton,
    },
    complement: { used: mouthsOf(campaign, ship), most: design.crew.max },
    berths: { used: berthed, most: passengersOf(design) },
    deck: { used: berthed + ferried, most: passengersOf(design) * FERRY_FACTOR },
  };
}

export const spare = ({ used, most }: Room): number => Math.max(0, most - used);

export function tons(pounds: number): string {
  if (pounds > 0 && pounds < POUNDS.ton) return `${figure(pounds)} lb`;
  return pounds === POUNDS.ton ? "1 ton" : `${figure(pounds / POUNDS.ton)} tons`;
}

const TOO_MUCH: Record<keyof Stowage, (room: Room) => string> = {
  berths: ({ most }) => `has berths for ${figure(most)} passengers`,
  deck: ({ most }) => `can ferry ${figure(most)} passengers, counting those in berths`,
  complement: ({ used, most }) => `has room for ${figure(most)} people, and that would be ${figure(used)}`,
  hold: ({ used, most }) => `can carry ${tons(most)}, and that would be ${tons(used)}`,
};

/** Makes a change, and refuses one that overloads her. What the GM has already squeezed in may stay. */
export function stow(campaign: Campaign, ship: FleetShip, change: () => void): void {
  const before = stowageOf(campaign, ship);
  change();
  const after = stowageOf(campaign, ship);
  for (const limit of Object.keys(TOO_MUCH) as (keyof Stowage)[]) {
    const room = after[limit];
    if (room.used > room.most && room.used > before[limit].used)
      refuse(`${ship.name} ${TOO_MUCH[limit](room)}.`);
  }
}
