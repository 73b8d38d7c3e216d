import { DeckPlan } from "../../../../board/deck/DeckPlan";
import type { ShipView } from "../../../../table";
import { flagOf, useView } from "../shown";

export function Deck({ ship: { deck, side } }: { ship: ShipView }) {
  const view = useView();
  if (!deck) return null;
  const groups = deck.groups.map((group) => ({ ...group, flag: flagOf(view, group.side) }));
  return <DeckPlan deck={{ ...deck, groups, flag: flagOf(view, side) }} />;
}
