// The second click of a double click, and a key that is held down, would do a thing twice or press whatever has taken
// its button's place. They count only inside an element marked `data-repeats`, such as Undo or a keypad.

const repeaterOf = ({ target }: Event) =>
  target instanceof Element ? target.closest("[data-repeats]") : null;

/** The keys that press things, and where they do so. */
const PRESSING: Partial<Record<string, string>> = {
  Enter: ":not(textarea)",
  " ": "button, [role^=menuitem]",
};

export function ignoreRepeats(): void {
  let pressed: Element | null = null;
  function sift(event: Event, isRepeat: boolean) {
    if (!isRepeat) pressed = repeaterOf(event);
    else if (!pressed || pressed !== repeaterOf(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  function onKey(event: KeyboardEvent) {
    const where = PRESSING[event.key];
    if (where && event.target instanceof Element && event.target.matches(where)) sift(event, event.repeat);
  }
  addEventListener("click", (event) => sift(event, event.detail > 1), { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
