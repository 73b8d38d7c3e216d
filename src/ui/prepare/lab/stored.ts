// The matchup form as it was left.
import { z } from "zod";
import { SCENARIOS } from "../../../content";
import { CODECS } from "../../../formats";
import { keepDraft, keptDocuments, readDraft, type FormDraft } from "../../../store";
import { useDesigns } from "../../fields/designs";
import { seaSchema } from "../shared/draft/draft";
import type { LabPlan, SidePlan } from "./plan";

const side = z.object({
  squadrons: z.array(z.object({ design: CODECS.design, ships: CODECS.number })),
  rating: CODECS.rating.nullable(),
  bot: CODECS.bot,
});

const PLAN: FormDraft<LabPlan> = {
  name: "draft/lab",
  schema: seaSchema.extend({
    record: CODECS.encounter.nullable(),
    ours: side,
    theirs: side,
    party: CODECS.party.nullable(),
    partyId: z.string(),
    windVaries: z.boolean(),
    runs: CODECS.number,
    seed: CODECS.number,
  }),
};

export const keepPlan = (plan: LabPlan): void => keepDraft(PLAN, plan);

/** The form knows what is on offer by identity, so a copy gives way to its original if that is still the same. */
function originalOf<Value extends { name: string }>(
  copy: Value,
  offered: Value[],
  schema: z.ZodType<Value>,
): Value {
  const textOf = (value: Value) => JSON.stringify(schema.encode(value));
  return offered.find((other) => other.name === copy.name && textOf(other) === textOf(copy)) ?? copy;
}

function withOriginals(given: SidePlan): SidePlan {
  const designs = useDesigns.getState().designs.map(({ design }) => design);
  const squadrons = given.squadrons.map(({ design, ships }) => ({
    design: originalOf(design, designs, CODECS.design),
    ships,
  }));
  return { ...given, squadrons };
}

export function lastPlan(): LabPlan | undefined {
  const plan = readDraft(PLAN);
  if (!plan) return undefined;
  const records = [
    ...keptDocuments("encounter").map(({ value }) => value),
    ...SCENARIOS.map(({ record }) => record),
  ];
  return {
    ...plan,
    record: plan.record && originalOf(plan.record, records, CODECS.encounter),
    ours: withOriginals(plan.ours),
    theirs: withOriginals(plan.theirs),
  };
}
