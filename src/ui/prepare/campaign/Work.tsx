import { useState } from "react";
import { sumOf, toggled } from "../../../common/lists";
import { count } from "../../../common/words";
import { attempt, Refusal } from "../../../engine";
import {
  canReach,
  carryOut,
  coins,
  estimateWork,
  spokenFor,
  handsWithTools,
  hasOwnTools,
  rolling,
  workWanted,
  type Estimate,
  type RepairJob,
  type PortOrder,
} from "../../../campaign";
import { factorsOf } from "../../../table";
import { Check, NumberInput, Pick, Toggle } from "../../kit/fields";
import { percent } from "../../kit/percent";
import { useCampaign } from "./context";
import { Figures } from "./Gauge";
import { Hunger } from "./Hunger";
import { some } from "../../../store/campaignLog";
import { OrderForm } from "./OrderForm";
import { Heading, type ShipProps } from "./parts";
import { DICE, keepRolling } from "./rolling";
import { TopUp } from "./TopUp";

const DICE_OPTIONS = [
  ["app", "The app’s"],
  ["party", "Real, for the party"],
  ["all", "Real, for everyone"],
] as const;

const USUAL_DAYS = 7;

function Outlook({ ship, estimate, days }: ShipProps & { estimate: Estimate; days: number }) {
  const { checks, units, worth, lacking, lackingNow, chance, upkeep } = estimate;
  const { likely, atWorst } = estimate.days;
  const [hand, ...mates] = [
    checks.find(({ test }) => !test.roller.character),
    ...checks.filter(({ test }) => test.roller.character),
  ];
  return (
    <div className="port-outlook stack" role="group" aria-label="Estimate">
      <Figures
        figures={[
          [
            "Likely to take",
            likely ? count(likely, "day") : "Too long",
            atWorst && `${atWorst} with bad luck`,
          ],
          [`Done in ${count(days, "day")}`, percent(chance), lacking > 0 && "given the materials"],
          ["Materials", coins(worth), count(units, "unit")],
          [
            "Pay",
            coins(upkeep.wages),
            `and ${some(
              sumOf(upkeep.ships, ({ eaten, short }) => eaten + short),
              "portions",
            )}, in ${count(upkeep.days, "day")}`,
          ],
        ]}
      />
      <p className="soft small">
        {[...mates, ...(hand ? [hand] : [])]
          .map(({ test, chance }) => {
            const factors = factorsOf(test);
            return `${test === hand?.test ? "Each hand" : test.name} ${percent(chance)}${factors && ` (${factors})`}`;
          })
          .join(" · ")}
      </p>
      {lacking > 0 && (
        <div className="port-warning row">
          <span className="grow">
            She lacks {some(lacking, "materials")} to finish
            {lackingNow < lacking && `, and ${lackingNow || "none"} for these days`}. Work stops when they run
            out.
          </span>
          <TopUp ship={ship} goods="materials" wanted={lackingNow} reserve={spokenFor(upkeep)} />
        </div>
      )}
      <Hunger upkeep={upkeep} />
    </div>
  );
}

export function Work({ ship }: ShipProps) {
  const { id, book, campaign, give } = useCampaign();
  const [skipped, setSkipped] = useState<RepairJob[]>([]);
  const [chosen, setChosen] = useState(() => campaign.party.filter(hasOwnTools).map(({ sheet }) => sheet.id));
  const [typed, setTyped] = useState<{ hands: number; over: number } | null>(null);
  const [days, setDays] = useState(USUAL_DAYS);
  const [dice, setDice] = useState<keyof typeof DICE>("app");

  const wanted = workWanted(ship);
  const jobs = wanted.filter(({ job, trouble }) => !trouble && !skipped.includes(job)).map(({ job }) => job);
  const atHand = campaign.party.filter((mate) => canReach(campaign, mate, ship)).map(({ sheet }) => sheet);
  const characters = chosen.filter((id) => atHand.some((sheet) => sheet.id === id));
  const usual = handsWithTools(campaign, ship, characters);
  const hands = typed?.over === usual ? typed.hands : usual;
  const order = { type: "work", ship: ship.id, jobs, characters, hands, days } satisfies PortOrder;
  const estimate = attempt(() => estimateWork(campaign, order));
  const troubles = new Set(wanted.flatMap(({ trouble }) => trouble ?? []));

  function setToWork() {
    const result = carryOut(campaign, order, rolling(DICE[dice], []));
    if (result.status === "asking")
      keepRolling({ campaign: id, at: book.log.length, order, dice, answers: [] });
    else give(order);
  }

  return (
    <>
      <Heading topic="repairs">Work</Heading>
      {wanted.length === 0 && (
        <p className="soft">Her hull and sections are whole, and she has no exhaustion.</p>
      )}
      <div className="port-jobs">
        {wanted.map(({ job, name, points, dc, dice, trouble }) => (
          <Check
            key={job}
            checked={jobs.includes(job)}
            disabled={trouble !== null}
            onToggle={() => setSkipped(toggled(skipped, job))}
            label={
              <span>
                <b>{name}</b>{" "}
                <span className="soft small">
                  {job !== "overhaul" && `${count(points, dice ? "point" : "level")} · `}DC {dc}
                </span>
              </span>
            }
          />
        ))}
      </div>
      {[...troubles].map((trouble) => (
        <p key={trouble} className="warn small">
          {trouble}
        </p>
      ))}
      {wanted.some(({ trouble }) => !trouble) && (
        <>
          <div className="row wrap tags" role="group" aria-label="Characters at work">
            {atHand.length > 0 && <span className="soft small">At work:</span>}
            {atHand.map(({ id, name }) => (
              <Toggle key={id} on={chosen.includes(id)} onToggle={() => setChosen(toggled(chosen, id))}>
                {name}
              </Toggle>
            ))}
          </div>
          <OrderForm order={order} verb="Set to work" onSubmit={setToWork}>
            <NumberInput
              key={usual}
              label="Hands at work"
              initial={hands}
              onNumber={(hands) => setTyped({ hands, over: usual })}
            />
            <NumberInput label="Days, at most" initial={days} onNumber={setDays} />
            <Pick label="Dice" options={DICE_OPTIONS} value={dice} onPick={setDice} />
          </OrderForm>
          {!(estimate instanceof Refusal) && <Outlook ship={ship} estimate={estimate} days={days} />}
        </>
      )}
    </>
  );
}
