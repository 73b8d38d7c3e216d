// Buying, hiring, paying, and what is taken aboard.
import { refuse } from "../engine/refusal";
import { CREW_RATINGS, type CrewRating } from "../engine/ships/design";
import {
  coins,
  fleetShip,
  PORT_LIMITS,
  requireWaters,
  requireWhole,
  WATERS_NAMES,
  type Campaign,
  type FleetShip,
  type Lot,
} from "./campaign";
import { breadRoomOf, POUNDS, spare, stow, stowageOf, tons } from "./hold";
import type { Goods, PortRule } from "./orders";

/** In silver. */
export const PRICES: Record<Goods, number> = { portions: 5, materials: 1000, tools: 80 };

export function requireSum(silver: number): void {
  if (!Number.isInteger(silver) || silver < 0 || silver > PORT_LIMITS.silver)
    refuse(`A sum of money is whole silver pieces, from nothing to ${coins(PORT_LIMITS.silver)}.`);
}

export function spend(campaign: Campaign, silver: number): void {
  requireSum(silver);
  if (silver > campaign.purse)
    refuse(`That costs ${coins(silver)}, and the purse holds ${coins(campaign.purse)}.`);
  campaign.purse -= silver;
}

export function earn(campaign: Campaign, silver: number): void {
  requireSum(silver);
  campaign.purse += silver;
}

/** What the purse will pay for and, of portions, what she has room for. */
export function mostToBuy(campaign: Campaign, ship: FleetShip, goods: Goods): number {
  const inHold = Math.floor(spare(stowageOf(campaign, ship).hold) / POUNDS.portion);
  const room =
    goods === "portions" ? Math.max(0, breadRoomOf(ship.design) - ship.portions) + inHold : Infinity;
  return Math.min(room, Math.floor(campaign.purse / PRICES[goods]));
}

export const buy: PortRule<"buy"> = ({ campaign }, { ship: id, goods, amount }) => {
  const ship = fleetShip(campaign, id);
  requireWaters(ship, ["port"], "buy stores");
  requireWhole("The amount", amount, 1);
  const price = amount * PRICES[goods];
  spend(campaign, price);
  stow(campaign, ship, () => (ship[goods] += amount));
  return { type: "bought", ship: ship.name, goods, amount, price };
};

const RATINGS = Object.keys(CREW_RATINGS) as CrewRating[];

/** A mixed crew has the rating nearest to its average. */
export function signOn(ship: FleetShip, hands: number, rating: CrewRating): void {
  const skill = ship.hands * CREW_RATINGS[ship.rating] + hands * CREW_RATINGS[rating];
  ship.hands += hands;
  ship.rating =
    RATINGS.find((other) => CREW_RATINGS[other] === Math.round(skill / ship.hands)) ?? ship.rating;
}

export const hire: PortRule<"hire"> = ({ campaign }, { ship: id, hands, rating }) => {
  const ship = fleetShip(campaign, id);
  requireWaters(ship, ["port"], "hire hands");
  requireWhole("Hands", hands, 1);
  stow(campaign, ship, () => signOn(ship, hands, rating));
  return { type: "hired", ship: ship.name, hands, rating };
};

function requireAboard(ship: FleetShip, what: Goods | "hands", amount: number): void {
  if (ship[what] === 0) refuse(`${ship.name} has no ${what}.`);
  requireWhole(what === "hands" ? "Hands" : "The amount", amount, 1, ship[what]);
}

export const discharge: PortRule<"discharge"> = ({ campaign }, { ship: id, hands }) => {
  const ship = fleetShip(campaign, id);
  requireWaters(ship, ["port"], "discharge hands");
  requireAboard(ship, "hands", hands);
  ship.hands -= hands;
  return { type: "discharged", ship: ship.name, hands };
};

export const wagesOwed = ({ ships, owed }: Campaign): number =>
  ships.reduce((sum, ship) => sum + ship.owed, owed);

/** Those ashore and then ship by ship, as far as the purse goes. */
export const pay: PortRule<"pay"> = ({ campaign }) => {
  const wages = Math.min(campaign.purse, wagesOwed(campaign));
  if (wages === 0) refuse(wagesOwed(campaign) === 0 ? "No pay is owed." : "The purse is empty.");
  for (const account of [campaign, ...campaign.ships]) {
    const share = Math.min(campaign.purse, account.owed);
    account.owed -= share;
    campaign.purse -= share;
  }
  return { type: "paid", wages, owed: wagesOwed(campaign) };
};

function requireLot({ name, pounds }: Lot): void {
  if (!name.trim()) refuse("Say what the cargo is.");
  requireWhole("Its weight in pounds", pounds, 1, PORT_LIMITS.pounds);
}

export const load: PortRule<"load"> = ({ campaign }, { ship: id, lot, price }) => {
  const ship = fleetShip(campaign, id);
  requireLot(lot);
  spend(campaign, price);
  stow(campaign, ship, () => {
    const same = ship.cargo.find(({ name }) => name === lot.name);
    if (same) same.pounds += lot.pounds;
    else ship.cargo.push({ ...lot });
  });
  return { type: "loaded", ship: ship.name, lot, price };
};

export const unload: PortRule<"unload"> = ({ campaign }, { ship: id, lot, price }) => {
  const ship = fleetShip(campaign, id);
  requireLot(lot);
  const aboard = ship.cargo.find(({ name }) => name === lot.name) ?? refuse("She carries none of that.");
  if (lot.pounds > aboard.pounds) refuse(`She carries only ${tons(aboard.pounds)} of that.`);
  earn(campaign, price);
  aboard.pounds -= lot.pounds;
  ship.cargo = ship.cargo.filter(({ pounds }) => pounds > 0);
  return { type: "unloaded", ship: ship.name, lot, price };
};

export const carry: PortRule<"carry"> = ({ campaign }, { ship: id, berthed, ferried, fares }) => {
  const ship = fleetShip(campaign, id);
  requireWhole("Berthed passengers", berthed, 0);
  requireWhole("Ferried passengers", ferried, 0);
  earn(campaign, fares);
  stow(campaign, ship, () => Object.assign(ship, { berthed, ferried }));
  return { type: "carried", ship: ship.name, berthed, ferried, fares };
};

export const transfer: PortRule<"transfer"> = ({ campaign }, { what, amount, ...order }) => {
  const [ship, to] = [fleetShip(campaign, order.ship), fleetShip(campaign, order.to)];
  if (ship === to) refuse("Choose another ship to send them to.");
  if (ship.where !== to.where)
    refuse(`${ship.name} is ${WATERS_NAMES[ship.where]}, and ${to.name} is ${WATERS_NAMES[to.where]}.`);
  requireAboard(ship, what, amount);
  ship[what] -= amount;
  if (what === "hands" && to.hands === 0) to.loyalty = ship.loyalty;
  stow(campaign, to, () => (what === "hands" ? signOn(to, amount, ship.rating) : (to[what] += amount)));
  return { type: "transferred", ship: ship.name, to: to.name, what, amount };
};

export const note: PortRule<"note"> = ({ campaign }, { text, silver }) => {
  if (!text.trim() && silver === 0) refuse("Write something, or give a sum.");
  if (silver < 0) spend(campaign, -silver);
  else earn(campaign, silver);
  return { type: "noted", text, silver };
};
