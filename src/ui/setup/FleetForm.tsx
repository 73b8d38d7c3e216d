import { Plus, X } from "lucide-react";
import { Flag } from "../../board/Flag";
import { ShipPortrait } from "../../board/ShipPortrait";
import { LIMITS } from "../../engine";
import { LENGTHS } from "../../formats";
import { BotPicks } from "../forms/BotPicks";
import { ARMOR_OPTIONS, CONTROL_OPTIONS, RATING_OPTIONS } from "../forms/choices";
import { Button, IconButton } from "../kit/Button";
import { Input, Pick } from "../kit/fields";
import { designOptions, useDesigns } from "./designs";
import { freshShipName } from "./names";
import type { Orders, ShipOrders } from "./orders";

export interface OrdersProps {
  orders: Orders;
  onChange: (changes: Partial<Orders>) => void;
}

export function newShip(fleet: ShipOrders[], side: number, berth = "brig"): ShipOrders {
  const design = useDesigns.getState().designs.find(({ id }) => id === berth)?.design;
  if (!design) throw new Error(`No design is on offer as "${berth}".`);
  const key = Math.max(0, ...fleet.map((ship) => ship.key)) + 1;
  return {
    key,
    name: freshShipName(fleet),
    design,
    berth,
    side,
    rating: design.crew.rating,
    // The table sails one ship, and accepts or overrules what her consorts propose.
    control: side > 0 ? "automatic" : fleet.some((ship) => ship.side === 0) ? "suggest" : "manual",
  };
}

/** Each side starts in a quarter of its own, and a hex has six. */
const MOST_SIDES = 6;

function ShipRow({
  ship,
  onChange,
  onRemove,
}: {
  ship: ShipOrders;
  onChange: (changes: Partial<ShipOrders>) => void;
  onRemove: () => void;
}) {
  const { designs } = useDesigns();
  const berth = designs.find(({ id }) => id === ship.berth);
  const { hull, ac, speed, look, armor, kind } = ship.design;
  const redesign = (id: string) => {
    const design = designs.find((other) => other.id === id)?.design;
    if (design) onChange({ design, berth: id, rating: design.crew.rating });
  };
  return (
    <li className="setup-ship" aria-label={ship.name}>
      <ShipPortrait look={look} flag={ship.side} />
      <div className="grow">
        <div className="row fields">
          <Input
            label="Name"
            maxLength={LENGTHS.name}
            value={ship.name}
            onChange={({ target }) => onChange({ name: target.value })}
          />
          <Pick label="Design" options={designOptions(designs)} value={ship.berth} onPick={redesign} />
          <Pick
            label="Crew"
            options={RATING_OPTIONS}
            value={ship.rating}
            onPick={(rating) => onChange({ rating })}
          />
          {kind !== "creature" && (
            <Pick
              label="Armour"
              options={ARMOR_OPTIONS}
              value={String(armor)}
              onPick={(layers) => onChange({ design: { ...ship.design, armor: Number(layers) } })}
            />
          )}
          <Pick
            label="Command"
            options={CONTROL_OPTIONS}
            value={ship.control}
            onPick={(control) => onChange({ control })}
          />
          <IconButton label={`Remove ${ship.name}`} icon={X} className="quiet" onClick={onRemove} />
        </div>
        <p className="soft small">
          Hull {hull}, AC {ac}, speed {speed}. {berth?.blurb}
        </p>
        {ship.control !== "manual" && <BotPicks bot={ship} onChange={onChange} />}
      </div>
    </li>
  );
}

export function FleetForm({ orders, onChange }: OrdersProps) {
  const { ships, sides, flagship } = orders;
  const setShips = (fleet: ShipOrders[]) =>
    onChange({
      ships: fleet,
      flagship: fleet.some(({ key, design }) => key === flagship && design.kind !== "creature")
        ? flagship
        : null,
    });
  const full = ships.length >= LIMITS.ships;
  return (
    <section className="paper stack">
      <div className="row">
        <h2 className="title grow">Ships</h2>
        <Button
          icon={Plus}
          className="quiet"
          disabled={full || sides.length >= MOST_SIDES}
          onClick={() =>
            onChange({
              sides: [...sides, `Side ${sides.length + 1}`],
              ships: [...ships, newShip(ships, sides.length)],
            })
          }
        >
          Add a side
        </Button>
      </div>
      {sides.map((name, side) => (
        <fieldset key={side} className="stack" aria-label={`Side ${side + 1}`}>
          <div className="row setup-side">
            <Flag flag={side} />
            <input
              aria-label="Side’s name"
              maxLength={LENGTHS.name}
              value={name}
              onChange={({ target }) => onChange({ sides: sides.with(side, target.value) })}
            />
            <Button
              icon={Plus}
              className="push"
              disabled={full}
              onClick={() => setShips([...ships, newShip(ships, side)])}
            >
              Add a ship
            </Button>
          </div>
          <ul className="stack">
            {ships.map(
              (ship, index) =>
                ship.side === side && (
                  <ShipRow
                    key={ship.key}
                    ship={ship}
                    onChange={(changes) => setShips(ships.with(index, { ...ship, ...changes }))}
                    onRemove={() => setShips(ships.toSpliced(index, 1))}
                  />
                ),
            )}
          </ul>
        </fieldset>
      ))}
      <p className="soft small">
        Manual: you give every order. Suggest: the bot proposes and one click accepts. Automatic: the bot
        plays her.
      </p>
    </section>
  );
}
