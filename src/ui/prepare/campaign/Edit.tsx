import { useState } from "react";
import { toggled } from "../../../common/lists";
import { lowerFirst, upperFirst } from "../../../common/words";
import { batteryName, CONDITIONS, CRITICALS, LOYALTIES } from "../../../engine";
import {
  COUNT_NAMES,
  gunsOf,
  poolsOf,
  SILVER_A_GOLD,
  withPool,
  type Count,
  type FleetShipChanges,
} from "../../../campaign";
import { LENGTHS } from "../../../formats";
import { numberIn, RATING_OPTIONS } from "../../fields/choices";
import { Entry, Pick, Toggle } from "../../kit/fields";
import { useDesigns } from "../../fields/designs";
import { useCampaign } from "./context";
import { DesignPick, useDesign } from "./DesignPick";
import { OrderForm } from "./OrderForm";
import { Heading, Price, silverIn, type ShipProps } from "./parts";
import { WATERS_OPTIONS } from "./Voyage";

const LOYALTY_OPTIONS = LOYALTIES.map((loyalty) => [loyalty, upperFirst(loyalty)] as const);

function Numbers({ ship }: ShipProps) {
  const { give } = useCampaign();
  const edit = (changes: FleetShipChanges) => give({ type: "editShip", ship: ship.id, changes });
  const number = (label: string, value: number, changes: (typed: number) => FleetShipChanges) => (
    <Entry
      key={label}
      label={label}
      value={value}
      type="number"
      step="any"
      onEnter={(text) => edit(changes(numberIn(text)))}
    />
  );
  return (
    <>
      <div className="port-numbers">
        <Entry label="Name" maxLength={LENGTHS.name} value={ship.name} onEnter={(name) => edit({ name })} />
        <Pick
          label="Where she is"
          options={WATERS_OPTIONS}
          value={ship.where}
          onPick={(where) => edit({ where })}
        />
        <Pick
          label="Crew rating"
          options={RATING_OPTIONS}
          value={ship.rating}
          onPick={(rating) => edit({ rating })}
        />
        <Pick
          label="Loyalty"
          options={LOYALTY_OPTIONS}
          value={ship.loyalty}
          onPick={(loyalty) => edit({ loyalty })}
        />
        {poolsOf(ship).map(({ section, name, left }) => (
          <div key={section}>{number(name, left, (hp) => withPool(ship, section, hp))}</div>
        ))}
        {number("Exhaustion", ship.exhaustion, (exhaustion) => ({ exhaustion }))}
        {(Object.keys(COUNT_NAMES) as Count[]).map((count) =>
          number(COUNT_NAMES[count], ship[count], (amount) => ({ [count]: amount })),
        )}
        {number("Pay owed (gp)", ship.owed / SILVER_A_GOLD, (gold) => ({ owed: silverIn(gold) }))}
        {ship.design.batteries.map((battery) => (
          <div key={battery.id}>
            {number(`Loose ${lowerFirst(batteryName(battery))}`, gunsOf(ship, battery).loose, (loose) => ({
              batteries: ship.batteries.map((guns) => (guns.id === battery.id ? { ...guns, loose } : guns)),
            }))}
          </div>
        ))}
      </div>
      <div className="row wrap tags" role="group" aria-label="Conditions">
        {CONDITIONS.filter((condition) => condition !== "looseCannon").map((condition) => (
          <Toggle
            key={condition}
            on={ship.conditions.includes(condition)}
            onToggle={() => edit({ conditions: toggled(ship.conditions, condition) })}
          >
            {CRITICALS[condition].name}
          </Toggle>
        ))}
      </div>
    </>
  );
}

export function Edit({ ship }: ShipProps) {
  const offered = useDesigns().designs.find(({ design }) => design.name === ship.design.name);
  const [berth, setBerth] = useState(offered?.id ?? "brig");
  const [price, setPrice] = useState(0);
  const design = useDesign(berth);
  return (
    <>
      <Heading>Any number, at no cost</Heading>
      <Numbers ship={ship} />
      <Heading>Her stat block</Heading>
      <OrderForm order={{ type: "refit", ship: ship.id, design }} verb="Refit her">
        <DesignPick
          label="A design from the shipyard. She keeps her damage."
          value={berth}
          onPick={setBerth}
        />
      </OrderForm>
      <OrderForm
        order={{ type: "removeShip", ship: ship.id, price }}
        verb={price > 0 ? "Sell her" : "Give her up"}
      >
        <Price label="Sold for" onChange={setPrice} />
      </OrderForm>
    </>
  );
}
