import { Plus, X } from "lucide-react";
import { Flag } from "../../../board/Flag";
import { ShipPortrait } from "../../../board/ShipPortrait";
import { LIMITS } from "../../../engine";
import { LENGTHS } from "../../../formats";
import { BotPicks } from "../../fields/BotPicks";
import { ARMOR_OPTIONS, CONTROL_OPTIONS, RATING_OPTIONS } from "../../fields/choices";
import { Button, IconButton } from "../../kit/Button";
import { Check, Input, Pick } from "../../kit/fields";
import { designOptions, useDesigns } from "../../fields/designs";
import { withShips, type Orders, type ShipOrders } from "../shared/quick/orders";
import { builtTo, newShip } from "../shared/quick/ships";

export interface OrdersProps {
  orders: Orders;
  onChange: (changes: Partial<Orders>) => void;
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
  const offer = designs.find(({ id }) => id === ship.designId);
  const { hull, ac, speed, look, armor, kind } = ship.design;
  return (
    <li className="setup-ship" aria-label={ship.name}>
      <ShipPortrait look={look} flag={ship.side} />
      <div className="grow">
        <div className="row fields">
          <Input
            label="Name"
            maxLength={LENGTHS.name}
            value={ship.name}
            aria-invalid={ship.name.trim() === ""}
            onChange={({ target }) => onChange({ name: target.value })}
          />
          <Pick
            label="Design"
            options={designOptions(designs)}
            value={ship.designId}
            onPick={(id) => onChange(builtTo(id))}
          />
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
              value={String(ship.armor ?? armor)}
              onPick={(layers) => onChange({ armor: Number(layers) })}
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
        <div className="row">
          <p className="soft small grow">
            Hull {hull}, AC {ac}, speed {speed}. {offer?.blurb}
          </p>
          <Check
            label="Hidden"
            checked={ship.hidden ?? false}
            onChange={({ target }) => onChange({ hidden: target.checked })}
          />
        </div>
        {ship.control !== "manual" && <BotPicks bot={ship} onChange={onChange} />}
      </div>
    </li>
  );
}

export function FleetForm({ orders, onChange }: OrdersProps) {
  const { ships, sides } = orders;
  const setShips = (fleet: ShipOrders[]) => onChange(withShips(orders, fleet));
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
              aria-invalid={name.trim() === ""}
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
        plays her. A hidden ship is unseen by the other sides.
      </p>
    </section>
  );
}
