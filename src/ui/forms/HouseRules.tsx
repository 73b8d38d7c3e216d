import { HOUSE_RULES } from "../../content";
import type { Rules } from "../../engine";
import { Check, Entry, Pick } from "../kit/fields";
import { numberIn } from "./choices";

type Changes = Partial<Omit<Rules, "preset">>;
type Rule = keyof Changes;

function controlFor(rule: Rule, rules: Rules, onChange: (changes: Changes) => void) {
  const label = HOUSE_RULES[rule].name;
  switch (rule) {
    case "officers":
    case "criticals":
    case "ramming":
      return (
        <Check
          label={<b>{label}</b>}
          checked={rules[rule]}
          onChange={({ target }) => onChange({ [rule]: target.checked })}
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

export function HouseRules({ rules, onChange }: { rules: Rules; onChange: (changes: Changes) => void }) {
  return (Object.keys(HOUSE_RULES) as Rule[]).map((rule) => (
    <div key={rule}>
      {controlFor(rule, rules, onChange)}
      <p className="soft small">{HOUSE_RULES[rule].text}</p>
    </div>
  ));
}
