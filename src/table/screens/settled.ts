import type { Game } from "../game/game";
import { postsDue } from "../seats/turn";
import { readinessOf } from "./station";
import type { TurnView } from "../menus/turn";

/** The players have had their say at these duties, so the GM's plan leaves them be. */
export function withoutSettled(game: Game, turn: TurnView): TurnView {
  const { action } = turn;
  const settled = postsDue(game)
    .filter((post) => post.ship.id === turn.ship)
    .filter((post) => readinessOf(game.session, game.record.state, post).state === "done")
    .map(({ duty, character }) => (duty === "character" ? `character:${character?.id ?? ""}` : duty));
  if (!action || settled.length === 0) return turn;
  const { crew, guns, stations } = action;
  return {
    ...turn,
    action: {
      stations: stations.map((card) => ({ ...card, passed: settled.includes(card.member) })),
      crew: crew && settled.includes("crew") ? { ...crew, plan: [] } : crew,
      guns: settled.includes("masterGunner") ? { ...guns, plan: [] } : guns,
    },
  };
}
