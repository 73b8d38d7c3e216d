import { create } from "zustand";
import { Refusal } from "../../engine";
import { BadInput } from "../../formats";
import { FIRST_PLAN, questionOf, type Plan, type Question } from "./plan";

interface Bench {
  plan: Plan;
  /** `null` while the form is open. */
  question: Question | null;
  /** How many have been, so that each starts with its tools clear. */
  asked: number;
}

/** It outlasts the screen, so that the lab is as it was left after watching a battle. */
export const useBench = create<Bench>(() => ({ plan: FIRST_PLAN, question: null, asked: 0 }));

/** The question that a plan asks, or why it asks none. */
export function tryPlan(plan: Plan): Question | string {
  try {
    return questionOf(plan);
  } catch (error) {
    if (error instanceof BadInput) return error.reasons;
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** A plan that can't be run opens the form, which says why. */
export function run(plan: Plan): void {
  const question = tryPlan(plan);
  useBench.setState(({ asked }) => ({
    plan,
    question: typeof question === "string" ? null : question,
    asked: asked + 1,
  }));
}

export const editMatchup = (): void => useBench.setState({ question: null });
