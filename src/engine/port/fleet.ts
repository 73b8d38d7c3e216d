// Beginning a campaign, and the ships and people that join it or leave.
import type { Post } from "../commands";
import { streamFor } from "../dice/stream";
import type { CharacterSheet } from "../people/character";
import { isStation } from "../people/hands";
import { refuse } from "../refusal";
import { inProportion } from "../ships/convert";
import type { Design } from "../ships/design";
import { STATION_NAMES } from "../ships/ship";
import { maxHull } from "../ships/stats";
import {
  fleetShip,
  PORT_LIMITS,
  shipmateNamed,
  unusedId,
  type Campaign,
  type FleetShip,
  type Waters,
} from "./campaign";
import { UNPRINTED_DAYS } from "./hold";
import type { PortRule } from "./orders";
import { earn, spend } from "./stores";
import { systemsOf } from "./wear";

/** Sound, with her usual crew, a full bread room and no repair materials. */
export function fitOut(id: string, name: string, design: Design, where: Waters): FleetShip {
  const { hull, sails, helm, crew } = design;
  const portions = design.provisions || Math.min(crew.aboard * UNPRINTED_DAYS, PORT_LIMITS.amount);
  return {
    ...{ id, name, design, where, hull, sails, helm },
    batteries: design.batteries.map(({ id, hp }) => ({ id, hp, loose: 0 })),
    ...{ conditions: [], exhaustion: 0, failures: [] },
    ...{ hands: crew.aboard, casualties: 0, rating: crew.rating, loyalty: crew.loyalty, owed: 0 },
    ...{ portions, materials: 0, tools: design.class + 1 },
    ...{ cargo: [], berthed: 0, ferried: 0 },
  };
}

export const newShipId = ({ ships, prizes }: Campaign): string => unusedId("ship", [...ships, ...prizes]);

export interface Outset {
  seed: number;
  /** In silver. */
  purse: number;
  ship: { name: string; design: Design };
  party: { sheet: CharacterSheet; post: Post }[];
}

export const beginStream = (seed: number): number[] => streamFor(seed, "campaign");

export function beginCampaign({ seed, purse, ship, party }: Outset): Campaign {
  const flagship = fitOut("ship", ship.name, ship.design, "port");
  return {
    day: 1,
    purse,
    ships: [flagship],
    party: party.map(({ sheet, post }) => ({ sheet, post, ship: flagship.id, hp: sheet.hp })),
    ...{ prizes: [], engagement: null, fought: [] },
    dice: beginStream(seed),
  };
}

export const addShip: PortRule<"addShip"> = ({ campaign }, { name, design, price }) => {
  spend(campaign, price);
  const ship = fitOut(newShipId(campaign), name, design, campaign.ships[0]?.where ?? "port");
  if (campaign.ships.length === 0) for (const mate of campaign.party) mate.ship = ship.id;
  campaign.ships.push(ship);
  return { type: "shipJoined", ship: name, price };
};

/** The party goes to another ship, and the pay that was owed aboard her is owed there. */
export function strikeOff(campaign: Campaign, ship: FleetShip, heir?: FleetShip): void {
  campaign.ships = campaign.ships.filter((other) => other !== ship);
  const next = heir ?? campaign.ships[0];
  if (next) next.owed += ship.owed;
  for (const mate of campaign.party) if (mate.ship === ship.id) mate.ship = next?.id ?? null;
}

export const removeShip: PortRule<"removeShip"> = ({ campaign }, { ship: id, price }) => {
  const ship = fleetShip(campaign, id);
  earn(campaign, price);
  strikeOff(campaign, ship);
  return { type: "shipLeft", ship: ship.name, price };
};

/** Each section keeps its damage, in proportion if her scale changes, and none is destroyed by the change. */
export const refit: PortRule<"refit"> = ({ campaign }, { ship: id, design }) => {
  const ship = fleetShip(campaign, id);
  const was = ship.design;
  function kept(left: number, before: number, full: number): number {
    if (before > 0 && (left === 0 || was.scale !== design.scale)) return inProportion(left, before, full);
    return Math.min(full, Math.max(1, full - (before - left)));
  }
  ship.batteries = design.batteries.map(({ id, hp, guns }) => {
    const [state, old] = [ship.batteries, was.batteries].map((list) => list.find((other) => other.id === id));
    const loose = ship.batteries.find((other) => other.id === id)?.loose ?? 0;
    return { id, hp: state && old ? kept(state.hp, old.hp, hp) : hp, loose: Math.min(loose, guns) };
  });
  ship.hull = kept(ship.hull, maxHull(ship), maxHull({ ...ship, design }));
  ship.sails = kept(ship.sails, was.sails, design.sails);
  ship.helm = kept(ship.helm, was.helm, design.helm);
  ship.design = design;
  ship.failures = ship.failures.filter(
    ({ system }) =>
      !system.startsWith("battery:") || systemsOf(ship).some((known) => known.system === system),
  );
  return { type: "refitted", ship: ship.name, design: design.name };
};

/** Whoever held the station takes the post that this one leaves. */
export const setShipmate: PortRule<"setShipmate"> = ({ campaign }, { mate }) => {
  const ship = mate.ship === null ? null : fleetShip(campaign, mate.ship);
  const at = campaign.party.findIndex(({ sheet }) => sheet.id === mate.sheet.id);
  const before = campaign.party[at];
  for (const other of campaign.party) {
    if (other !== before && other.ship === mate.ship && other.post === mate.post && isStation(mate.post))
      other.post = before?.ship === mate.ship && before.post !== mate.post ? before.post : "none";
  }
  campaign.party = before ? campaign.party.with(at, mate) : [...campaign.party, mate];
  const guns = ship && systemsOf(ship).find(({ system }) => system === mate.post);
  const post = isStation(mate.post) ? STATION_NAMES[mate.post] : (guns?.name ?? "No station");
  return { type: "shipmateSet", mate, aboard: ship?.name ?? null, post, joined: !before };
};

export const removeShipmate: PortRule<"removeShipmate"> = ({ campaign }, { character }) => {
  const mate = shipmateNamed(campaign, character);
  campaign.party = campaign.party.filter((other) => other !== mate);
  return { type: "shipmateLeft", name: mate.sheet.name };
};

function claim(campaign: Campaign, id: string): FleetShip {
  const prize = campaign.prizes.find((ship) => ship.id === id) ?? refuse("That prize is no longer on offer.");
  campaign.prizes = campaign.prizes.filter((other) => other !== prize);
  return prize;
}

export const takePrize: PortRule<"takePrize"> = ({ campaign }, order) => {
  const prize = claim(campaign, order.prize);
  campaign.ships.push({ ...prize, where: campaign.ships[0]?.where ?? prize.where });
  return { type: "prizeTaken", ship: prize.name };
};

export const releasePrize: PortRule<"releasePrize"> = ({ campaign }, { prize }) => ({
  type: "prizeReleased",
  ship: claim(campaign, prize).name,
});
