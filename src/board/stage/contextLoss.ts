/** How long a browser has to give a context back, once the page is in sight. */
const PATIENCE_MS = 3000;

interface Watcher {
  /** Pixi has rebuilt what it held, but paints nothing unasked. */
  onRestored: () => void;
  onGone: () => void;
}

/** Follows a canvas whose WebGL context the browser may take away. Gives the function that stops. */
export function watchContext(canvas: EventTarget, { onRestored, onGone }: Watcher): () => void {
  const watching = new AbortController();
  let frame = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stopWaiting() {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  }

  function lost() {
    // A hidden page gets no frames, and often no context until it is shown again.
    frame = requestAnimationFrame(() => (timer = setTimeout(onGone, PATIENCE_MS)));
  }

  function restored() {
    stopWaiting();
    onRestored();
  }

  canvas.addEventListener("webglcontextlost", lost, { signal: watching.signal });
  canvas.addEventListener("webglcontextrestored", restored, { signal: watching.signal });
  return () => {
    watching.abort();
    stopWaiting();
  };
}
