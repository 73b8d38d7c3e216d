/** All that the other side learns of a pool of hit points: the word, and a bar drawn to the top of its band. */
const WORDS = [
  [0, "wrecked"],
  [0.25, "crippled"],
  [0.5, "battered"],
  [0.75, "damaged"],
  [0.95, "scratched"],
] as const;

export function gauge(exact: boolean, left: number, full: number): { share: number; text: string } {
  const real = Math.min(1, left / full);
  const [share, text] = exact ? [real, String(left)] : (WORDS.find(([most]) => real <= most) ?? [1, "sound"]);
  return { share, text };
}
