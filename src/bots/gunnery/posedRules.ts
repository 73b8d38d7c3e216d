// What rules that turn on how two ships lie are worth, where the odds of a shot don't show it.
import { gather, sumOf } from "../../common/lists";
import { occasionWith, holds, suffering, supposed, type Battle, type Ship, type When } from "../../engine";
import { poseIn, type Stand } from "../helm/moveEnd";
import { poseConditionsOf } from "./circumstances";
import { Placings } from "./placings";
import { OUT_OF_SIGHT, sightingOf } from "./sightings";

export interface PosedRule {
  when: When;
  /** It is asked of the target as a broadside strikes her, and not of the ship herself. */
  defending: boolean;
  /** It is worked out only if the rule can hold. */
  worth: () => number;
}

export class PosedRules {
  private readonly placings: Placings;
  private readonly byPlacing: number[] = [];
  private readonly worths = new Map<PosedRule, number>();

  constructor(
    private readonly battle: Battle,
    private readonly ship: Ship,
    private readonly target: Ship,
    private readonly rules: readonly PosedRule[],
  ) {
    const conditions = gather(rules, ({ when, defending }) => poseConditionsOf(when, defending));
    this.placings = new Placings(battle, ship, target, conditions);
  }

  /** The worth of those that hold with her in one place and her target in another. */
  between(from: Stand, to: Stand): number {
    if (sightingOf(from.face, to.q - from.q, to.r - from.r) === OUT_OF_SIGHT) return 0;
    return (this.byPlacing[this.placings.between(from, to)] ??= this.ask(from, to));
  }

  private ask(from: Stand, to: Stand): number {
    const [ship, target] = [supposed(this.ship, poseIn(from)), supposed(this.target, poseIn(to))];
    const isInForce = ({ when, defending }: PosedRule) =>
      defending
        ? holds(when, this.battle, target, suffering({ ship: target }, ship, { weapon: "broadside" }))
        : holds(when, this.battle, ship, occasionWith(target));
    return sumOf(this.rules.filter(isInForce), (rule) => {
      const worth = this.worths.get(rule) ?? rule.worth();
      this.worths.set(rule, worth);
      return worth;
    });
  }
}
