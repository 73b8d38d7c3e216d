import { Dices } from "lucide-react";
import { useRef, useState, type SyntheticEvent } from "react";
import { flushSync } from "react-dom";
import type { RollAnswer, RollRequest } from "../../engine";
import { ask, inBackground, send } from "../../store";
import { useConnection } from "../battle/shown";
import { Button } from "../kit/Button";
import { explanation, readRoll, wanted, type Typed } from "./typed";

const BLANK: Typed = { dice: "", bonus: "" };

/** One form for a whole volley. A hit adds a row for its damage, and Enter always goes to what is still blank. */
export function RollForm({ rolls: first }: { rolls: RollRequest[] }) {
  const { foresee } = useConnection();
  const form = useRef<HTMLFormElement>(null);
  const typed = useRef(new Map<string, Typed>());
  const [rolls, setRolls] = useState(first);
  const [fault, setFault] = useState<{ key: string; reason: string } | null>(null);

  const readingOf = (roll: RollRequest) => readRoll(roll, typed.current.get(roll.key) ?? BLANK);
  const answersTo = (asked: RollRequest[]) =>
    asked.map(readingOf).filter((reading): reading is RollAnswer => typeof reading !== "string");

  async function rollsWanted(): Promise<RollRequest[]> {
    const asked = (await foresee(answersTo(rolls))).filter(({ series }) => series === first[0]?.series);
    return asked.length > 0 ? asked : rolls;
  }

  function note(key: string, part: Partial<Typed>) {
    typed.current.set(key, { ...BLANK, ...typed.current.get(key), ...part });
    setFault(null);
  }

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    const from = document.activeElement?.closest("li")?.dataset.roll;
    const asked = await rollsWanted();
    const open = asked.find((roll) => typeof readingOf(roll) === "string");
    if (!open) {
      await ask({ type: "answer", answers: answersTo(asked) });
      return;
    }
    const reason = readingOf(open);
    const isAmiss = open.key === from || typed.current.get(open.key)?.dice;
    flushSync(() => {
      setRolls(asked);
      setFault(isAmiss && typeof reason === "string" ? { key: open.key, reason } : null);
    });
    form.current?.querySelectorAll<HTMLInputElement>(".roll-dice")[asked.indexOf(open)]?.select();
  }

  return (
    <form ref={form} className="stack" onSubmit={(event) => inBackground(submit(event))}>
      <ul className="roll-rows">
        {rolls.map((roll, index) => (
          <li key={roll.key} data-roll={roll.key}>
            <div className="grow">
              <b>{roll.name}</b>: {roll.label}
              <p className="soft small">{explanation(roll)}</p>
            </div>
            <input
              className="roll-dice"
              aria-label={`${roll.name}: ${roll.label}`}
              aria-invalid={fault?.key === roll.key}
              placeholder={wanted(roll)}
              autoComplete="off"
              autoFocus={index === 0}
              onChange={({ target }) => note(roll.key, { dice: target.value })}
            />
            <input
              aria-label={`Bonus to ${roll.label}`}
              placeholder="+ bonus"
              autoComplete="off"
              onChange={({ target }) => note(roll.key, { bonus: target.value })}
            />
            {fault?.key === roll.key && (
              <p className="bad small" role="alert">
                {fault.reason}
              </p>
            )}
          </li>
        ))}
      </ul>
      <div className="row">
        <Button className="quiet" onClick={() => send({ type: "cancel" })}>
          Cancel
        </Button>
        <Button
          icon={Dices}
          className="push"
          onClick={() => send({ type: "rollTheRest", answers: answersTo(rolls) })}
        >
          Roll the rest for me
        </Button>
        <Button type="submit" className="brass">
          Enter
        </Button>
      </div>
    </form>
  );
}
