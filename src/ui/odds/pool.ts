import { wrap, type Remote } from "comlink";
import type { BattleRecord } from "../../formats";
import type { Batch, BatchRequest, Pool, Trial } from "../../lab";
import type { Duties } from "./worker";

interface Hand {
  worker: Worker;
  duties: Remote<Duties>;
}

/** Workers are kept between trials, because a warm one plays several times faster than a new one. */
const idle: Hand[] = [];

function hire(): Hand {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { worker, duties: wrap(worker) };
}

/** A worker in the middle of a battle hears nothing, so the only way to stop it is to end it. */
async function onWorker<Answer>(
  ask: (duties: Hand["duties"]) => Promise<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  const hand = idle.pop() ?? hire();
  const listening = new AbortController();
  try {
    const answer = await new Promise<Answer>((resolve, reject) => {
      const failWith = (message: string) => () => reject(new Error(message));
      signal?.addEventListener("abort", failWith("Stopped."), listening);
      hand.worker.addEventListener("error", failWith("The lab could not start. Reload the page."), listening);
      ask(hand.duties).then(resolve, reject);
    });
    idle.push(hand);
    return answer;
  } catch (error) {
    hand.worker.terminate();
    throw error;
  } finally {
    listening.abort();
  }
}

/** A worker for each core but those spared, until the signal calls them off. */
export function poolUntil(signal: AbortSignal, spared = 0): Pool {
  const workers = Math.max(1, navigator.hardwareConcurrency - spared);
  const queue: (() => void)[] = [];
  let free = workers;
  async function play(order: BatchRequest): Promise<Batch> {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      signal.throwIfAborted();
      return await onWorker((duties) => duties.playBatch(order), signal);
    } finally {
      const next = queue.shift();
      if (next) next();
      else free++;
    }
  }
  return { workers, play };
}

export const fetchRun = ({ matchup, seed }: Trial, run: number): Promise<BattleRecord> =>
  onWorker((duties) => duties.recordOfRun(matchup, seed, run));
