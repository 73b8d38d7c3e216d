import { Play } from "lucide-react";
import { useMemo, useState } from "react";
import { PRESET_TEXTS, SCENARIOS } from "../../../content";
import { changedRules, PRESET_NAMES, type Facing } from "../../../engine";
import { useDocuments } from "../../../store";
import { FACING_OPTIONS, STRENGTH_OPTIONS } from "../../fields/choices";
import { RulesToBe } from "../../fields/HouseRules";
import { Button } from "../../kit/Button";
import { NumberInput, Pick, Problem } from "../../kit/fields";
import { tryPlan } from "./bench";
import { PartyFields } from "./PartyFields";
import { withScenario, type LabPlan } from "./plan";
import { SideForm } from "./SideForm";

interface FieldsProps {
  plan: LabPlan;
  onChange: (changes: Partial<LabPlan>) => void;
}

function ScenarioPick({ plan, onChange }: FieldsProps) {
  const kept = useDocuments("encounter").map(({ value }) => value);
  const listed = [...kept, ...SCENARIOS.map(({ record }) => record)];
  const records = [null, ...new Set([...listed, ...(plan.record ? [plan.record] : [])])];
  return (
    <Pick
      label="Battle"
      options={records.map((record, index) => [String(index), record?.name ?? "Two fleets on open water"])}
      value={String(records.indexOf(plan.record))}
      onPick={(index) => onChange(withScenario(plan, records[Number(index)] ?? null))}
    />
  );
}

function Amount({
  label,
  field,
  plan,
  onChange,
}: FieldsProps & { label: string; field: "range" | "runs" | "seed" }) {
  return (
    <NumberInput label={label} initial={plan[field]} onNumber={(value) => onChange({ [field]: value })} />
  );
}

function Conditions(props: FieldsProps) {
  const { plan, onChange } = props;
  return (
    <>
      <div className="row fields">
        <Pick<Facing | "varies">
          label="Wind from"
          options={[["varies", "Any quarter"], ...FACING_OPTIONS]}
          value={plan.windFrom ?? "varies"}
          onPick={(from) => onChange({ windFrom: from === "varies" ? null : from })}
        />
        <Pick
          label="Wind strength"
          options={STRENGTH_OPTIONS}
          value={plan.windStrength}
          onPick={(windStrength) => onChange({ windStrength })}
        />
        {!plan.record && <Amount label="Range, hexes" field="range" {...props} />}
      </div>
      <Pick
        label="Rules"
        options={PRESET_NAMES.map((preset) => [preset, PRESET_TEXTS[preset].name])}
        value={plan.rules.preset}
        onPick={(preset) => onChange({ rules: changedRules(plan.rules, { preset }) })}
      />
      <details>
        <summary>House rules</summary>
        <div className="stack">
          <RulesToBe rules={plan.rules} onChange={(rules) => onChange({ rules })} />
        </div>
      </details>
    </>
  );
}

interface FormProps {
  start: LabPlan;
  /** It keeps the seed and the number of battles. */
  isVariant?: boolean;
  onChange?: (plan: LabPlan) => void;
  onRun: (plan: LabPlan) => void;
}

export function MatchupForm({ start, isVariant, onChange, onRun }: FormProps) {
  const [plan, setPlan] = useState(start);
  function change(changes: Partial<LabPlan>) {
    const changed = { ...plan, ...changes };
    setPlan(changed);
    onChange?.(changed);
  }
  const fields = { plan, onChange: change };
  const question = useMemo(() => tryPlan(plan), [plan]);
  const problem = typeof question === "string" ? question : "";
  return (
    <div className="lab-form">
      <SideForm which="ours" {...fields}>
        <PartyFields {...fields} />
      </SideForm>
      <SideForm which="theirs" {...fields} />
      <section className="paper stack lab-tool">
        <h2 className="title">Sea and rules</h2>
        <ScenarioPick {...fields} />
        <Conditions {...fields} />
        {isVariant ? (
          <p className="soft">Change what you like. The variant is fought on the same seeds.</p>
        ) : (
          <div className="row fields">
            <Amount label="Battles" field="runs" {...fields} />
            <Amount label="Seed" field="seed" {...fields} />
          </div>
        )}
        <Problem>{problem}</Problem>
        <Button icon={Play} className="brass large" disabled={problem !== ""} onClick={() => onRun(plan)}>
          {isVariant ? "Compare them" : "Run the battles"}
        </Button>
      </section>
    </div>
  );
}
