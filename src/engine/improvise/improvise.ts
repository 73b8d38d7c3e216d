import { dc } from "../checks/describe";
import { rollSum, rollTest } from "../checks/roll";
import { rollSave } from "../checks/saves";
import { dealDamage, heal } from "../damage/damage";
import { impose } from "../gm/modifiers";
import { makeAttack } from "../gunnery/attack";
import { LIMITS } from "../limits";
import { spendAction } from "../people/actions";
import { crewHand } from "../people/hands";
import { announce, secrecyOf, type Play, type Rule } from "../play";
import { refuse } from "../refusal";
import { reveal } from "../ships/hiding";
import { isAfloat } from "../ships/ship";
import { deedOf, type Deed } from "./deed";
import { forecastDeed } from "./forecast";
import { halved, sumOf } from "./rolls";
import { shove } from "./shove";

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
    forecast: () => forecastDeed(deed),
    perform(play) {
      if (keeps) character.actions = [...others, action];
      if (character && !action.free) spendAction(actor.ship, actor.hand);
      if (actor && action.damage && deed.victims.some(({ ship }) => ship.side !== actor.ship.side))
        reveal(play, actor.ship);
      const witness =
        actor?.ship ?? (deed.victims.every(({ ship }) => ship.hidden) ? deed.victims[0]?.ship : undefined);
      announce(play, {
        type: "improvised",
        action: action.name,
        ...(actor && { name: actor.hand.name }),
        ...secrecyOf(witness),
      });
      carryOut(play, deed);
    },
  };
};

function carryOut(play: Play, { action, actor, victims, check, attack }: Deed): void {
  const { name, roll, damage, healing, modifier } = action;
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

  for (const victim of victims) {
    const saved = roll?.kind === "save" && rollSave(play, victim, roll.ability, dc(roll.dc), name);
    if (damage && !attack && (!saved || roll.half)) {
      const { scale, damageType } = damage;
      dealDamage(play, victim, { amount: saved ? halved(dealt) : dealt, scale, damageType, by: actor?.ship });
    }
    if (saved || !(victim.character ?? isAfloat(victim.ship))) continue;
    if (healing) heal(play, victim, mended, healing.scale);
    if (!victim.character) shove(play, victim.ship, action, actor?.ship);
    if (modifier)
      impose(
        play,
        victim.ship,
        { ...modifier, name },
        victim.character && `character:${victim.character.id}`,
      );
  }
}
