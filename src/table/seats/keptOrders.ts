// What becomes of orders when duties change hands.
import { isStation, stationName, type Battle, type Rules } from "../../engine";
import type { Game } from "../game/game";
import { playerWith, type Duty, type Order } from "../game/session";
import { isWithin } from "./authority";
import { withMessage } from "./messages";
import { isAtPost, postsIn, type Opportunity } from "./posts";

const postOf = (posts: readonly Opportunity[], order: Order) => posts.find((post) => isAtPost(order, post));

function isLost(
  battle: Battle,
  order: Order,
  before: Opportunity | undefined,
  after: Opportunity | undefined,
): boolean {
  if (!before || !after) return before !== after;
  if (order.later?.length && before.character?.id !== after.character?.id) return true;
  return order.command ? !isWithin(battle, after, order.command) : before.ship.id !== after.ship.id;
}

const dutyName = (rules: Rules, duty: Duty) =>
  isStation(duty) ? stationName(rules, duty).toLowerCase() : duty;

/** For any change of the GM's, which may have taken away a house rule's station or action. */
export const withOrdersLawful = (before: Game, after: Game): Game =>
  before.record.state.rules === after.record.state.rules ? after : withOrdersKept(before, after);

/** An order stands for as long as its player has its duty. They are told of one that doesn't. */
export function withOrdersKept(before: Game, after: Game): Game {
  const was = postsIn(before.session, before.record.state);
  const now = postsIn(after.session, after.record.state);
  const { orders } = after.session;
  const lost = orders.filter((order) =>
    isLost(after.record.state, order, postOf(was, order), postOf(now, order)),
  );
  let session = { ...after.session, orders: orders.filter((order) => !lost.includes(order)) };
  for (const { player: id, duty, command, round } of lost) {
    const player = playerWith(session, id);
    const text = `Your order for the ${dutyName(before.record.state.rules, duty)} is dropped, since that is no longer yours to give.`;
    if (player && command && round >= after.record.state.round)
      session = withMessage(session, player.device, text);
  }
  return { ...after, session };
}
