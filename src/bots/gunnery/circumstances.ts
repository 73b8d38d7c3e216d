// Every modifier and defence that could touch one ship's shots at another, and which of their conditions hold.
import {
  occasionWith,
  anyOccasion,
  bearsOn,
  compiled,
  guardOf,
  holds,
  Memo,
  MODIFIED,
  modifiersOn,
  perObject,
  zonesOn,
  type Battle,
  type CompiledRules,
  type Defences,
  type Key,
  type KnownZone,
  type Modified,
  type Modifier,
  type NamedModifier,
  type Occasion,
  type Ship,
  type When,
} from "../../engine";
import { lastsOnGuns } from "./standIns";

type Condition = Exclude<keyof When, "not">;

/** What settles each condition: which gun fires and how, how the ships are built or are faring, or where they lie and head. */
const SETTLED_BY: Record<Condition, "attack" | "design" | "state" | "pose"> = {
  aim: "attack",
  weapon: "attack",
  shot: "attack",
  melee: "attack",
  spell: "attack",
  magical: "attack",
  opening: "attack",
  damageType: "attack",
  skill: "attack",
  ability: "attack",
  by: "attack",
  wind: "state",
  under: "state",
  hullUnder: "state",
  crewUnder: "state",
  trait: "state",
  targetTrait: "state",
  kind: "design",
  targetKind: "design",
  targetClassUnder: "design",
  bearing: "pose",
  within: "pose",
  beyond: "pose",
  heading: "pose",
  windward: "pose",
  leeward: "pose",
  wayUnder: "state",
  madeFast: "state",
  afire: "state",
  vacant: "state",
  rig: "design",
};

const numbers = new Memo<number>(10_000);
let counted = 0;

/** The same for values that are alike, and never the same for two that aren't. */
export const numberFor = (value: unknown): number => numbers.get(JSON.stringify(value), () => counted++);

/** Each key of a `when` and of its `not`, as a `when` of its own. */
const conditionsIn = ({ not = {}, ...when }: When, by: (typeof SETTLED_BY)[Condition]): When[] =>
  [...Object.entries(when), ...Object.entries(not)]
    .filter(([key]) => SETTLED_BY[key as Condition] === by)
    .map((condition) => Object.fromEntries([condition]));

/** A condition on where two ships lie and head, as it is asked of the shooter or of her target. */
export interface PoseCondition {
  when: When;
  defending: boolean;
  /** The same for conditions that are alike. */
  key: number;
  mindsWind: boolean;
}

const conditionsOf = (whole: When, by: "state" | "pose", defending: boolean): PoseCondition[] =>
  conditionsIn(whole, by).map((when) => ({
    when,
    defending,
    key: numberFor([when, defending]),
    mindsWind: "heading" in when || "windward" in when || "leeward" in when,
  }));

const posedParts = perObject((whole: When) => ({
  attacking: conditionsOf(whole, "pose", false),
  defending: conditionsOf(whole, "pose", true),
}));

export const poseConditionsOf = (whole: When, defending: boolean): PoseCondition[] =>
  defending ? posedParts(whole).defending : posedParts(whole).attacking;

export const isPosed = (when: When): boolean => poseConditionsOf(when, false).length > 0;

interface Analysis {
  key: number;
  state: When[];
}

const NO_TERMS: Analysis = { key: -1, state: [] };

/** A modifier that is given is a new object each time, but its `when` is the pack's own. */
const termsOf = perObject((when: When): Analysis => ({
  key: numberFor(when),
  state: conditionsIn(when, "state"),
}));

const analysisOf = perObject((modifier: Modifier): Analysis => {
  const { on, bonus, dice, percent, edge, forbid, when } = modifier;
  const who = "who" in modifier ? modifier.who : undefined;
  const { key, state } = when ? termsOf(when) : NO_TERMS;
  return { key: numberFor([on, bonus, dice, percent, edge, forbid, key, who]), state };
});

const numberOfDefence = perObject(({ immune, resist, vulnerable }: Defences) =>
  numberFor([immune, resist, vulnerable]),
);

export const dependsOnPose = ({ when }: Modifier): boolean => !!when && isPosed(when);

const OF_THE_SHOOTER: readonly Modified[] = ["attack", "damage", "range"];
const OF_THE_TARGET: readonly Modified[] = ["attacked", "ac", "damageTaken"];

function touches(figures: readonly Modified[]): (modifier: Modifier) => boolean {
  const bearing = new Set(MODIFIED.filter((on) => figures.some((figure) => bearsOn(on, figure))));
  return ({ on }) => bearing.has(on);
}

export const isOfHerFire = touches(OF_THE_SHOOTER);
export const isOfFireOnHer = touches(OF_THE_TARGET);

/** Whether `Firepower` counts it. */
export const isOfGunnery = touches([...OF_THE_SHOOTER, ...OF_THE_TARGET]);

const ANY_BLOW = anyOccasion();
ANY_BLOW.defending = true;

/** Whoever fires, and whichever guns. */
function anyShotBy({ design, traits, modifiers }: Ship): Occasion {
  const members = [];
  for (const { who } of traits) if (who) members.push(who);
  for (const { who } of modifiers) if (who) members.push(who);
  const occasion = anyOccasion();
  occasion.members = members;
  occasion.shares = design.batteries.map((battery) => ({ battery }));
  return occasion;
}

/** What the rules hold for every ship and every ready shot. It is the same at each asking, so only its conditions are asked. */
interface Constants {
  modifiers: Set<Modifier>;
  state: PoseCondition[];
  posed: PoseCondition[];
}

const constantsOf = perObject((rules: CompiledRules): Constants => {
  const on = (figures: readonly Modified[]) => figures.flatMap((each) => rules.influences[each].always);
  const ofShot = rules.shot.all.flatMap(({ modifiers, load }) => (load ? [] : modifiers));
  const [ours, theirs] = [[...on(OF_THE_SHOOTER), ...ofShot], on(OF_THE_TARGET)];
  const asked = (by: "state" | "pose") => {
    const all = [ours, theirs].flatMap((modifiers) =>
      modifiers.flatMap(({ when = {} }) => conditionsOf(when, by, modifiers === theirs)),
    );
    return [...new Map(all.map((condition) => [condition.key, condition])).values()];
  };
  return { modifiers: new Set([...ours, ...theirs]), state: asked("state"), posed: asked("pose") };
});

export class Circumstances {
  /** With the rules and the two designs, it tells all but what `posed` and the zones do. */
  key: Key;
  posed: readonly PoseCondition[];
  private readonly constants: Constants;
  /** The zones that would matter if the shooter lay in them, and if her target did. */
  readonly shootersZones: KnownZone[];
  readonly targetsZones: KnownZone[];

  constructor(
    private readonly battle: Battle,
    private readonly ship: Ship,
    private readonly target: Ship,
    start: Key,
  ) {
    this.key = start;
    this.constants = constantsOf(compiled(battle.rules));
    this.posed = this.constants.posed;
    for (const condition of this.constants.state)
      this.key = this.key.and(holdsBetween(battle, ship, target, condition));
    const anyShot = anyShotBy(ship);
    const lasts = (modifier: NamedModifier) => !ship.modifiers.some(isGone(battle, modifier));
    for (const on of OF_THE_SHOOTER)
      for (const modifier of modifiersOn(battle, ship, on, anyShot)) if (lasts(modifier)) this.note(modifier);
    this.shootersZones = this.zonesFor(ship);

    this.key = this.key.and("target");
    const { modifiers, defences } = guardOf(battle, { ship: target }, ANY_BLOW);
    for (const modifier of modifiersOn(battle, target, "attacked", ANY_BLOW)) this.note(modifier, true);
    for (const modifier of modifiersOn(battle, target, "ac", ANY_BLOW)) this.note(modifier, true);
    for (const modifier of modifiers) this.note(modifier, true);
    for (const defence of defences) this.key = this.key.and(numberOfDefence(defence));
    this.targetsZones = this.zonesFor(target, true);
  }

  private zonesFor({ level }: Ship, defending = false): KnownZone[] {
    if (!this.battle.terrain.zones) return [];
    const touchesIt = defending ? isOfFireOnHer : isOfHerFire;
    const zones = zonesOn(this.battle, level).filter(({ kind }) => kind.modifiers.some(touchesIt));
    this.key = this.key.and("zones");
    for (const { modifiers } of new Set(zones.map(({ kind }) => kind)))
      for (const modifier of modifiers.filter(touchesIt)) this.note(modifier, defending);
    return zones;
  }

  private note(modifier: Modifier, defending = false): void {
    if (this.constants.modifiers.has(modifier)) return;
    const { key, state } = analysisOf(modifier);
    this.key = this.key.and(key);
    for (const when of state)
      this.key = this.key.and(holdsBetween(this.battle, this.ship, this.target, { when, defending }));
    if (modifier.when && isPosed(modifier.when))
      this.posed = this.posed.concat(poseConditionsOf(modifier.when, defending));
  }
}

const isGone = (battle: Battle, modifier: NamedModifier) => (active: Ship["modifiers"][number]) =>
  active === modifier && !lastsOnGuns(battle, active);

export const holdsBetween = (
  battle: Battle,
  shooter: Ship,
  target: Ship,
  { when, defending }: Pick<PoseCondition, "when" | "defending">,
): boolean =>
  holds(when, battle, defending ? target : shooter, occasionWith(defending ? shooter : target, defending));
