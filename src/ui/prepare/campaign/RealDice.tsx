import { ArrowLeft, Dices } from "lucide-react";
import { useMemo, useState } from "react";
import type { RollAnswer, RollRequest } from "../../../engine";
import { carryOut, rolling } from "../../../campaign";
import { noteTyped, useTypedDice } from "../../../store";
import { explanation, readOrLeave, readRoll, typedFrom, wanted } from "../../fields/typedDice";
import { Button } from "../../kit/Button";
import { Form, Input, Problem } from "../../kit/fields";
import { Modal } from "../../kit/panes";
import { useCampaign } from "./context";
import { DICE, keepRolling, stopRolling, useRolling, type Rolling } from "./rolling";

/** What was typed for each roll is kept to the end, so that going back and forth loses none of it. */
function RollFields({ roll, waiting }: { roll: RollRequest; waiting: Rolling }) {
  const { campaign, give } = useCampaign();
  const typed = useTypedDice((state) => state[roll.key]) ?? typedFrom(undefined);
  const [fault, setFault] = useState("");
  const { order, dice, answers } = waiting;

  const finish = (given: RollAnswer[]) =>
    give(order, { players: rolling(DICE[dice], given, true), then: stopRolling });

  function goOnFrom(given: RollAnswer[], problem = "") {
    keepRolling({ ...waiting, answers: given });
    setFault(problem);
  }

  /** With `toTheEnd`, it goes on through every roll that has been typed, and the app rolls the others. */
  function enter(asked: RollRequest, earlier: RollAnswer[], toTheEnd: boolean): void {
    const text = useTypedDice.getState()[asked.key];
    if (toTheEnd && !text) {
      finish(earlier);
      return;
    }
    const answer = (toTheEnd ? readOrLeave : readRoll)(asked, text ?? typed);
    if (typeof answer === "string") {
      goOnFrom(earlier, answer);
      return;
    }
    const given = [...earlier, answer];
    const result = carryOut(campaign, order, rolling(DICE[dice], given));
    if (result.status === "refused") goOnFrom(earlier, result.reason);
    else if (result.status === "done") finish(given);
    else if (toTheEnd) enter(result.roll, given, true);
    else goOnFrom(given);
  }

  const box = (part: keyof typeof typed) => ({
    value: typed[part],
    onText: (text: string) => noteTyped(roll.key, { ...typed, [part]: text }),
  });
  return (
    <>
      <Form className="pane-body stack" onSubmit={() => enter(roll, answers, false)}>
        <p className="soft small">{[roll.series, explanation(roll)].filter(Boolean).join(" · ")}</p>
        <div key={roll.key} className="row fields">
          <Input
            label={`${roll.name}: ${roll.label}`}
            placeholder={wanted(roll)}
            aria-invalid={fault !== ""}
            autoFocus
            {...box("dice")}
          />
          <Input label="Bonus" narrow {...box("bonus")} />
          <Button type="submit" className="brass">
            Enter
          </Button>
        </div>
        <Problem>{fault}</Problem>
      </Form>
      <div className="pane-foot row">
        <Button className="quiet" onClick={stopRolling}>
          Cancel
        </Button>
        <Button
          icon={ArrowLeft}
          data-repeats
          disabled={answers.length === 0}
          onClick={() => goOnFrom(answers.slice(0, -1))}
        >
          Previous roll
        </Button>
        <Button icon={Dices} className="push" onClick={() => enter(roll, answers, true)}>
          Roll the rest for me
        </Button>
      </div>
    </>
  );
}

/** Asks for one roll after another, if an order of this campaign is waiting for them. */
export function RealDice() {
  const { id, book, campaign } = useCampaign();
  const waiting = useRolling(({ waiting: kept }) =>
    kept?.campaign === id && kept.at === book.log.length ? kept : null,
  );
  const result = useMemo(
    () => waiting && carryOut(campaign, waiting.order, rolling(DICE[waiting.dice], waiting.answers)),
    [campaign, waiting],
  );
  if (!waiting || result?.status !== "asking") return null;
  return (
    <Modal title="Roll the dice" onClose={stopRolling}>
      <RollFields roll={result.roll} waiting={waiting} />
    </Modal>
  );
}
