import type { QuestionView } from "../../table";
import { ChoiceForm, choiceTitle } from "../dice/ChoiceForm";
import { Keypad } from "./Keypad";

export function PhoneQuestion({ question }: QuestionView) {
  if (question.type === "rolls") {
    const [roll] = question.rolls;
    return roll && <Keypad key={roll.key} roll={roll} />;
  }
  const title = choiceTitle(question.choice);
  return (
    <section className="phone-sheet paper asking" role="dialog" aria-label={title}>
      <div className="sheet-body stack">
        <h2 className="title">{title}</h2>
        <ChoiceForm choice={question.choice} />
      </div>
    </section>
  );
}
