import { lowerFirst } from "../../../../common/words";
import { order } from "../../../../store";
import type { BatteryView, ShipView } from "../../../../table";
import { useView } from "../../shared/shown";
import { Toggle } from "../../../kit/fields";

const CHARGES = {
  heated: { field: "heated", label: "Heated shot" },
  empty: { field: "unloaded", label: "Unloaded" },
} as const;

/** What is in her guns. */
export function Charges({ ship: { id, batteries } }: { ship: ShipView }) {
  const { rules } = useView();
  function toggle(charge: keyof typeof CHARGES, { battery, name, charge: now }: BatteryView) {
    const { field, label } = CHARGES[charge];
    const others = batteries
      .filter((other) => other.charge === charge && other.battery !== battery)
      .map((other) => other.battery.id);
    return (
      <Toggle
        key={`${charge} ${battery.id}`}
        on={now === charge}
        onToggle={(on) =>
          order({ type: "editShip", ship: id, changes: { [field]: on ? [...others, battery.id] : others } })
        }
      >
        {label}: {lowerFirst(name)}
      </Toggle>
    );
  }
  return batteries.flatMap((guns) => [
    ...(guns.battery.heatedShot && rules.fire ? [toggle("heated", guns)] : []),
    ...(guns.battery.load > 0 ? [toggle("empty", guns)] : []),
  ]);
}
