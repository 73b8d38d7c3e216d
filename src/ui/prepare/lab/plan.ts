// What the matchup form holds, and the trial that it asks for.
import { figure, listOf } from "../../../common/words";
import { FLEET } from "../../../content";
import { DEFAULT_PRESET, LIMITS, PRESETS, refuse, type CrewRating, type Design } from "../../../engine";
import { putAboard, type BattleRecord, type Bot, type Party } from "../../../formats";
import {
  matchupOf,
  meetingOf,
  partyFirst,
  requirePlayable,
  withBots,
  withRating,
  withShips,
  type Fleet,
  type Matchup,
  type Trial,
} from "../../../lab";
import { measuring, type Measured } from "../../odds/jobs";
import type { PoolWork } from "../../odds/useWork";
import { USUAL_SEA, type SeaDraft } from "../shared/draft/draft";

export interface Squadron {
  design: Design;
  ships: number;
}

export interface SidePlan {
  /** Unused while a scenario is chosen. */
  squadrons: Squadron[];
  /** `null` leaves each ship her own. */
  rating: CrewRating | null;
  /** What it leaves out is each ship's own too. */
  bot: Partial<Bot>;
}

export interface LabPlan extends SeaDraft {
  /** `null` for two fleets on open water. */
  record: BattleRecord | null;
  ours: SidePlan;
  /** In a scenario, every other side. */
  theirs: SidePlan;
  /** Aboard our first ship. `null` leaves a scenario its own. */
  party: Party | null;
  /** Which in the library it began as. */
  partyId: string;
  /** Each run draws the quarter that the wind is in. */
  windVaries: boolean;
  runs: number;
  seed: number;
}

export interface LabQuestion {
  plan: LabPlan;
  trial: Trial;
  job: PoolWork<Measured>;
}

/** The page keeps a line for each, for the export. */
export const MOST_RUNS = 100_000;
const LARGEST_SEED = 999_999_999;

const sideWith = (design?: Design, ships = 1): SidePlan => ({
  squadrons: design ? [{ design, ships }] : [],
  rating: null,
  bot: {},
});

const stock = (wanted: string) => FLEET.find(({ id }) => id === wanted)?.design;

export const FIRST_PLAN: LabPlan = {
  ...USUAL_SEA,
  record: null,
  party: null,
  partyId: "",
  ours: sideWith(stock("frigate")),
  theirs: sideWith(stock("brig"), 2),
  windVaries: true,
  runs: 1000,
  seed: 1,
};

/** A scenario brings its own rules, wind and people. */
export function withScenario(plan: LabPlan, record: BattleRecord | null): LabPlan {
  if (!record) return { ...plan, record, windVaries: true };
  const { rules, wind } = record.scenario;
  const { from, strength } = wind;
  return { ...plan, record, rules, party: null, wind: { from, strength }, windVaries: false };
}

/** Against the armed stock ship of her scale that is nearest to her in hull. */
export function planToTest(design: Design): LabPlan {
  const gap = (rival: Design) => Math.abs(rival.hull - design.hull);
  const [rival] = FLEET.map((stock) => stock.design)
    .filter(({ kind, scale, batteries }) => kind === "ship" && scale === design.scale && batteries.length > 0)
    .sort((a, b) => gap(a) - gap(b));
  const isCharacterScale = design.scale === "character" && design.kind !== "creature";
  const rules = PRESETS[isCharacterScale ? "crew-and-hull" : DEFAULT_PRESET];
  return { ...FIRST_PLAN, ours: sideWith(design), theirs: sideWith(rival ?? design), rules };
}

function fleetOf({ squadrons }: SidePlan, name?: string): Fleet {
  const odd = squadrons.some(({ ships }) => !Number.isInteger(ships) || ships < 1 || ships > LIMITS.ships);
  if (odd) refuse(`A number of ships is a whole number from 1 to ${LIMITS.ships}.`);
  const names = squadrons.map(({ design, ships }) => (ships > 1 ? `${ships} × ${design.name}` : design.name));
  const designs = squadrons.flatMap(({ design, ships }) => Array.from({ length: ships }, () => design));
  return {
    name: name ?? (names.length > 2 ? `${designs.length} ships` : listOf(names)),
    ships: designs.map((design) => ({ design })),
  };
}

function fieldOf({ record, ours, theirs, party, rules, range, windVaries, ...plan }: LabPlan): Matchup {
  const wind = windVaries ? { strength: plan.wind.strength } : plan.wind;
  if (!record) {
    if (ours.squadrons.length === 0 || theirs.squadrons.length === 0)
      refuse("Give each side at least one ship.");
    return meetingOf([fleetOf(ours, party ? "The party" : undefined), fleetOf(theirs)], {
      rules,
      wind,
      range,
    });
  }
  const scenario = { ...record.scenario, rules, wind: { ...record.scenario.wind, ...wind } };
  return partyFirst({ ...matchupOf(record), scenario, windVaries });
}

/** Throws a `Refusal` or `BadInput` for a plan that makes no battle. */
export function questionOf(plan: LabPlan): LabQuestion {
  const { party, runs, seed } = plan;
  if (!Number.isInteger(runs) || runs < 1 || runs > MOST_RUNS)
    refuse(`The number of battles is a whole number from 1 to ${figure(MOST_RUNS)}.`);
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED)
    refuse(`The seed is a whole number from 0 to ${figure(LARGEST_SEED)}.`);
  const field = fieldOf(plan);
  const ours = field.scenario.ships.filter(({ side }) => side === field.seating.party);
  const flagship =
    ours.find(({ characters }) => characters?.length) ??
    ours.find(({ design }) => design.kind !== "creature");
  if (party && !flagship) refuse("The party needs a ship to sail in, and a creature won’t do.");
  const manned = withShips(field, (ship) => {
    const { rating } = ours.includes(ship) ? plan.ours : plan.theirs;
    const crewed = party && ship === flagship ? putAboard(ship, party) : ship;
    return rating ? withRating(crewed, rating) : crewed;
  });
  const matchup = withBots(manned, (side) => (side === field.seating.party ? plan.ours : plan.theirs).bot);
  requirePlayable(matchup, runs);
  const trial = { matchup, seed, runs };
  return { plan, trial, job: measuring(trial) };
}

/** The lab plays without a scenario's words and pictures, and a battle on the board has them back. */
export function dressed({ record: scenario }: LabPlan, battle: BattleRecord): BattleRecord {
  if (!scenario) return battle;
  return { ...battle, briefing: scenario.briefing, notes: scenario.notes, pictures: scenario.pictures };
}
