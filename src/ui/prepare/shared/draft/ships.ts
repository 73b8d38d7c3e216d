import { useDesigns } from "../../../fields/designs";
import { freshShipName } from "../../../fields/names";
import type { ShipDraft } from "./draft";

const USUAL = "brig";

/** A ship of a design as it is now, or of the usual one if that is no longer on offer. */
export function builtTo(wanted = USUAL): Pick<ShipDraft, "design" | "designId" | "rating" | "armor"> {
  const { designs } = useDesigns.getState();
  const offer = designs.find(({ id }) => id === wanted) ?? designs.find(({ id }) => id === USUAL);
  if (!offer) throw new Error(`No design is on offer as "${USUAL}".`);
  return { design: offer.design, designId: offer.id, rating: offer.design.crew.rating, armor: undefined };
}

export const newShip = (fleet: ShipDraft[], side: number): ShipDraft => ({
  ...builtTo(),
  key: Math.max(0, ...fleet.map((ship) => ship.key)) + 1,
  name: freshShipName(fleet),
  side,
  count: 1,
  // The table sails one ship, and accepts or overrules what her consorts propose.
  control: side > 0 ? "automatic" : fleet.some((ship) => ship.side === 0) ? "suggest" : "manual",
});
