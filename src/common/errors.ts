export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Such as "ENOENT". */
export const codeOf = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "";
