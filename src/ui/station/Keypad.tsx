import { Delete, Dices } from "lucide-react";
import { useState } from "react";
import { highest, type RollRequest } from "../../engine";
import { send } from "../../store";
import { faceNeeded, reckon } from "../../table";
import { D20 } from "../dice/D20";
import { readRoll, wanted } from "../dice/typed";
import { Button } from "../kit/Button";
import { RunningTotal } from "./RunningTotal";
import "./keypad.css";

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

/** One roll at a time: a box for each d20, or one for a total, and a last for a bonus such as Bless. */
export function Keypad({ roll }: { roll: RollRequest }) {
  const { entries } = roll;
  const [boxes, setBoxes] = useState(() => Array.from({ length: entries.length + 1 }, () => ""));
  const [at, setAt] = useState(0);
  const [fault, setFault] = useState("");
  const typed = boxes[at] ?? "";
  const [faces, extra = ""] = [boxes.slice(0, -1), boxes.at(-1)];
  const bonus = Number(extra) || 0;
  const reading = readRoll(roll, { dice: faces.join(" "), bonus: extra });
  const reckoning = typeof reading === "string" ? undefined : reckon(roll, reading);
  const kept = faces.findIndex((face) => Number(face) === reckoning?.rolled);
  const room = at < entries.length ? String(highest(entries[at] ?? [])).length : 5;
  const isD20 = entries.length > 1 || wanted(roll) === "1d20";
  const needed = faceNeeded(roll, bonus);
  const hints = [roll.name, roll.keep && `the ${roll.keep} counts`, needed && `you need ${needed}+`];

  function type(text: string) {
    const dice = entries[at];
    setBoxes(boxes.with(at, text));
    setFault("");
    // A die that can take no further digit is done.
    if (dice && at + 1 < entries.length && Number(`${text}0`) > highest(dice)) setAt(at + 1);
  }

  function enter() {
    const blank = faces.indexOf("");
    if (blank >= 0 && blank !== at) setAt(blank);
    else if (blank >= 0) setFault("Type what this die showed.");
    else if (typeof reading === "string") setFault(reading);
    else send({ type: "answer", answers: [reading] });
  }

  return (
    <section className="keypad" role="dialog" aria-label="Roll the dice" data-repeats>
      <div className="keypad-tray">
        <div>
          <h2 className="clip">
            Roll {wanted(roll)}: {roll.label}
          </h2>
          <p className="soft small" role={fault ? "alert" : undefined}>
            {fault || hints.filter(Boolean).join(" · ")}
          </p>
        </div>
        <div className="row dice-boxes">
          {faces.map((face, index) => (
            <button
              key={index}
              type="button"
              className={isD20 ? "die-box" : "die-box total"}
              aria-label={`Die ${index + 1}: ${face || "blank"}`}
              aria-pressed={index === at}
              onClick={() => setAt(index)}
            >
              {isD20 ? <D20 face={face} dropped={kept >= 0 && index !== kept} /> : face}
            </button>
          ))}
          <button
            type="button"
            className="die-box bonus"
            aria-label={`Bonus: ${extra || "blank"}`}
            aria-pressed={at === entries.length}
            onClick={() => setAt(entries.length)}
          >
            {extra.startsWith("-") ? extra : `+${extra || " bonus"}`}
          </button>
        </div>
        <RunningTotal {...{ roll, bonus, reckoning }} />
      </div>
      <div className="phone-sheet paper">
        <div className="sheet-body keys">
          {DIGITS.map((digit) => (
            <button key={digit} type="button" onClick={() => type((typed + digit).slice(0, room))}>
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
        <div className="sheet-foot row">
          <Button icon={Dices} className="large" onClick={() => send({ type: "rollTheRest", answers: [] })}>
            Roll for me
          </Button>
          <Button className="brass large grow" onClick={enter}>
            Enter
          </Button>
        </div>
      </div>
    </section>
  );
}
