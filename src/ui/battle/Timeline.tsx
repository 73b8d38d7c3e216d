import { ChevronLeft, ChevronRight, X } from "lucide-react";
import { backToNow, inBackground, lookBack, resumeFrom } from "../../store";
import { Button, IconButton, once } from "../kit/Button";
import { useAnswer } from "../kit/useAnswer";
import { goTo, ROUTES } from "../route";
import { useConnection, useView } from "./shown";

export function Timeline() {
  const at = useView().history.steps;
  const moments = useAnswer(useConnection().timeline);
  if (!moments) return null;
  const last = moments.length - 1;
  return (
    <section className="timeline paper stack" aria-label="Timeline">
      <div className="row">
        <h2 className="title">Timeline</h2>
        <p className="grow clip" aria-live="polite">
          <span className="soft">
            Step {at} of {last}:
          </span>{" "}
          {moments[at]?.text}
        </p>
        <Button icon={X} onClick={backToNow}>
          Back to now
        </Button>
        <Button
          className="brass"
          onClick={once(() => inBackground(resumeFrom(at).then((id) => goTo(ROUTES.battle(id)))))}
        >
          Resume a copy from here
        </Button>
      </div>
      <div className="row">
        <IconButton
          label="Step back"
          icon={ChevronLeft}
          disabled={at === 0}
          onClick={() => lookBack(at - 1)}
        />
        <input
          type="range"
          className="grow"
          aria-label="Step"
          aria-valuetext={moments[at]?.text}
          list="rounds"
          autoFocus
          max={last}
          value={at}
          onChange={({ target }) => lookBack(target.valueAsNumber)}
        />
        <datalist id="rounds">
          {moments.map(
            ({ round }, step) => round !== moments[step - 1]?.round && <option key={step} value={step} />,
          )}
        </datalist>
        <IconButton
          label="Step forward"
          icon={ChevronRight}
          disabled={at === last}
          onClick={() => lookBack(at + 1)}
        />
      </div>
    </section>
  );
}
