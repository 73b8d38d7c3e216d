import { Delete, Dices } from "lucide-react";
import { useState } from "react";
import { highest, type RollRequest } from "../../engine";
import { send } from "../../store";
import { explanation, readRoll, wanted } from "../dice/typed";
import { Button, once } from "../kit/Button";

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

/** One roll at a time: a box for each d20, or one for a total, and a last for a bonus such as Bless. */
export function Keypad({ roll }: { roll: RollRequest }) {
  const { entries } = roll;
  const [boxes, setBoxes] = useState(() => Array.from({ length: entries.length + 1 }, () => ""));
  const [at, setAt] = useState(0);
  const [fault, setFault] = useState("");
  const typed = boxes[at] ?? "";

  function type(text: string) {
    const dice = entries[at];
    setBoxes(boxes.with(at, text));
    setFault("");
    // A die that can take no further digit is done.
    if (dice && at + 1 < entries.length && Number(`${text}0`) > highest(dice)) setAt(at + 1);
  }

  function enter() {
    const reading = readRoll(roll, { dice: boxes.slice(0, -1).join(" "), bonus: boxes.at(-1) ?? "" });
    const blank = boxes.slice(0, -1).indexOf("");
    if (blank >= 0 && blank !== at) setAt(blank);
    else if (blank >= 0) setFault("Type what this die showed.");
    else if (typeof reading === "string") setFault(reading);
    else send({ type: "answer", answers: [reading] });
  }

  return (
    <>
      <div className="sheet-body stack keypad">
        <div>
          <h2 className="keypad-title clip">
            Roll {wanted(roll)}: {roll.label}
          </h2>
          <p className={fault ? "bad small" : "soft small"} role={fault ? "alert" : undefined}>
            {fault || [roll.name, explanation(roll)].filter(Boolean).join(" · ")}
          </p>
        </div>
        <div className="row wrap dice-boxes">
          {boxes.map((text, index) => (
            <button
              key={index}
              type="button"
              className={index < entries.length ? "die-box" : "die-box bonus"}
              aria-label={`${index < entries.length ? `Die ${index + 1}` : "Bonus"}: ${text || "blank"}`}
              aria-pressed={index === at}
              onClick={() => setAt(index)}
            >
              {index < entries.length ? text : text ? (text.startsWith("-") ? text : `+${text}`) : "+ bonus"}
            </button>
          ))}
        </div>
        <div className="keys">
          {DIGITS.map((digit) => (
            <button key={digit} type="button" onClick={() => type((typed + digit).slice(0, 5))}>
              {digit}
            </button>
          ))}
          {at < entries.length ? (
            <button type="button" className="small" onClick={() => setAt(at + 1)}>
              Next box
            </button>
          ) : (
            <button
              type="button"
              aria-label="Change its sign"
              onClick={() => type(typed.startsWith("-") ? typed.slice(1) : `-${typed}`)}
            >
              ±
            </button>
          )}
          <button
            type="button"
            aria-label="Rub out"
            onClick={() => (typed === "" ? setAt(Math.max(0, at - 1)) : type(typed.slice(0, -1)))}
          >
            <Delete aria-hidden />
          </button>
        </div>
      </div>
      <div className="sheet-foot row">
        <Button
          icon={Dices}
          className="large"
          onClick={once(() => send({ type: "rollTheRest", answers: [] }))}
        >
          Roll for me
        </Button>
        <Button className="brass large grow" onClick={enter}>
          Enter
        </Button>
      </div>
    </>
  );
}
