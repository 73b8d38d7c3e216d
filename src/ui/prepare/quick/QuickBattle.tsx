import { ArrowRight, RotateCcw } from "lucide-react";
import { useEffect, useState } from "react";
import { BadInput, LENGTHS } from "../../../formats";
import { inBackground, startBattle } from "../../../store";
import { FACING_OPTIONS, RANGE_OPTIONS, STRENGTH_OPTIONS } from "../../fields/choices";
import { RulesToBe } from "../../fields/HouseRules";
import { Page } from "../shared/Page";
import { Button } from "../../kit/Button";
import { Check, Input, Pick, Problem } from "../../kit/fields";
import { goTo, ROUTES } from "../../kit/route";
import { useOffered } from "../../fields/designs";
import { firstOrders, keepOrders, openingOrders } from "./draft";
import { FleetForm } from "./FleetForm";
import { battleOf, type Orders } from "../shared/quick/orders";
import { PartyForm } from "./PartyForm";
import "./setup.css";

export function QuickBattle() {
  const offered = useOffered();
  const [orders, setOrders] = useState(() => openingOrders(offered));
  useEffect(() => keepOrders(orders), [orders]);
  const [problem, setProblem] = useState("");
  const change = (changes: Partial<Orders>) => {
    setOrders((before) => ({ ...before, ...changes }));
    setProblem("");
  };

  function start() {
    const engaged = new Set(orders.ships.map(({ side }) => orders.sides[side]?.trim()));
    if (engaged.size < 2) {
      setProblem("A battle needs ships on two sides with different names.");
      return;
    }
    try {
      inBackground(startBattle(battleOf(orders), { underWay: false }).then((id) => goTo(ROUTES.battle(id))));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      setProblem(error.reasons);
    }
  }

  const actions = (
    <>
      <Problem>{problem}</Problem>
      <Button icon={RotateCcw} className="quiet" onClick={() => change(firstOrders())}>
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
          <FleetForm orders={orders} onChange={change} />
          <PartyForm orders={orders} onChange={change} />
        </div>
        <section className="paper stack">
          <h2 className="title">Sea and rules</h2>
          <Input
            label="Battle’s name"
            maxLength={LENGTHS.name}
            value={orders.name}
            aria-invalid={orders.name.trim() === ""}
            onChange={({ target }) => change({ name: target.value })}
          />
          <div className="row">
            <Pick
              label="Wind from"
              options={FACING_OPTIONS}
              value={orders.wind.from}
              onPick={(from) => change({ wind: { ...orders.wind, from } })}
            />
            <Pick<string>
              label="Starting range"
              options={RANGE_OPTIONS}
              value={String(orders.range)}
              onPick={(range) => change({ range: Number(range) })}
            />
          </div>
          {orders.rules.seamanship && (
            <div className="row fields">
              <Pick
                label="Wind strength"
                options={STRENGTH_OPTIONS}
                value={orders.wind.strength}
                onPick={(strength) => change({ wind: { ...orders.wind, strength } })}
              />
              <div className="grow">
                <Check
                  label="Rain"
                  checked={orders.rain}
                  onChange={({ target }) => change({ rain: target.checked })}
                />
              </div>
            </div>
          )}
          <Check
            label="Islands and shoals"
            checked={orders.islands}
            onChange={({ target }) => change({ islands: target.checked })}
          />
          <h3 className="eyebrow">House rules</h3>
          <RulesToBe rules={orders.rules} onChange={(rules) => change({ rules })} />
        </section>
      </div>
    </Page>
  );
}
