import { upperFirst } from "../../common/words";
import { CONDITIONS, CRITICALS, LOYALTIES, type Condition } from "../../engine";
import { Toggle } from "../kit/fields";
import { pickFrom } from "./controls";

export const LoyaltyPick = pickFrom(
  "Loyalty",
  LOYALTIES.map((loyalty) => [loyalty, upperFirst(loyalty)] as const),
);

interface ConditionsProps {
  conditions: readonly Condition[];
  onToggle: (condition: Exclude<Condition, "looseCannon">, on: boolean) => void;
}

/** Loose cannon are left out, since they are counted by the battery. */
export function ConditionToggles({ conditions, onToggle }: ConditionsProps) {
  return (
    <div className="row wrap tags" role="group" aria-label="Conditions">
      {CONDITIONS.filter((condition) => condition !== "looseCannon").map((condition) => (
        <Toggle
          key={condition}
          on={conditions.includes(condition)}
          onToggle={(on) => onToggle(condition, on)}
        >
          {CRITICALS[condition].name}
        </Toggle>
      ))}
    </div>
  );
}
