import { connectionOver, type Call, type CallResult, type News } from "../../table";
import type { CallAnswer, ToTable } from "../../table/wire";

export const NOT_SENT = "The connection is lost, so that was not sent. It will mend by itself.";

interface Waiting {
  call: Call;
  settle: (outcome: CallAnswer) => void;
}

/**
 * A connection over a wire that comes and goes. A call that is unanswered when it goes is made again when it is back,
 * which is harmless: the table knows an envelope that it has seen, and the rest are questions.
 */
export class Relay {
  private readonly waiting = new Set<Waiting>();
  private readonly listeners = new Set<(news: News) => void>();
  private standing: News | undefined;
  private up = false;
  private ended: string | undefined;

  readonly connection = connectionOver(
    (call) => this.carry(call),
    (listener) => {
      this.listeners.add(listener);
      if (this.standing) listener(this.standing);
      return () => this.listeners.delete(listener);
    },
  );

  constructor(private readonly transmit: ToTable["call"]) {}

  hear(news: News): void {
    if (news.type === "update" || news.type === "lobby") this.standing = news;
    for (const listener of this.listeners) listener(news);
  }

  connected(): void {
    this.up = true;
    for (const { call, settle } of this.waiting) this.transmit(call, settle);
  }

  dropped(): void {
    this.up = false;
  }

  /** It will not be back. */
  end(reason: string): void {
    this.ended = reason;
    for (const { settle } of this.waiting) settle({ refused: reason });
  }

  private carry(call: Call): Promise<CallResult> {
    // An order or a gesture is for now. A question can wait.
    const refused =
      this.ended ?? (!this.up && ["send", "signal"].includes(call.method) ? NOT_SENT : undefined);
    if (refused !== undefined) return Promise.resolve({ refused });
    return new Promise((resolve, reject) => {
      const waiting: Waiting = {
        call,
        settle: (outcome) => {
          this.waiting.delete(waiting);
          if ("failed" in outcome) reject(new Error(outcome.failed));
          else resolve(outcome);
        },
      };
      if (call.method !== "signal") this.waiting.add(waiting);
      if (this.up) this.transmit(call, waiting.settle);
    });
  }
}
