import { converted, SCALES, type Scale } from "../../engine";
import { Button } from "../kit/Button";
import type { OrdersProps } from "./FleetForm";

/** Damage crosses scales at ten to one, which makes no contest of a fight between ships of different scales. */
export function MixedScales({ orders: { ships }, onChange }: OrdersProps) {
  const scales = new Set(
    ships.filter(({ design }) => design.kind !== "creature").map(({ design }) => design.scale),
  );
  const convert = (scale: Scale) =>
    onChange({ ships: ships.map((ship) => ({ ...ship, design: converted(ship.design, scale) })) });
  if (scales.size < 2) return null;
  return (
    <div className="stack offered" role="status">
      <p>
        <b>These ships are at different scales.</b> As they stand, those at ship scale deal ten times their
        damage and take a tenth.
      </p>
      <div className="row">
        {SCALES.map((scale) => (
          <Button key={scale} onClick={() => convert(scale)}>
            Convert all to {scale} scale
          </Button>
        ))}
      </div>
    </div>
  );
}
