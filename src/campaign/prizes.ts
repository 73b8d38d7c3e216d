// Beaten ships lie where the battle was, and are on offer until the fleet leaves them.
import { refuse } from "../engine/refusal";
import { unusedName, type Campaign, type FleetShip } from "./campaign";
import type { Errand, PortRule } from "./orders";

/** A ship in port may never have been at the battle. */
export const isByThePrizes = ({ where }: FleetShip): boolean => where !== "port";

function claim(campaign: Campaign, id: string): FleetShip {
  const prize = campaign.prizes.find((ship) => ship.id === id) ?? refuse("That prize is no longer on offer.");
  campaign.prizes = campaign.prizes.filter((other) => other !== prize);
  return prize;
}

export const takePrize: PortRule<"takePrize"> = ({ campaign }, order) => {
  const prize = claim(campaign, order.prize);
  const name = unusedName(prize.name, campaign.ships);
  campaign.ships.push({ ...prize, name, where: campaign.ships.find(isByThePrizes)?.where ?? prize.where });
  return { type: "prizeTaken", ship: name };
};

export const releasePrize: PortRule<"releasePrize"> = ({ campaign }, { prize }) => ({
  type: "prizeReleased",
  ship: claim(campaign, prize).name,
});

export function leavePrizes({ campaign, events }: Errand): void {
  for (const { name } of campaign.prizes) events.push({ type: "prizeLeft", ship: name });
  campaign.prizes = [];
}
