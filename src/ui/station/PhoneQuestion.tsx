import type { QuestionView } from "../../table";
import { ChoiceForm, choiceTitle } from "../dice/ChoiceForm";
import { Keypad } from "./Keypad";

export function PhoneQuestion({ question }: QuestionView) {
  const [roll] = question.type === "rolls" ? question.rolls : [];
  return (
    <section
      className="phone-sheet paper asking"
      role="dialog"
      aria-label={question.type === "choice" ? choiceTitle(question.choice) : "Roll the dice"}
    >
      {roll && <Keypad key={roll.key} roll={roll} />}
      {question.type === "choice" && (
        <div className="sheet-body stack">
          <h2 className="title">{choiceTitle(question.choice)}</h2>
          <ChoiceForm choice={question.choice} />
        </div>
      )}
    </section>
  );
}
