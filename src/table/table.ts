import { turnKey, type Game } from "./game";
import { respond, type Request } from "./requests";

/** A request, with what makes a double tap or a late resend harmless. */
export interface Envelope {
  id: string;
  /** The view that it was made from. */
  epoch: number;
  turn: string;
  request: Request;
}

export type Reply = { done: true } | { done: false; reason: string; stale?: true };

/** Resolves once the game is safely kept, and rejects if it isn't. */
export type Save = (game: Game) => Promise<void>;

/** These are meant for one moment of the battle. */
const TIMELY: readonly Request["type"][] = [
  "command",
  "answer",
  "rollTheRest",
  "choose",
  "delegate",
  "proceed",
];

/** One live battle. Requests are taken one at a time, and each is saved before anyone hears of it. */
export class Table {
  /** Raised whenever history is walked, which makes earlier requests stale. */
  epoch = 0;
  private readonly replies = new Map<string, Promise<Reply>>();
  private readonly listeners = new Set<(before: Game) => void>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    public game: Game,
    private readonly save: Save,
  ) {}

  watch(listener: (before: Game) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Rejects, changing nothing, if the game couldn't be saved. */
  receive(envelope: Envelope): Promise<Reply> {
    const known = this.replies.get(envelope.id);
    if (known) return known;
    const reply = this.queue.then(() => this.handle(envelope));
    this.replies.set(envelope.id, reply);
    // What failed to save never happened, so it may be sent again.
    this.queue = reply.catch(() => this.replies.delete(envelope.id));
    return reply;
  }

  private async handle({ epoch, turn, request }: Envelope): Promise<Reply> {
    const before = this.game;
    if (TIMELY.includes(request.type) && (epoch !== this.epoch || turn !== turnKey(before.record.state))) {
      return { done: false, reason: "The battle has moved on since then.", stale: true };
    }
    const after = respond(before, request);
    if (typeof after === "string") return { done: false, reason: after };
    if (after === before) return { done: true };
    await this.save(after);
    this.game = after;
    if (request.type === "undo" || request.type === "redo" || request.type === "cancel") this.epoch += 1;
    for (const listener of this.listeners) listener(before);
    return { done: true };
  }
}
