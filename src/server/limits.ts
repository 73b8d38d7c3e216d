import { RateLimiterMemory } from "rate-limiter-flexible";

export const LIMITS = {
  /** On each address that the server listens on. */
  connections: 1000,
  /** At one battle: of displays, of phones with no seat, and of one phone's tabs. */
  screensAlike: 32,
} as const;

/** So many in so many seconds, in any bursts. One tap at the helm is about eight calls. */
export const RATES = {
  /** Requests and handshakes from one address. */
  visits: { points: 2000, duration: 10 },
  guest: { points: 200, duration: 5 },
  gm: { points: 2000, duration: 5 },
} as const;

/** Gives the function that counts one more for somebody, and says whether that is still within the rate. */
export function limiter(rate: { points: number; duration: number }): (who: string) => Promise<boolean> {
  const counts = new RateLimiterMemory(rate);
  return (who) =>
    counts.consume(who).then(
      () => true,
      () => false,
    );
}
