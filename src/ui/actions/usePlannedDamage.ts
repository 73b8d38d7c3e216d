import { useBattle } from "../../store";

/** What the firing plan should do in all, or nothing if it is empty or can't be fired. */
export const usePlannedDamage = (): number | undefined =>
  useBattle(({ plan: { draft } }) =>
    draft?.status === "possible" ? draft.shots?.reduce((total, { damage }) => total + damage, 0) : undefined,
  );
