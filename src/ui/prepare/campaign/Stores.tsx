import { useState } from "react";
import { coins, DAILY_PAY, mouthsOf, PRICES, type Goods } from "../../../campaign";
import { RATING_OPTIONS } from "../../fields/choices";
import { NumberInput, Pick } from "../../kit/fields";
import { useCampaign } from "./context";
import { OrderForm } from "./OrderForm";
import { Heading, type ShipProps } from "./parts";

const GOODS = [
  ["portions", "Portions"],
  ["materials", "Repair materials"],
  ["tools", "Sets of carpenter’s tools"],
] as const;

function Purchase({ ship, goods, name, usual }: ShipProps & { goods: Goods; name: string; usual: number }) {
  const [amount, setAmount] = useState(usual);
  const priced = Number.isInteger(amount) && amount > 0;
  return (
    <OrderForm
      order={{ type: "buy", ship: ship.id, goods, amount }}
      verb={priced ? `Buy for ${coins(amount * PRICES[goods])}` : "Buy"}
      blank={ship.where !== "port"}
    >
      <NumberInput label={`${name}, at ${coins(PRICES[goods])}`} initial={amount} onNumber={setAmount} />
    </OrderForm>
  );
}

function Hiring({ ship }: ShipProps) {
  const [wanted, setWanted] = useState(Math.max(1, ship.design.crew.aboard - ship.hands));
  const [leaving, setLeaving] = useState(1);
  const [rating, setRating] = useState(ship.rating);
  const blank = ship.where !== "port";
  return (
    <>
      <OrderForm order={{ type: "hire", ship: ship.id, hands: wanted, rating }} verb="Hire" blank={blank}>
        <NumberInput label="Hands to hire" initial={wanted} onNumber={setWanted} />
        <Pick
          label="Their rating"
          options={RATING_OPTIONS.map(
            ([value, name]) => [value, `${name}, ${coins(DAILY_PAY[value])} a day`] as const,
          )}
          value={rating}
          onPick={setRating}
        />
      </OrderForm>
      <OrderForm order={{ type: "discharge", ship: ship.id, hands: leaving }} verb="Discharge" blank={blank}>
        <NumberInput label="Hands to discharge" initial={leaving} onNumber={setLeaving} />
      </OrderForm>
    </>
  );
}

function Transfer({ ship }: ShipProps) {
  const consorts = useCampaign().campaign.ships.filter(({ id }) => id !== ship.id);
  const [picked, setPicked] = useState("");
  const [what, setWhat] = useState<Goods | "hands">("hands");
  const [amount, setAmount] = useState(10);
  const to = consorts.find(({ id }) => id === picked) ?? consorts[0];
  if (!to) return null;
  return (
    <>
      <Heading topic="prizes">Send to another ship</Heading>
      <OrderForm order={{ type: "transfer", ship: ship.id, to: to.id, what, amount }} verb="Send">
        <NumberInput label="How many" initial={amount} onNumber={setAmount} />
        <Pick label="What" options={[["hands", "Hands"], ...GOODS]} value={what} onPick={setWhat} />
        <Pick
          label="To"
          options={consorts.map(({ id, name }) => [id, name] as const)}
          value={to.id}
          onPick={setPicked}
        />
      </OrderForm>
    </>
  );
}

const A_WEEK = 7;

export function Stores({ ship }: ShipProps) {
  const { campaign } = useCampaign();
  const usual = { portions: Math.max(1, mouthsOf(campaign, ship)) * A_WEEK, materials: 10, tools: 1 };
  return (
    <>
      {ship.where !== "port" && (
        <p className="port-warning">Stores are bought, and hands hired, only in port.</p>
      )}
      <Heading topic="provisions">Stores</Heading>
      {GOODS.map(([goods, name]) => (
        <Purchase key={goods} ship={ship} goods={goods} name={name} usual={usual[goods]} />
      ))}
      <Heading topic="pay">Crew</Heading>
      <Hiring ship={ship} />
      <Transfer ship={ship} />
    </>
  );
}
