import type { Plot, Scene, ShipMark, Sightline, Zone } from "../../board/scene";
import {
  ARCS,
  arcsOfMount,
  average,
  distance,
  hexesWithin,
  hexKey,
  isAfloat,
  rangeBands,
  sameHex,
  type Battery,
  type Hex,
  type Pose,
} from "../../engine";
import { endOf, movesOnOffer, type BattleState } from "../../store";
import { upperFirst, type Bearing, type ShipView, type View } from "../../table";
import { percent, roughly } from "../odds";
import { flagOf, shipIn } from "./shown";

type Drafts = Pick<BattleState, "selected" | "plot" | "plan" | "tool" | "spotlight" | "reach">;

/** Zones are drawn no farther than this, which is more than a screen holds. */
const FARTHEST = 50;

export function sceneOf(view: View, drafts: Drafts, live: boolean): Scene {
  const atTheHelm = live && !drafts.tool && view.turn?.helm && !looksElsewhere(view, drafts);
  const plot = atTheHelm ? plotOf(view, drafts) : null;
  const sightlines = live && !looksElsewhere(view, drafts) ? sightlinesOf(view, drafts, plot) : [];
  const reach = atTheHelm ? movesOnOffer({ view, plot: drafts.plot }).map(({ at }) => at) : [];
  return {
    terrain: view.terrain,
    windFrom: view.wind.from,
    ships: view.ships.map((ship) => markOf(view, ship, drafts.selected, sightlines)),
    reach: [...new Map(reach.map((hex) => [hexKey(hex), hex])).values()],
    plot,
    zones: zonesOf(view, drafts, plot),
    sightlines,
    ruler: drafts.tool?.kind === "ruler" ? { feetPerHex: view.rules.feetPerHex } : null,
  };
}

const looksElsewhere = (view: View, { selected }: Drafts) => selected !== null && selected !== view.acting;

function markOf(view: View, ship: ShipView, selected: string | null, sightlines: Sightline[]): ShipMark {
  const { id, name, at, facing, look, status, hullShare, hullText, conditions, underWay, hidden } = ship;
  const isTarget = sightlines.some(({ kind, to }) => kind === "outgoing" && sameHex(to, at));
  return {
    ...{ id, name, at, facing, look, status, hullShare, hullText, conditions, underWay, hidden },
    flag: flagOf(view, ship.side),
    notes: [
      ...(hidden ? ["Hidden"] : []),
      ...ship.tags.filter(({ tone }) => tone === "bad").map(({ text }) => text),
    ],
    highlight: id === view.acting ? "acting" : id === selected ? "selected" : isTarget ? "target" : null,
  };
}

function plotOf(view: View, { plot }: Drafts): Plot | null {
  const course = plot.draft?.status === "possible" ? plot.draft.course : undefined;
  const end = endOf(plot);
  if (!course || !end || !view.acting) return null;
  const here =
    plot.mode === "hardOver" ? [] : movesOnOffer({ view, plot }).filter(({ at }) => sameHex(at, end.at));
  return {
    ship: view.acting,
    track: course.track,
    facings: here.map(({ facing }) => facing),
    ifFailed: course.ifFailed,
    warnings: course.opportunities.flatMap(({ ship, chance, unlessCut }) => {
      const at = shipIn(view, ship)?.at;
      return at
        ? [{ at, label: `Opportunity attack${unlessCut ? " if it fails" : ""}: ${percent(chance)}` }]
        : [];
    }),
  };
}

/** One line for each ship, however many guns bear on her. */
function sightlinesOf(view: View, { plot, plan }: Drafts, ghost: Plot | null): Sightline[] {
  const from = ghost?.track.at(-1)?.at ?? shipIn(view, view.acting)?.at;
  const planned = plan.draft?.status === "possible" ? (plan.draft.shots ?? []) : [];
  const shots = planned.flatMap(({ target, chances: [chance = 0], damage }) => {
    const at = shipIn(view, target)?.at;
    return at ? [{ at, chance, damage }] : [];
  });
  if (!from) return [];
  const outgoing = merged(ghost ? (plot.draft?.outgoing ?? []) : shots).map(({ at, label }): Sightline => ({
    from,
    to: at,
    kind: "outgoing",
    label,
  }));
  const incoming = merged(ghost ? (plot.draft?.incoming ?? []) : []).map(({ at, label }): Sightline => ({
    from: at,
    to: from,
    kind: "incoming",
    label,
  }));
  return [...outgoing, ...incoming];
}

function merged(shots: Pick<Bearing, "at" | "chance" | "damage">[]): { at: Hex; label: string }[] {
  const heaviestFirst = shots.toSorted((a, b) => b.damage - a.damage);
  return heaviestFirst
    .filter((shot, index) => heaviestFirst.findIndex(({ at }) => sameHex(at, shot.at)) === index)
    .map(({ at, chance }) => {
      const damage = shots
        .filter((shot) => sameHex(shot.at, at))
        .reduce((total, shot) => total + shot.damage, 0);
      return { at, label: `${percent(chance)} · ${roughly(damage)}` };
    });
}

function zonesOf(view: View, drafts: Drafts, plot: Plot | null): Zone[] {
  const { reach, spotlight, selected } = drafts;
  if (reach) {
    const radius = Math.min(FARTHEST, Math.floor(reach.feet / view.rules.feetPerHex));
    return [
      {
        kind: "reach",
        band: 0,
        hexes: hexesWithin(reach.from, radius),
        origin: reach.from,
        label: `Reach: ${reach.feet} ft`,
      },
    ];
  }
  const ship = shipIn(view, spotlight?.ship ?? selected ?? view.turn?.ship);
  if (!ship || !isAfloat(ship)) return [];
  const pose = (plot?.ship === ship.id ? plot.track.at(-1) : undefined) ?? ship;
  if (spotlight) {
    const battery = ship.batteries.find((other) => other.battery.id === spotlight.battery)?.battery;
    return battery ? arcZones(view, pose, [battery], 4) : [];
  }
  // Until a course is plotted, the hexes within reach have the board to themselves.
  if (view.turn?.helm && ship.id === view.acting && !plot) return [];
  const loaded = ship.batteries.filter(({ ready }) => ready > 0 || ship.id !== view.acting);
  return arcZones(
    view,
    pose,
    loaded.map(({ battery }) => battery),
    2,
  );
}

const weightOf = ({ guns, damage }: Battery) => guns * (average(damage.dice) + damage.bonus);

/** Each arc is drawn for its heaviest battery. */
function arcZones(view: View, pose: Pose, batteries: Battery[], increments: number): Zone[] {
  const heaviestFirst = batteries.toSorted((a, b) => weightOf(b) - weightOf(a));
  const [allRound] = heaviestFirst.filter(({ mount }) => mount === "any");
  const zones = ARCS.flatMap((arc) => {
    const battery = heaviestFirst.find(({ mount }) => arcsOfMount(mount).includes(arc));
    if (!battery) return [];
    const bands = rangeBands(
      view,
      pose,
      battery,
      arc,
      Math.max(1, Math.min(increments, Math.floor(FARTHEST / battery.range))),
    );
    return bands.map(({ from, to, hexes }, band) => {
      const span = from === to ? `${from} hex` : `${from}–${to} hexes`;
      const penalty = band > 1 ? `worst of ${band + 1} dice` : "disadvantage";
      const label =
        band === 0
          ? `${battery === allRound ? battery.name : upperFirst(arc)} · ${span}`
          : `${span} · ${penalty}`;
      return { battery, zone: { kind: arc, band, hexes, origin: pose.at, label } };
    });
  });
  const sided = zones.filter(({ battery }) => battery !== allRound).map(({ zone }) => zone);
  // What bears all round is one ring, not four arcs.
  const ring = zones.filter(({ battery }) => battery === allRound).map(({ zone }) => zone);
  const rings = ring
    .filter((zone) => zone.kind === ring[0]?.kind)
    .map((zone): Zone => ({
      ...zone,
      kind: "reach",
      hexes: ring.filter(({ band }) => band === zone.band).flatMap(({ hexes }) => hexes),
    }));
  return [...sided, ...rings];
}

/** Ships farther than this from the one acting are left out of the frame, unless no enemy is nearer. */
const NEARBY = 22;

export function hexesToFrame(view: View): Hex[] {
  const afloat = view.ships.filter(isAfloat);
  const acting = shipIn(view, view.acting);
  if (!acting) return afloat.map(({ at }) => at);
  const away = (ship: ShipView) => distance(acting.at, ship.at);
  const enemies = afloat.filter(({ side, status }) => side !== acting.side && status === "active");
  const radius = Math.max(NEARBY, Math.min(FARTHEST, ...enemies.map(away)));
  const reach = view.turn?.helm?.offers[0]?.moves ?? [];
  return [...afloat.filter((ship) => away(ship) <= radius), ...reach].map(({ at }) => at);
}
