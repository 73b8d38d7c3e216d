/** A command or set-up that the rules don't allow. The message is for a player to read. */
export class Refusal extends Error {
  constructor(
    reason: string,
    /** Where the fault lies within the command or scenario. */
    readonly path: readonly (string | number)[] = [],
  ) {
    // Previews and bots are refused all the time, and taking a stack trace is most of what that costs.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(reason);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export function refuse(reason: string, path?: Refusal["path"]): never {
  throw new Refusal(reason, path);
}

/** Runs a check and hands back its refusal instead of throwing it. */
export function attempt<T>(check: () => T): T | Refusal {
  try {
    return check();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A refusal as the package gives it, and as a menu shows it. */
export interface Refused {
  status: "refused";
  reason: string;
  path: (string | number)[];
}

export const refusedFor = ({ message, path }: Refusal): Refused => ({
  status: "refused",
  reason: message,
  path: [...path],
});

export function orRefused<T>(work: () => T): T | Refused {
  const result = attempt(work);
  return result instanceof Refusal ? refusedFor(result) : result;
}

/** Runs a check on one part of a larger whole, so that a refusal says which part. */
export function within<T>(path: Refusal["path"], check: () => T): T {
  const result = attempt(check);
  return result instanceof Refusal ? refuse(result.message, [...path, ...result.path]) : result;
}
