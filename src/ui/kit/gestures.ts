/** A tap on the map ends without a click. */
const GESTURES = ["click", "touchend", "keydown"];

/** For what a browser allows only during a tap or a key press. Gives the function that stops listening. */
export function onGesture(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of GESTURES) addEventListener(type, listener, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
