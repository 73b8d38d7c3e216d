import { refuse } from "../../refusal";
import { isDestroyed } from "../../ships/sections";
import { comeToRest, type Ship } from "../../ships/ship";
import { isByTheShore } from "../boarding";
import { isWeakened } from "../groups";
import { below, onDeck, type Site, type TaskRule } from "../task";

function requireSails(ship: Ship): void {
  if (ship.design.speed === 0) refuse("She carries no sails.");
  if (isDestroyed(ship, "sails")) refuse("Her sails are gone.");
}

/** Work over the side is harder while she is moving. */
export function overTheSide({ battle, ship }: Site, task: "moor" | "boat"): number {
  return battle.rules.tables.taskDc[ship.way > 0 ? "underWay" : task];
}

const setSails = (name: string, furled: boolean): TaskRule => ({
  name,
  place: onDeck,
  job({ battle, ship }) {
    requireSails(ship);
    if (ship.furled === furled) refuse(`Her sails are already ${furled ? "furled" : "set"}.`);
    return { dc: battle.rules.tables.taskDc.furl, outfit: (her) => void (her.furled = furled) };
  },
});

function requireFree({ mooring }: Ship): void {
  if (mooring) refuse(`She is already ${mooring === "anchor" ? "at anchor" : "moored"}.`);
}

const makeFast = (mooring: Ship["mooring"]) => (ship: Ship) => {
  ship.mooring = mooring;
  comeToRest(ship);
};

export const SAILING_TASKS = {
  trim: {
    name: "Trim sails",
    needs: "seamanship",
    place: onDeck,
    job({ battle, ship }) {
      requireSails(ship);
      if (ship.trim === "trimmed") refuse("She is already in trim.");
      const dc = battle.rules.tables.taskDc[ship.trim === "tacked" ? "tack" : "trim"];
      return { dc, outfit: (her) => void (her.trim = "trimmed") };
    },
  },
  furl: setSails("Furl sails", true),
  unfurl: setSails("Unfurl sails", false),
  row: {
    name: "Row",
    place: below,
    job({ battle, ship, gang: { leader } }) {
      const rowers = leader.group && isWeakened(leader.group) ? "weak" : "strong";
      if (ship.design.oars === 0) refuse("She has no oars.");
      if (ship.groups.length === 0) refuse("Whoever is aboard rows her, with no need of a task.");
      if (ship.rowers === "strong" || ship.rowers === rowers) refuse("Her oars are already manned.");
      return { dc: battle.rules.tables.taskDc.row, outfit: (her) => void (her.rowers = rowers) };
    },
  },
  dropAnchor: {
    name: "Drop anchor",
    place: onDeck,
    job({ battle, ship }) {
      requireFree(ship);
      return { dc: battle.rules.tables.taskDc.anchor, outfit: makeFast("anchor") };
    },
  },
  weighAnchor: {
    name: "Weigh anchor",
    place: onDeck,
    job({ battle, ship }) {
      if (ship.mooring !== "anchor") refuse("She is not at anchor.");
      return { dc: battle.rules.tables.taskDc.anchor, outfit: makeFast(null) };
    },
  },
  moor: {
    name: "Moor",
    place: onDeck,
    job(site) {
      requireFree(site.ship);
      if (!isByTheShore(site.battle, site.ship)) refuse("No dock or shore is alongside.");
      return { dc: overTheSide(site, "moor"), outfit: makeFast("shore") };
    },
  },
  castOff: {
    name: "Cast off",
    place: onDeck,
    job(site) {
      if (site.ship.mooring !== "shore") refuse("She is not moored.");
      return { dc: overTheSide(site, "moor"), outfit: makeFast(null) };
    },
  },
} satisfies Record<string, TaskRule>;
