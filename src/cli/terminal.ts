/** Controls that would move the cursor or reorder text, which is all of them but the line feed. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The escapes are JSON's own, so JSON stays valid and means the same. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Says what went wrong on one line, and makes the command exit with 1 when it is done. */
export function fail(message: string): void {
  process.stderr.write(`${printable(message).replaceAll("\n", "\\n")}\n`);
  process.exitCode = 1;
}
