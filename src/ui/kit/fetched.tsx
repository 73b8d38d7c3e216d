import { useEffect, useState, type ComponentType } from "react";

export const INTERLUDE = <p className="interlude">Making sail…</p>;

type Outcome<Props> = { Screen: ComponentType<Props> } | { error: unknown };

/** As `lazy`, for a whole screen. React would go on showing a fallback for 300 ms, however soon the script came. */
export function fetched<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let known: Outcome<Props> | undefined;
  let fetching: Promise<Outcome<Props>> | undefined;
  const fetchIt = () =>
    (fetching ??= load().then(
      (script) => (known = { Screen: script.default }),
      (error: unknown) => (known = { error }),
    ));

  function Fetched(props: Props) {
    const [outcome, setOutcome] = useState(known);
    useEffect(() => void fetchIt().then(setOutcome), []);
    if (outcome && "error" in outcome) throw outcome.error;
    return outcome ? <outcome.Screen {...props} /> : INTERLUDE;
  }
  return { Screen: Fetched, prefetch: () => void fetchIt() };
}
