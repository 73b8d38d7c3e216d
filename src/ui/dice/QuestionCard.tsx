import { useState } from "react";
import { send } from "../../store";
import { listOf, THE_GM, type QuestionView } from "../../table";
import { useView } from "../battle/shown";
import { Button } from "../kit/Button";
import { RuleLink } from "../reference/RuleLink";
import { ChoiceForm, choiceTitle } from "./ChoiceForm";
import { RollForm } from "./RollForm";
import "./dice.css";

export function QuestionCard({ question, sofar }: QuestionView) {
  const title = question.type === "rolls" ? "Roll the dice" : choiceTitle(question.choice);
  const { waitingFor } = useView();
  const players = waitingFor.filter((name) => name !== THE_GM);
  const [takenOver, setTakenOver] = useState(false);
  if (!waitingFor.includes(THE_GM) && !takenOver) {
    return (
      <section className="question asked-away paper row" aria-label={title}>
        <p className="grow">
          Waiting for {listOf(players)} to {question.type === "rolls" ? "roll" : "choose"}
        </p>
        <Button onClick={() => setTakenOver(true)}>Answer for them</Button>
      </section>
    );
  }
  const latest = sofar.findLast(({ kind }) => kind !== "round");
  return (
    <section className="question paper stack" role="dialog" aria-label={title}>
      <header className="row">
        <h2 className="title">{title}</h2>
        <RuleLink topic={question.type === "rolls" ? "dice" : question.choice.kind} />
      </header>
      {latest && <p className="soft small">{latest.text}.</p>}
      {players.length > 0 && <p className="small">Also asked of {listOf(players)}.</p>}
      {question.type === "rolls" ? (
        <RollForm key={question.rolls.map(({ key }) => key).join()} rolls={question.rolls} />
      ) : (
        <>
          <ChoiceForm choice={question.choice} />
          <Button className="quiet" onClick={() => send({ type: "cancel" })}>
            Cancel the whole command
          </Button>
        </>
      )}
    </section>
  );
}
