import { onGesture } from "./gestures";

/** Keeps the screen on, where the browser can. Gives the function that lets it sleep again. */
export function keepAwake(): (() => void) | undefined {
  // A page that came over plain http has none.
  if (!("wakeLock" in navigator)) return undefined;
  let lock = Promise.resolve<WakeLockSentinel | null>(null);

  // A refusal, as on a low battery, is the device's to make.
  const request = () => navigator.wakeLock.request("screen").catch(() => null);
  const renew = () => {
    lock = lock.then((held) => (held && !held.released ? held : request()));
  };

  renew();
  // It is released whenever the page is hidden, and Safari grants the first only after a tap.
  document.addEventListener("visibilitychange", renew);
  const stopListening = onGesture(renew);
  return () => {
    document.removeEventListener("visibilitychange", renew);
    stopListening();
    void lock.then((held) => held?.release());
  };
}
