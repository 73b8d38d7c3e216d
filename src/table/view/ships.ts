import type { Topic } from "../../content";
import {
  armorClass,
  batteryName,
  CONDITION_NAMES,
  crewRating,
  formulaText,
  handAt,
  hasCrew,
  isCreature,
  isStationary,
  maneuverability,
  maxHull,
  memberName,
  postName,
  postOf,
  readyGuns,
  speedOf,
  stateOf,
  STATIONS,
  systemName,
  type Battery,
  type Character,
  type Condition,
  type Design,
  type Look,
  type Member,
  type Pose,
  type Post,
  type Ship,
  type Station,
  type Status,
} from "../../engine";
import type { Control } from "../../formats";
import { controlOf, sameRoller } from "../game";
import { count, effectText, upperFirst } from "../log";
import type { Seat } from "./seat";

export interface BatteryView {
  battery: Battery;
  name: string;
  damage: string;
  ready: number;
  loose: number;
}

export interface CharacterView {
  sheet: Character;
  post: Post;
  postName: string;
  realDice: boolean;
}

/** Something that bears on a ship now: a condition, wear, or a passing effect. */
export interface Tag {
  text: string;
  detail?: string;
  tone: "good" | "warn" | "bad";
  topic: Topic;
}

/** What only her own side and the GM know. */
export interface ShipDetails extends Pick<
  Ship,
  "hull" | "way" | "run" | "materials" | "exhaustion" | "failures" | "effects" | "crew"
> {
  design: Design;
  maxHull: number;
  speed: number;
  maneuverability: number;
  crewBonus: number;
  sinksIn: number | null;
  /** A character's id, "crew" or "vacant". */
  stations: Record<Station, string>;
  characters: CharacterView[];
  realDice: boolean;
}

export interface ShipView extends Pose {
  id: string;
  name: string;
  side: string;
  look: Look;
  kind: Design["kind"];
  designName: string;
  status: Status;
  hidden: boolean;
  ac: number;
  hullShare: number;
  hullText: string;
  underWay: boolean;
  conditions: Condition[];
  tags: Tag[];
  batteries: BatteryView[];
  control: Control;
  details: ShipDetails | null;
}

/** All that the other side learns of a hull: the word, and a bar drawn to the top of its band. */
const HULL_WORDS = [
  [0, "wrecked"],
  [0.25, "crippled"],
  [0.5, "battered"],
  [0.75, "damaged"],
  [0.95, "scratched"],
] as const;

export function hullAsSeen(seat: Seat, ship: Ship, hull: number): Pick<ShipView, "hullShare" | "hullText"> {
  const share = Math.min(1, hull / ship.design.hull);
  if (seat.knows(ship)) return { hullShare: share, hullText: String(hull) };
  const [hullShare, hullText] = HULL_WORDS.find(([most]) => share <= most) ?? [1, "sound"];
  return { hullShare, hullText };
}

export function shipView(seat: Seat, ship: Ship): ShipView {
  const { id, name, side, at, facing, status, hidden, design, conditions } = ship;
  return {
    ...{ id, name, side, at, facing, status, hidden, conditions },
    look: design.look,
    kind: design.kind,
    designName: design.name,
    ac: armorClass(ship),
    ...hullAsSeen(seat, ship, ship.hull),
    underWay: ship.way > 0,
    tags: [...troubles(ship), ...(seat.knows(ship) ? wear(ship) : []), ...passingEffects(seat, ship)],
    batteries: design.batteries.map((battery) => ({
      battery,
      name: batteryName(battery),
      damage: formulaText(battery.damage),
      ready: readyGuns(ship, battery),
      loose: stateOf(ship, battery).loose,
    })),
    control: controlOf(seat.seating, id),
    details: seat.knows(ship) ? detailsOf(seat, ship) : null,
  };
}

const STATUS_TOPICS: Record<Status, Topic> = {
  active: "victory",
  disabled: "disabled",
  sinking: "sinking",
  sunk: "sinking",
  struck: "strike",
  fled: "flee",
  dead: "creatures",
};

function troubles(ship: Ship): Tag[] {
  const { status, sinking, conditions } = ship;
  const loose = ship.batteries.reduce((total, battery) => total + battery.loose, 0);
  const statusText = sinking ? `Sinks in ${count(sinking.roundsLeft, "round")}` : upperFirst(status);
  return [
    ...(status === "active"
      ? []
      : [{ text: statusText, tone: "bad", topic: STATUS_TOPICS[status] } as const]),
    ...conditions.map((condition): Tag => ({
      text: CONDITION_NAMES[condition] + (condition === "looseCannon" && loose > 1 ? ` ×${loose}` : ""),
      tone: "bad",
      topic: condition,
    })),
    ...(status === "active" && isStationary(ship)
      ? [{ text: "Stationary", tone: "warn", topic: "stationary" } as const]
      : []),
  ];
}

function wear(ship: Ship): Tag[] {
  const tag = (text: string, topic: Topic): Tag => ({ text, tone: "warn", topic });
  return [
    ...(ship.exhaustion > 0 ? [tag(`Exhaustion ${ship.exhaustion}`, "exhaustion")] : []),
    ...ship.failures.map(({ system, severity }) =>
      tag(`${systemName(ship, system)} ${severity}`, "failures"),
    ),
    ...(ship.status === "active" && !hasCrew(ship) ? [tag("Too few hands", "crew")] : []),
  ];
}

/** The GM's own modifiers on an enemy stay secret until they show in a roll. */
function passingEffects(seat: Seat, ship: Ship): Tag[] {
  const on = (who?: Member) => (who ? `: ${memberName(ship, who)}` : "");
  const effects = ship.effects.filter(({ source }) => source !== "gm" || seat.knows(ship));
  return [
    ...effects.map((effect): Tag => ({
      text: effect.name + on(effect.who),
      detail: effectText(effect),
      tone: effect.edge === "disadvantage" || (effect.bonus ?? 0) < 0 ? "warn" : "good",
      topic: effect.source === "gm" ? "improvise" : effect.source,
    })),
    ...ship.motivated.map((who): Tag => ({
      text: `Extra action${on(who)}`,
      tone: "good",
      topic: "motivate",
    })),
  ];
}

function detailsOf({ seating }: Seat, ship: Ship): ShipDetails {
  const { hull, way, run, materials, exhaustion, failures, effects, crew, design } = ship;
  const stations = { ...ship.stations };
  for (const station of STATIONS)
    if (!isCreature(ship) && !handAt(ship, station)) stations[station] = "vacant";
  return {
    ...{ hull, way, run, materials, exhaustion, failures, effects, crew, design, stations },
    maxHull: maxHull(ship),
    speed: speedOf(ship),
    maneuverability: maneuverability(ship),
    crewBonus: crewRating(ship),
    sinksIn: ship.sinking?.roundsLeft ?? null,
    characters: ship.characters.map((sheet) => ({
      sheet,
      post: postOf(ship, sheet),
      postName: postName(ship, postOf(ship, sheet)),
      realDice: seating.realDice.some((real) => sameRoller(real, { ship: sheet.home, character: sheet.id })),
    })),
    realDice: seating.realDice.some((real) => sameRoller(real, { ship: ship.id })),
  };
}
