// The effects that last: modifiers and traits, on a ship or on one of her people.
import { isImmuneTo } from "../damage/guard";
import type { Victim } from "../damage/victim";
import { activeFrom, impose } from "../modifiers/active";
import { isPersonal } from "../modifiers/modifier";
import {
  batteriesWithGunsFast,
  canHave,
  changeTrait,
  holdsTrait,
  isInnate,
  LOOSE_CANNON,
  markTrait,
  removable,
  type TraitChange,
} from "../modifiers/traits";
import { isCondition } from "../packs/builtIn/conditions";
import { compiled, type CompiledRules } from "../packs/compiled";
import type { Trait } from "../packs/pack";
import { memberName } from "../people/hands";
import { tell, type Play } from "../play";
import { batteryName, type Battery } from "../ships/design";
import type { Member, Ship } from "../ships/ship";
import type { Cause, Happening } from "./effects";

/** Whoever brought it about picks the gun. */
function gunToLoosen(play: Play, ship: Ship, chooser: Ship): Battery | undefined {
  const batteries = batteriesWithGunsFast(ship);
  if (batteries.length === 0) return undefined;
  const options = batteries.map((battery) => ({ id: battery.id, label: batteryName(battery) }));
  const chosen = play.cup.choose(play.battle, {
    kind: "looseCannon",
    ship: chooser.id,
    target: ship.id,
    options,
  });
  return batteries.find(({ id }) => id === chosen);
}

function give(play: Play, victim: Victim, trait: Trait, change: TraitChange, from = victim.ship): void {
  const { ship, character } = victim;
  const { who } = change;
  if (!canHave(ship, trait, who) || isInnate(ship, trait.id, who) || character?.life === "dead") return;
  if (isImmuneTo(play.battle, victim, trait.id)) {
    tell(play, ship, {
      type: "unaffected",
      name: trait.name,
      ...(who && { who: memberName(play.battle.rules, ship, who) }),
    });
    return;
  }
  const battery = trait.id === LOOSE_CANNON ? gunToLoosen(play, ship, from) : undefined;
  if (battery || trait.id !== LOOSE_CANNON) changeTrait(play, ship, trait, { battery, ...change });
}

/** A trait, and then each that it `worsens` into. */
export function stagesOf(traits: CompiledRules["traits"], id: string): Trait[] {
  const stages: Trait[] = [];
  for (let next = traits.find(id); next && !stages.includes(next); next = traits.find(next.worsens ?? ""))
    stages.push(next);
  return stages;
}

/** What giving a trait comes to. The stage that this takes the place of is taken away. */
function worsened(traits: CompiledRules["traits"], ship: Ship, given: Trait, who?: Member): Trait {
  const stages = stagesOf(traits, given.id);
  const held = stages.findLastIndex(({ id }) => holdsTrait(ship, id, who));
  const [was, next] = [stages[held], stages[held + 1]];
  if (was && next) markTrait(ship, { id: was.id, who }, false);
  return next ?? was ?? given;
}

/** Takes a trait away or, if it has worsened, takes it back a step. */
function ease(play: Play, ship: Ship, id: string, who?: Member): void {
  const stages = stagesOf(compiled(play.battle.rules).traits, id);
  const held = stages.findLastIndex((stage) => holdsTrait(ship, stage.id, who));
  const [worst, milder] = [stages[held], stages[held - 1]];
  if (worst) changeTrait(play, ship, worst, { on: false, who, battery: removable(ship, worst, who) });
  if (milder) changeTrait(play, ship, milder, { on: true, who });
}

export function bestow(
  play: Play,
  { modifier, trait, clear, roll, damage }: Happening,
  cause: Cause,
  victim: Victim,
  who?: Member,
): void {
  const { ship } = victim;
  const { traits } = compiled(play.battle.rules);
  const given = trait && traits.find(trait.id);
  const untilSaved =
    trait?.untilSaved && roll?.kind === "save" ? { ability: roll.ability, dc: roll.dc } : undefined;
  // What a blow breaks stays broken when the spell that dealt it ends.
  const spell = damage && given && isCondition(given.id) ? undefined : cause.spell;
  if (clear !== undefined) ease(play, ship, clear, who);
  if (given) {
    const change = { on: true, who, rounds: trait.rounds, spell, untilSaved };
    give(play, victim, worsened(traits, ship, given, who), change, cause.from);
  }
  if (modifier && (!who || isPersonal(modifier.on)))
    impose(play, ship, activeFrom(play.battle, modifier, cause, who));
}
