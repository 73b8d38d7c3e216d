import { HOUSE_RULES, PRESET_TEXTS, type HouseRule } from "../../content";
import {
  changedRules,
  conflictIn,
  FIXED_RULES,
  PRESET_NAMES,
  type RuleChanges,
  type Rules,
} from "../../engine";
import { commandProblem } from "../../formats";
import { dismissNotice, notify } from "../../store";
import { Check, Entry, Pick } from "../kit/fields";
import { numberIn } from "./choices";
import { Tables } from "./Tables";

interface HouseRulesProps {
  rules: Rules;
  /** The first round has started. */
  begun: boolean;
  onChange: (changes: RuleChanges) => void;
}

const isFixed = (rule: HouseRule, begun: boolean) => begun && FIXED_RULES.some((fixed) => fixed === rule);

function controlFor(rule: HouseRule, { rules, begun, onChange }: HouseRulesProps) {
  const label = HOUSE_RULES[rule].name;
  switch (rule) {
    case "officers":
    case "criticals":
    case "sections":
    case "crews":
    case "fire":
    case "flooding":
    case "seamanship":
    case "routineChecks":
    case "batteryCap":
    case "scaledRepairs":
    case "ramming":
      return (
        <Check
          label={<b>{label}</b>}
          checked={rules[rule]}
          disabled={isFixed(rule, begun)}
          onChange={({ target }) => onChange({ [rule]: target.checked })}
        />
      );
    case "turnOrder":
      return (
        <Pick
          label={label}
          options={[
            ["phased", "Helm phase, then action phase"],
            ["initiative", "One initiative order"],
          ]}
          value={rules.turnOrder}
          disabled={isFixed(rule, begun)}
          onPick={(turnOrder) => onChange({ turnOrder })}
        />
      );
    case "batteryRolls":
      return (
        <Pick
          label={label}
          options={[
            ["each", "One for each gun"],
            ["one", "One for the battery"],
          ]}
          value={rules.batteryRolls}
          onPick={(batteryRolls) => onChange({ batteryRolls })}
        />
      );
    case "atZeroHull":
      return (
        <Pick
          label={label}
          options={[
            ["disabled", "She is disabled"],
            ["sinking", "She starts to sink"],
          ]}
          value={rules.atZeroHull}
          onPick={(atZeroHull) => onChange({ atZeroHull })}
        />
      );
    case "broadsideBonus":
      return (
        <Pick
          label={label}
          options={[
            ["each", "For each gun"],
            ["once", "Once"],
            ["none", "Not at all"],
          ]}
          value={rules.broadsideBonus}
          onPick={(broadsideBonus) => onChange({ broadsideBonus })}
        />
      );
    case "hailRange":
      return (
        <Entry
          label={label}
          type="number"
          placeholder="No limit"
          value={rules.hailRange ?? ""}
          onEnter={(text) => onChange({ hailRange: text === "" ? null : numberIn(text) })}
        />
      );
    case "feetPerHex":
    case "fleeAt":
    case "scaleRatio":
    case "vesselRatio":
      return (
        <Entry
          label={label}
          type="number"
          value={rules[rule]}
          onEnter={(text) => onChange({ [rule]: numberIn(text) })}
        />
      );
  }
}

export function HouseRules(props: HouseRulesProps) {
  const { rules, begun, onChange } = props;
  const inPlay = (Object.keys(HOUSE_RULES) as HouseRule[]).filter((rule) => {
    const { needs } = HOUSE_RULES[rule];
    return !needs || rules[needs];
  });
  return (
    <>
      {!begun && (
        <div>
          <Pick
            label="Start from"
            options={PRESET_NAMES.map((preset) => [preset, PRESET_TEXTS[preset].name])}
            value={rules.preset}
            onPick={(preset) => onChange({ preset })}
          />
          <p className="soft small">{PRESET_TEXTS[rules.preset].text}</p>
        </div>
      )}
      {inPlay.map((rule) => (
        <div key={rule}>
          {controlFor(rule, props)}
          <p className="soft small">
            {HOUSE_RULES[rule].text} {isFixed(rule, begun) && "This is fixed once a battle has begun."}
          </p>
        </div>
      ))}
      <Tables rules={rules} onChange={(tables) => onChange({ tables })} />
    </>
  );
}

/** For a battle that is still being set up, and so has no table to refuse a change. */
export function RulesToBe({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }) {
  function change(changes: RuleChanges) {
    const changed = changedRules(rules, changes);
    const refusal = commandProblem({ type: "setRules", rules: changes }) ?? conflictIn(changed);
    if (refusal) notify(refusal);
    else {
      dismissNotice();
      onChange(changed);
    }
  }
  return <HouseRules rules={rules} begun={false} onChange={change} />;
}
