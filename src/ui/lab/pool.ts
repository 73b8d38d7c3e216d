import { wrap, type Remote } from "comlink";
import type { Batch, Order, playBatch, Pool } from "../../lab";

interface Hand {
  worker: Worker;
  play: Remote<typeof playBatch>;
}

/** Workers are kept between trials, because a warm one plays several times faster than a new one. */
const idle: Hand[] = [];

function hire(): Hand {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { worker, play: wrap(worker) };
}

/** A worker in the middle of a battle hears nothing, so the only way to stop it is to end it. */
async function playOn(hand: Hand, order: Order, signal: AbortSignal): Promise<Batch> {
  const listening = new AbortController();
  try {
    const batch = await new Promise<Batch>((resolve, reject) => {
      const failWith = (message: string) => () => reject(new Error(message));
      signal.addEventListener("abort", failWith("Stopped."), listening);
      hand.worker.addEventListener("error", failWith("The lab could not start. Reload the page."), listening);
      hand.play(order).then(resolve, reject);
    });
    idle.push(hand);
    return batch;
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
  async function play(order: Order): Promise<Batch> {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      signal.throwIfAborted();
      return await playOn(idle.pop() ?? hire(), order, signal);
    } finally {
      const next = queue.shift();
      if (next) next();
      else free++;
    }
  }
  return { workers, play };
}
