import { ArrowRight, RotateCcw } from "lucide-react";
import { useEffect, useState } from "react";
import { BadInput, LENGTHS } from "../../../formats";
import { inBackground, startBattle } from "../../../store";
import { bindTo } from "../../fields/bind";
import { RulesToBe } from "../../fields/HouseRules";
import { Page } from "../shared/Page";
import { Button } from "../../kit/Button";
import { Check, Input, Problem } from "../../kit/fields";
import { goTo, ROUTES } from "../../kit/route";
import { useOffered } from "../../fields/designs";
import { RangePick, SeaFields } from "../../fields/sea";
import { firstDraft, storeDraft, openingDraft } from "./stored";
import { FleetForm } from "./FleetForm";
import { battleOf } from "../shared/draft/battle";
import type { EncounterDraft } from "../shared/draft/draft";
import { PartyForm } from "./PartyForm";
import "./setup.css";

export function QuickBattle() {
  const offered = useOffered();
  const [draft, setDraft] = useState(() => openingDraft(offered));
  useEffect(() => storeDraft(draft), [draft]);
  const [problem, setProblem] = useState("");
  const change = (changes: Partial<EncounterDraft>) => {
    setDraft((before) => ({ ...before, ...changes }));
    setProblem("");
  };
  const bind = bindTo(draft, change);

  function start() {
    const engaged = new Set(draft.ships.map(({ side }) => draft.sides[side]?.trim()));
    if (engaged.size < 2) {
      setProblem("A battle needs ships on two sides with different names.");
      return;
    }
    try {
      inBackground(startBattle(battleOf(draft), { underWay: false }).then((id) => goTo(ROUTES.battle(id))));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      setProblem(error.reasons);
    }
  }

  const actions = (
    <>
      <Problem>{problem}</Problem>
      <Button icon={RotateCcw} className="quiet" onClick={() => change(firstDraft())}>
        Start again
      </Button>
      <Button className="brass large" onClick={start}>
        To the board <ArrowRight aria-hidden />
      </Button>
    </>
  );
  return (
    <Page title="Set up a quick battle" className="setup" actions={actions}>
      <div className="setup-columns">
        <div className="stack">
          <FleetForm draft={draft} onChange={change} />
          <PartyForm draft={draft} onChange={change} />
        </div>
        <section className="paper stack padded">
          <h2 className="title">Sea and rules</h2>
          <Input
            label="Battle’s name"
            maxLength={LENGTHS.name}
            aria-invalid={draft.name.trim() === ""}
            {...bind.input("name")}
          />
          <SeaFields
            wind={draft.wind}
            rain={draft.rain}
            rules={draft.rules}
            onWind={(changes) => change({ wind: { ...draft.wind, ...changes } })}
            onRain={(rain) => change({ rain })}
          >
            <RangePick {...bind.pick("range")} />
          </SeaFields>
          <Check label="Islands and shoals" {...bind.check("islands")} />
          <h3 className="eyebrow">House rules</h3>
          <RulesToBe rules={draft.rules} onChange={(rules) => change({ rules })} />
        </section>
      </div>
    </Page>
  );
}
