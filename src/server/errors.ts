/** A failure that isn't a bug, in words for whoever meets it. */
export class ServerError extends Error {}

/** Tells whoever runs the server. */
export type ErrorReporter = (error: unknown) => void;

/** What a screen is told of a failure. The details of a bug stay at the server. */
export const causeOf = (error: unknown): string =>
  error instanceof ServerError
    ? error.message
    : "Something went wrong in the server. Its terminal says what.";
