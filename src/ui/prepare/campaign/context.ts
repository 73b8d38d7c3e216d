import { createContext, use, useRef } from "react";
import type { Players } from "../../../engine";
import { carryOut, rolling, type PortOrder } from "../../../campaign";
import { dismissNotice, inBackground, type Kept } from "../../../store";
import { giveOrder } from "../../../store/campaigns";

export const OpenCampaign = createContext<Kept<"campaign"> | null>(null);

/** Stops an order at its first roll, which is far enough to know that it is allowed. */
const NO_DICE = rolling(() => true, []);

export function useCampaign() {
  const kept = use(OpenCampaign);
  const saving = useRef(false);
  if (!kept) throw new Error("No campaign is open.");
  const { id, value: book } = kept;
  return {
    id,
    book,
    campaign: book.state,
    /** `then` runs once it is saved, so that a form keeps what was typed if it isn't. */
    give: (order: PortOrder, { players, then }: { players?: Players; then?: () => void } = {}): void => {
      // The form is still open meanwhile, and must not be given twice.
      if (saving.current) return;
      saving.current = then !== undefined;
      dismissNotice();
      inBackground(
        giveOrder(id, order, players)
          .then(then)
          .finally(() => (saving.current = false)),
      );
    },
    /** Why an order would be refused, if it would. */
    troubleWith: (order: PortOrder): string | undefined => {
      const result = carryOut(book.state, order, NO_DICE);
      return result.status === "refused" ? result.reason : undefined;
    },
  };
}
