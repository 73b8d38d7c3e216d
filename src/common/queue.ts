export type Queue = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/** Does work in the order that it was asked for. One piece that fails doesn't stop the next. */
export function queue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => undefined);
    return done;
  };
}
