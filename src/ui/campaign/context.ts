import { createContext, use } from "react";
import type { Players } from "../../engine";
import { carryOut, rolling, type PortOrder } from "../../engine/port";
import { dismissNotice, inBackground, type Kept } from "../../store";
import { giveOrder } from "./keeping";

export const OpenCampaign = createContext<Kept<"campaign"> | null>(null);

/** Stops an order at its first roll, which is far enough to know that it is allowed. */
const NO_DICE = rolling(() => true, []);

export function useCampaign() {
  const kept = use(OpenCampaign);
  if (!kept) throw new Error("No campaign is open.");
  const { id, value: book } = kept;
  return {
    id,
    book,
    campaign: book.state,
    give: (order: PortOrder, players?: Players): void => {
      dismissNotice();
      inBackground(giveOrder(id, order, players));
    },
    /** Why an order would be refused, if it would. */
    troubleWith: (order: PortOrder): string | undefined => {
      const result = carryOut(book.state, order, NO_DICE);
      return result.status === "refused" ? result.reason : undefined;
    },
  };
}
