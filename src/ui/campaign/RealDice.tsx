import { Dices } from "lucide-react";
import { useState } from "react";
import type { RollAnswer, Roller, RollRequest } from "../../engine";
import { carryOut, rolling, type PortOrder } from "../../engine/port";
import { explanation, readRoll, wanted } from "../dice/typed";
import { Button } from "../kit/Button";
import { Input, Problem } from "../kit/fields";
import { Modal } from "../kit/panes";
import { useCampaign } from "./context";

function RollFields({ roll, onAnswer }: { roll: RollRequest; onAnswer: (answer: RollAnswer) => void }) {
  const [typed, setTyped] = useState({ dice: "", bonus: "" });
  const [fault, setFault] = useState("");
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const answer = readRoll(roll, typed);
        if (typeof answer === "string") setFault(answer);
        else onAnswer(answer);
      }}
    >
      <p className="soft small">{[roll.series, explanation(roll)].filter(Boolean).join(" · ")}</p>
      <div className="row fields">
        <Input
          label={`${roll.name}: ${roll.label}`}
          placeholder={wanted(roll)}
          aria-invalid={fault !== ""}
          autoFocus
          onChange={({ target }) => setTyped({ ...typed, dice: target.value })}
        />
        <Input label="Bonus" narrow onChange={({ target }) => setTyped({ ...typed, bonus: target.value })} />
        <Button type="submit" className="brass">
          Enter
        </Button>
      </div>
      <Problem>{fault}</Problem>
    </form>
  );
}

interface RealDiceProps {
  order: PortOrder;
  byHand: (roller: Roller) => boolean;
  first: RollRequest;
  onClose: () => void;
}

/** Asks for one roll after another. Nothing is changed until the last is in. */
export function RealDice({ order, byHand, first, onClose }: RealDiceProps) {
  const { campaign, give } = useCampaign();
  const [{ roll, answers }, setAsking] = useState({ roll: first, answers: [] as RollAnswer[] });
  const [refusal, setRefusal] = useState("");

  function finish(given: RollAnswer[]) {
    give(order, { players: rolling(byHand, given, true), then: onClose });
  }

  function answer(latest: RollAnswer) {
    const given = [...answers, latest];
    const result = carryOut(campaign, order, rolling(byHand, given));
    setRefusal(result.status === "refused" ? result.reason : "");
    if (result.status === "asking") setAsking({ roll: result.roll, answers: given });
    if (result.status === "done") finish(given);
  }

  return (
    <Modal title="Roll the dice" onClose={onClose}>
      <div className="pane-body stack">
        <RollFields key={roll.key} roll={roll} onAnswer={answer} />
        <Problem>{refusal}</Problem>
      </div>
      <div className="pane-foot row">
        <Button className="quiet" onClick={onClose}>
          Cancel
        </Button>
        <Button icon={Dices} className="push" onClick={() => finish(answers)}>
          Roll the rest for me
        </Button>
      </div>
    </Modal>
  );
}
