import { Dices } from "lucide-react";
import { useLayoutEffect, useRef, useState } from "react";
import { inBackground, noteTyped, send, useTypedDice } from "../../../../store";
import type { SeriesRoll } from "../../../../table";
import { Button } from "../../../kit/Button";
import { Form } from "../../../kit/fields";
import { enterDice, type EntryFault } from "../../shared/dice/entries";
import { explanation, isBlank, readRoll, typedFrom, wanted } from "../../../fields/typedDice";

function RollRow({ roll, fault, onType }: { roll: SeriesRoll; fault?: string; onType: () => void }) {
  const typed = useTypedDice((state) => state[roll.key]) ?? typedFrom(roll.answer);
  const box = (part: keyof typeof typed) => ({
    value: typed[part],
    autoComplete: "off",
    onChange({ target }: { target: HTMLInputElement }) {
      noteTyped(roll.key, { ...typed, [part]: target.value });
      onType();
    },
  });
  return (
    <li data-roll={roll.key}>
      <div className="grow">
        <b>{roll.name}</b>: {roll.label}
        <p className="soft small">{explanation(roll)}</p>
      </div>
      <input
        className="roll-dice"
        aria-label={`${roll.name}: ${roll.label}`}
        aria-invalid={fault !== undefined}
        data-open={!roll.answer}
        placeholder={wanted(roll)}
        {...box("dice")}
      />
      <input aria-label={`Bonus to ${roll.label}`} placeholder="+ bonus" {...box("bonus")} />
      {fault !== undefined && (
        <p className="bad small" role="alert">
          {fault}
        </p>
      )}
    </li>
  );
}

/** Enter on a blank box says what belongs there. */
function blankAmong(rolls: SeriesRoll[]): EntryFault | null {
  const roll = rolls.find(({ answer }) => !answer);
  if (!roll || roll.key !== document.activeElement?.closest("li")?.dataset.roll) return null;
  const typed = useTypedDice.getState()[roll.key] ?? typedFrom(undefined);
  const reason = readRoll(roll, typed);
  return isBlank(typed) && typeof reason === "string" ? { key: roll.key, reason } : null;
}

/** One form for a whole volley. A hit adds a row for its damage, and Enter always goes to what is still blank. */
export function RollForm({ rolls }: { rolls: SeriesRoll[] }) {
  const form = useRef<HTMLFormElement>(null);
  const [fault, setFault] = useState<EntryFault | null>(null);
  const [entries, setEntries] = useState(0);

  useLayoutEffect(() => {
    const box = (which: string) => form.current?.querySelector<HTMLInputElement>(`[${which}=true]`);
    const next = box("aria-invalid") ?? box("data-open");
    next?.focus();
    next?.select();
  }, [entries]);

  async function enter(type: "answer" | "rollTheRest") {
    const blank = type === "answer" ? blankAmong(rolls) : null;
    setFault((await enterDice(type, rolls)) ?? blank);
    setEntries((sofar) => sofar + 1);
  }

  return (
    <Form ref={form} className="stack" onSubmit={() => inBackground(enter("answer"))}>
      <ul className="roll-rows">
        {rolls.map((roll) => (
          <RollRow
            key={roll.key}
            roll={roll}
            fault={fault?.key === roll.key ? fault.reason : undefined}
            onType={() => setFault(null)}
          />
        ))}
      </ul>
      <div className="row">
        <Button className="quiet" onClick={() => send({ type: "cancel" })}>
          Cancel
        </Button>
        <Button icon={Dices} className="push" onClick={() => inBackground(enter("rollTheRest"))}>
          Roll the rest for me
        </Button>
        <Button type="submit" className="brass">
          Enter
        </Button>
      </div>
    </Form>
  );
}
