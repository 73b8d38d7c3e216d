// Changing a kept campaign. Each change is saved before it is shown.
import { queue } from "../common/queue";
import { refuse, type Players, type Ship } from "../engine";
import { campaignIn, carryOut, type PortOrder } from "../campaign";
import { entered, LENGTHS, turnedTo, type BattleRecord, type Logbook } from "../formats";
import { keepDocument, keptDocuments, saveDocument } from ".";
import { narrate } from "./campaignLog";

/** One at a time, so that a quick second click starts from what the first left. */
const inTurn = queue();

const change = (id: string, next: (book: Logbook) => Logbook): Promise<void> =>
  inTurn(() => {
    const kept = keptDocuments("campaign").find((campaign) => campaign.id === id);
    const book = kept?.value ?? refuse("This campaign is no longer in the library.");
    return saveDocument("campaign", id, next(book));
  });

function after(book: Logbook, order: PortOrder, players?: Players): Logbook {
  const result = carryOut(book.state, order, players);
  if (result.status === "done") return entered(book, result.campaign, narrate(result.events));
  return refuse(result.status === "refused" ? result.reason : "A roll is still to be made.");
}

/** Rejects, with the reason, an order that is refused. */
export const giveOrder = (id: string, order: PortOrder, players?: Players): Promise<void> =>
  change(id, (book) => after(book, order, players));

export const turnLogTo = (id: string, length: number): Promise<void> =>
  change(id, (book) => turnedTo(book, length));

export const campaignNameFor = (ship: string): string => `The voyages of ${ship}`.slice(0, LENGTHS.name);

/** Keeps a campaign that begins with a ship as a battle has left her, and gives its id. */
export function beginAfter({ name, state }: BattleRecord, uid: string, ship: Ship): Promise<string> {
  const book = {
    name: campaignNameFor(ship.name),
    state: campaignIn(state, ship, { name, battle: uid }),
    log: [],
    undone: [],
  };
  return keepDocument("campaign", after(book, { type: "bringHome", battle: state }));
}
