import { shipTaking, whereabouts, type Battle, type Placing, type Turn } from "../../engine";

/** One line of the turn order: a ship, her crew, or a character. */
export interface PlacingView {
  key: string;
  /** The ship that takes the turn. */
  ship: string;
  name: string;
  isCharacter: boolean;
  initiative: number | null;
  current: boolean;
  done: boolean;
}

const isAt = ({ ship, character }: Placing, turn: Turn | undefined): boolean =>
  turn?.ship === ship && turn.character === character;

/** Those who are out of the fight are left out. */
export function orderOf(battle: Battle): PlacingView[] {
  const { order, turns, phase } = battle;
  return order.flatMap((placing) => {
    const ship = shipTaking(battle, { ...placing, phase: "turn" });
    const character = whereabouts(battle, placing.ship, placing.character)?.character;
    const takesTurns = placing.character === undefined || (!!character && character.life !== "dead");
    if (ship?.status !== "active" || !takesTurns) return [];
    return {
      key: `${placing.ship}/${placing.character ?? ""}`,
      ship: ship.id,
      name: character?.name ?? ship.name,
      isCharacter: !!character,
      initiative: placing.initiative,
      current: isAt(placing, turns[0]),
      done: phase !== "between" && !turns.some((turn) => isAt(placing, turn) && turn.phase === phase),
    };
  });
}
