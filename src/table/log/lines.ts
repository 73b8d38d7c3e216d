import { HOUSE_RULES, type Topic } from "../../content";
import {
  CONDITION_NAMES,
  EVADE_BONUS,
  STATION_NAMES,
  TRIM_BONUS,
  type BattleEvent,
  type Blow,
  type EventOf,
  type Maneuver,
  type OfficerAction,
  type ShipChanges,
  type Status,
} from "../../engine";
import type { Reader, Roll } from "./entry";
import { count, effectText, hexes, lowerFirst } from "./words";

/**
 * How an event reads. A `headline` starts an entry; one that `concludes` also takes the rolls made just before
 * it; a `consequence` goes under the entry before it, if its command has one.
 */
export interface Line {
  as: "round" | "headline" | "concludes" | "consequence" | "gm";
  text: string;
  topic?: Topic;
}

type Told = Exclude<BattleEvent, Roll>;
type Tell<T extends Told["type"]> = (event: EventOf<T>, ship: string, reader: Reader) => Line | null;

const line = (as: Line["as"], text: string, topic?: Topic): Line => ({ as, text, ...(topic && { topic }) });

const MANEUVERS: Record<Maneuver, (target: string) => [success: string, failure: string]> = {
  evade: () => [`weaves to evade: +${EVADE_BONUS} AC`, "fails to evade"],
  hardOver: () => ["goes hard over and comes about", "fails to come about"],
  cutAcross: () => ["cuts across unharmed", "fails to cut across"],
  ram: (target) => [`rams ${target}`, `fails to ram ${target}`],
};

const ACTIONS: Record<OfficerAction, (object: string) => [success: string, failure?: string]> = {
  orderAttack: () => ["orders the attack"],
  micromanage: (gun) => [`takes charge of a gun: ${lowerFirst(gun)}`],
  demand: (who) => [`demands more: advantage for ${who}`, `rattles ${who}, who has disadvantage`],
  encourage: (who) => [`encourages ${who}, who has advantage`, `fails to encourage ${who}`],
  motivate: (who) => [`motivates ${who} to act again`, `fails to motivate ${who}`],
  taunt: (foe) => [`taunts ${foe}, who has disadvantage`, `fails to shake ${foe}`],
  speech: () => ["moves the crew: advantage for all aboard", "fails to move the crew"],
  improveTrim: () => [`improves the trim: +${TRIM_BONUS} speed`, "fails to improve the trim"],
  intoTheTops: (foe) => [`harasses ${foe} from the tops`, `fails to harass ${foe}`],
  repair: () => ["repairs the hull", "fails to repair the hull"],
  patchUp: (condition) => [`patches up ${condition}`, `fails to patch up ${condition}`],
};

const STATUSES: Record<Status, [text: string, topic?: Topic]> = {
  active: ["is back in the fight"],
  disabled: ["is disabled", "disabled"],
  sinking: ["is sinking", "sinking"],
  sunk: ["goes under", "sinking"],
  struck: ["strikes her colours", "strike"],
  fled: ["gets away", "flee"],
  dead: ["is slain", "creatures"],
};

const CHANGES: Record<keyof ShipChanges, string> = {
  name: "name",
  side: "side",
  status: "status",
  hull: "hull",
  maxHull: "maximum hull",
  ac: "AC",
  speed: "speed",
  way: "way",
  sinksIn: "rounds afloat",
  materials: "repair materials",
  rating: "crew rating",
  aboard: "crew aboard",
};

function blowText(victim: string, { dealt, scaled, taken, damageType }: Blow, left: string): string {
  const crossed = scaled === dealt ? "" : ` (${dealt} ${scaled > dealt ? "×" : "÷"} 10 for scale)`;
  if (taken === 0 && scaled > 0)
    return `${victim} shrugs off ${scaled} damage${crossed}, which is under her threshold`;
  return `${victim} takes ${taken} ${damageType ? `${damageType} ` : ""}damage${crossed}${left}`;
}

function moveText({ how, hexes: distance, track }: EventOf<"moved">, ship: string): string {
  const [from, to] = [track[0]?.facing, track.at(-1)?.facing];
  const heading = to && from !== to ? `, now heading ${to}` : "";
  if (how === "placed") return `The GM moves ${ship}${heading}`;
  if (how === "pushed")
    return `${ship} is ${distance > 0 ? `pushed ${hexes(distance)}` : heading ? "swung round" : "not moved"}${heading}`;
  if (distance === 0) return heading ? `${ship} turns where she lies${heading}` : `${ship} lies still`;
  return how === "hold"
    ? `${ship} holds her course for ${hexes(distance)}`
    : `${ship} moves ${hexes(distance)}${heading}`;
}

function shotText({ how, weapon, gunner, result }: EventOf<"fired">, ship: string, target: string): string {
  const verb = { miss: "misses", hit: "hits", critical: "critically hits" }[result];
  const shot = `${gunner?.name ?? ship}'s ${how === "improvised" ? weapon : lowerFirst(weapon)} ${verb} ${target}`;
  return how === "opportunity" ? `Opportunity attack: ${shot}` : shot;
}

const listed = (names: Record<string, string | { name: string }>, changes: object) =>
  Object.entries(changes)
    .map(([key, value]) => {
      const name = names[key] ?? key;
      const setting = typeof value === "boolean" ? (value ? "on" : "off") : String(value ?? "no limit");
      return `${typeof name === "string" ? name : name.name} ${setting}`;
    })
    .join(", ");

const LINES: { [T in Told["type"]]: Tell<T> } = {
  roundStarted: ({ round }) => line("round", `Round ${round}`),
  roundEnded: () => null,
  turnEnded: () => null,
  ordered({ order }, _, reader) {
    const seen = order.filter(({ hiddenBy }) => reader.sees(hiddenBy));
    const placings = seen.map(({ ship, initiative }) => `${reader.nameOf(ship)} ${initiative ?? "last"}`);
    return seen.length > 0 ? line("concludes", `Initiative: ${placings.join(", ")}`, "initiative") : null;
  },
  decided: ({ winner }) =>
    line("round", winner === null ? "No side is left in the fight" : `Victory: ${winner}`),
  moved: (event, ship) =>
    line(
      event.how === "placed" ? "gm" : event.how === "pushed" ? "consequence" : "headline",
      moveText(event, ship),
    ),
  maneuvered: ({ maneuver, success, target = "" }, ship, reader) =>
    line("concludes", `${ship} ${MANEUVERS[maneuver](reader.nameOf(target))[success ? 0 : 1]}`, maneuver),
  fired: (event, ship, reader) =>
    line(
      "concludes",
      shotText(event, ship, reader.nameOf(event.target)),
      (
        {
          gun: "guns",
          broadside: "broadside",
          opportunity: "opportunityAttack",
          improvised: "improvise",
        } as const
      )[event.how],
    ),
  acted({ action, station, name, success, on, target = "" }, ship, reader) {
    const officer = name === STATION_NAMES[station] ? `${ship}'s ${lowerFirst(name)}` : name;
    const [done, failed = done] = ACTIONS[action](on ?? reader.nameOf(target));
    return line("concludes", `${officer} ${success ? done : failed}`, action);
  },
  improvised: ({ action, name }) => line("headline", name ? `${name}: ${action}` : action, "improvise"),
  failedUnsteered: (_, ship) => line("consequence", `${ship} has nobody at the helm, and fails the save`),
  damaged: (event, ship, reader) =>
    line("consequence", blowText(ship, event, reader.knows(event.ship) ? `: ${event.hull} left` : "")),
  wounded: (event, _, reader) =>
    line(
      "consequence",
      blowText(event.character.name, event, reader.knows(event.ship) ? `: ${event.hp} left` : ""),
    ),
  mended: (event, ship, reader) =>
    line(
      "consequence",
      `${ship} regains ${event.amount}${reader.knows(event.ship) ? `: now ${event.hull}` : ""}`,
    ),
  healed: ({ character, amount }) =>
    line("consequence", `${character.name} regains ${count(amount, "hit point")}`),
  lifeChanged: ({ character, life }) =>
    line(
      "headline",
      `${character.name} ${{ up: "is back on their feet", dying: "is down", stable: "is stable", dead: "is dead" }[life]}`,
      "deathSaves",
    ),
  conditionChanged: ({ condition, on, battery }, ship) =>
    line(
      on ? "concludes" : "consequence",
      `${ship} ${on ? "suffers" : "is clear of"} ${CONDITION_NAMES[condition]}${battery ? ` (${lowerFirst(battery)})` : ""}`,
      condition,
    ),
  splintered: (_, ship) => line("concludes", `Splinters sweep the deck of ${ship}`, "splinters"),
  statusChanged: ({ status }, ship) =>
    line("concludes", `${ship} ${STATUSES[status][0]}`, STATUSES[status][1]),
  settled: ({ roundsLeft }, ship) =>
    line("headline", `${ship} has ${count(roundsLeft, "round")} left afloat`, "sinking"),
  posted: ({ name, post, where }, ship) =>
    line(
      "headline",
      post === "vacated"
        ? `${where} (${ship}) is left vacant`
        : `${name} (${ship}): ${post === "none" ? "" : "takes over as "}${lowerFirst(where)}`,
      "stations",
    ),
  crossed: ({ character, target, success }, _, reader) =>
    line(
      "concludes",
      `${character.name} ${success ? `gets aboard ${reader.nameOf(target)}` : "is in the water"}`,
      "cross",
    ),
  tookToBoats: ({ saved, left }, ship) =>
    line(
      "headline",
      `${saved} of ${ship}'s people take to the boats${left > 0 ? `, leaving ${left} aboard` : ""}`,
      "boats",
    ),
  hiddenChanged: ({ hidden }, ship) =>
    line(hidden ? "gm" : "headline", `${ship} ${hidden ? "is hidden" : "comes into sight"}`, "hidden"),
  exhaustionChanged: ({ level }, ship) => line("gm", `${ship} is at exhaustion ${level}`, "exhaustion"),
  failureChanged: ({ system, severity }, ship) =>
    line(
      "gm",
      `${ship}: ${lowerFirst(system)} ${severity === "none" ? "working again" : severity}`,
      "failures",
    ),
  effectAdded: ({ effect, on }, ship) =>
    line("consequence", `${on ?? ship} has ${effect.name}: ${effectText(effect)}`),
  effectRemoved: ({ name }, ship) => line("gm", `${name} is lifted from ${ship}`),
  joined: (_, ship) => line("gm", `${ship} joins the battle`),
  removed: ({ name }) => line("gm", `${name} is taken off the board`),
  edited: (event, ship, reader) =>
    line(
      "gm",
      `The GM edits ${ship}${reader.knows(event.ship) ? `: ${listed(CHANGES, event.changes)}` : ""}`,
    ),
  characterChanged: ({ character, change }, ship) =>
    line(
      "gm",
      {
        added: `${character.name} comes aboard ${ship}`,
        edited: `The GM edits ${character.name}`,
        removed: `${character.name} leaves ${ship}`,
      }[change],
    ),
  windChanged: ({ wind }) => line("gm", `The wind now blows from the ${wind.from}`, "wind"),
  rulesChanged: ({ rules }) => line("gm", `House rule: ${listed(HOUSE_RULES, rules)}`),
  rerolled: () => line("gm", "The GM calls for a reroll"),
};

export function lineFor(event: Told, reader: Reader): Line | null {
  // The table pairs each type with its own teller, which the compiler can't follow through a union.
  const tell = LINES[event.type] as Tell<Told["type"]>;
  return tell(event, "ship" in event ? reader.nameOf(event.ship) : "", reader);
}
