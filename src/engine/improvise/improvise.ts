import { dc } from "../checks/describe";
import { rollSum, rollTest } from "../checks/roll";
import { rollSave } from "../checks/saves";
import { dealDamage } from "../damage/damage";
import { isPeople, type Victim } from "../damage/victim";
import { makeAttack } from "../gunnery/attack";
import { LIMITS } from "../limits";
import { spendAction } from "../people/actions";
import { crewHand } from "../people/hands";
import { announce, secrecyOf, type Play, type Rule } from "../play";
import { refuse } from "../refusal";
import { reveal } from "../ships/hiding";
import { isAfloat } from "../ships/ship";
import { deedOf, saveKey, saverFor, type Deed } from "./deed";
import { forecastDeed } from "./forecast";
import { affect } from "./outcomes";
import { halved, ratioOfDeed, sumOf } from "./rolls";

export const improvise: Rule<"improvise"> = (battle, command) => {
  const deed = deedOf(battle, command);
  const { action, actor } = deed;
  const character = actor?.hand.character;
  const keeps = command.save && character;
  if (command.save && !character) refuse("Only a named character can keep a button.");
  const others = character?.actions.filter(({ name }) => name !== action.name) ?? [];
  if (keeps && others.length >= LIMITS.savedActions)
    refuse(`A character can keep ${LIMITS.savedActions} buttons at most.`);
  return {
    forecast: () => forecastDeed(battle, deed),
    perform(play) {
      if (keeps) character.actions = [...others, action];
      if (character && !action.free) spendAction(actor.ship, actor.hand);
      if (actor && action.damage && deed.victims.some(({ ship }) => ship.side !== actor.ship.side))
        reveal(play, actor.ship);
      const subscriber =
        actor?.ship ?? (deed.victims.every(({ ship }) => ship.hidden) ? deed.victims[0]?.ship : undefined);
      announce(play, {
        type: "improvised",
        action: action.name,
        ...(actor && { name: actor.hand.name }),
        ...secrecyOf(subscriber),
      });
      carryOut(play, deed);
    },
  };
};

/** Gives those who saved. All save before any is harmed, since it falls on them at once. */
function rollSaves(play: Play, { action, victims }: Deed): Victim[] {
  const { name, roll } = action;
  if (roll?.kind !== "save") return [];
  const saves = new Map<object, boolean>();
  return victims.filter((victim) => {
    const saver = saverFor(play.battle, action, victim);
    const saved = saves.get(saveKey(saver)) ?? rollSave(play, saver, roll.ability, dc(roll.dc), name);
    saves.set(saveKey(saver), saved);
    return saved;
  });
}

function carryOut(play: Play, deed: Deed): void {
  const { action, actor, victims, check, attack } = deed;
  const { name, roll, damage, healing, area } = action;
  if (check && actor && !rollTest(play, actor.ship, check, name).success) return;
  if (attack && !makeAttack(play, attack, name)) return;
  const [first] = victims;
  if (!first) return;

  // With nobody behind it, the dice are those of the ship that it falls on.
  const { ship, hand } = actor ?? { ship: first.ship, hand: crewHand(first.ship) };
  const dealt =
    damage && !attack ? rollSum(play, ship, hand, sumOf("damage", `${name} damage`, damage.dice), name) : 0;
  const mended = healing
    ? rollSum(play, ship, hand, sumOf("repair", `${name} healing`, healing.dice), name)
    : 0;

  const spared = rollSaves(play, deed);
  for (const victim of victims) {
    const saved = spared.includes(victim);
    if (damage && !attack && (!saved || (roll?.kind === "save" && roll.half))) {
      const portions = [{ amount: saved ? halved(dealt) : dealt, damageType: damage.damageType }];
      const ratio = ratioOfDeed(play.battle, actor, victim);
      dealDamage(play, victim, { portions, scale: damage.scale, ratio, area, by: actor?.ship });
    }
    if (!saved && (isPeople(victim) || isAfloat(victim.ship))) affect(play, victim, deed, mended);
  }
}
