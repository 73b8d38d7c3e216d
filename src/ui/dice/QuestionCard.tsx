import type { Choice } from "../../engine";
import { send } from "../../store";
import type { QuestionView } from "../../table";
import { shipIn, useView } from "../battle/shown";
import { Button, once } from "../kit/Button";
import { percent, roughly } from "../odds";
import { RuleLink } from "../reference/RuleLink";
import { RollForm } from "./RollForm";
import "./dice.css";

function ChoiceForm({ choice: { kind, ship, target, options } }: { choice: Choice }) {
  const view = useView();
  const [chooser, other] = [ship, target].map((id) => shipIn(view, id)?.name ?? "A ship out of nowhere");
  const prompts: Record<Choice["kind"], string> = {
    opportunityAttack: `${other ?? ""} passes through ${chooser ?? ""}’s hex. Which gun fires on her?`,
    looseCannon: `${chooser ?? ""}’s shot knocks one of ${other ?? ""}’s guns loose. Which?`,
  };
  return (
    <>
      <p>{prompts[kind]}</p>
      {options.map(({ id, label, chance, damage }) => (
        <Button key={id} className="choice" onClick={once(() => send({ type: "choose", option: id }))}>
          {label}
          {chance !== undefined && (
            <span className="push">
              {percent(chance)} · {roughly(damage ?? 0)}
            </span>
          )}
        </Button>
      ))}
      <Button className="quiet" onClick={() => send({ type: "cancel" })}>
        Cancel the whole command
      </Button>
    </>
  );
}

const CHOICE_TITLES: Record<Choice["kind"], string> = {
  opportunityAttack: "Opportunity attack",
  looseCannon: "Loose Cannon",
};

export function QuestionCard({ question, sofar }: QuestionView) {
  const title = question.type === "rolls" ? "Roll the dice" : CHOICE_TITLES[question.choice.kind];
  const latest = sofar.findLast(({ kind }) => kind !== "round");
  return (
    <section className="question paper stack" role="dialog" aria-label={title}>
      <header className="row">
        <h2 className="title">{title}</h2>
        <RuleLink topic={question.type === "rolls" ? "dice" : question.choice.kind} />
      </header>
      {latest && <p className="soft small">{latest.text}.</p>}
      {question.type === "rolls" ? (
        <RollForm key={question.rolls[0]?.key} rolls={question.rolls} />
      ) : (
        <ChoiceForm choice={question.choice} />
      )}
    </section>
  );
}
