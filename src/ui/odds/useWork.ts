import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../common/errors";
import type { Pool } from "../../lab";
import { poolUntil } from "./pool";

/** Work for the pool. It shows how far it has got by handing over a way to say so, which is called only when drawn. */
export type PoolWork<Value> = (pool: Pool, show: (sofar: () => Value) => void) => Promise<Value>;

export interface Work<Value> {
  value?: Value;
  status: "idle" | "running" | "done" | "stopped" | "failed";
  problem?: string;
  stop: () => void;
}

const MS_BETWEEN_DRAWS = 300;

/** So that coming back from watching a battle doesn't do it all again. */
const finished = new WeakMap<PoolWork<unknown>, unknown>();

/** Runs a job until it ends, is stopped, is replaced by another or leaves the screen. */
export function useWork<Value>(job: PoolWork<Value> | undefined, spared = 0): Work<Value> {
  const [state, setState] = useState<Omit<Work<Value>, "stop"> & { job: PoolWork<Value> }>();
  const stopper = useRef<AbortController>(null);

  useEffect(() => {
    if (!job) return;
    const controller = (stopper.current = new AbortController());
    let [current, drawnAt] = [true, -Infinity];
    let latest: (() => Value) | undefined;
    const draw = (status: Work<Value>["status"], value = latest?.(), problem?: string) => {
      drawnAt = performance.now();
      if (current) setState({ job, status, value, problem });
    };
    const show = (sofar: () => Value) => {
      latest = sofar;
      if (performance.now() - drawnAt > MS_BETWEEN_DRAWS) draw("running");
    };
    const doing = finished.has(job)
      ? Promise.resolve(finished.get(job) as Value)
      : job(poolUntil(controller.signal, spared), show);
    doing.then(
      (value) => {
        finished.set(job, value);
        draw("done", value);
      },
      (error: unknown) => {
        if (controller.signal.aborted) draw("stopped");
        else draw("failed", undefined, messageOf(error));
        controller.abort();
      },
    );
    return () => {
      current = false;
      controller.abort();
    };
  }, [job, spared]);

  const stop = () => stopper.current?.abort();
  return job && state?.job === job ? { ...state, stop } : { status: job ? "running" : "idle", stop };
}
