import { ABILITIES, ABILITY_NAMES, abilityModifier } from "../../engine";
import { hexes, signed, upperFirst } from "../../table";
import { closePane } from "../battle/panes";
import { shipIn, useView } from "../battle/shown";
import { Modal } from "../kit/panes";

export function StatBlock({ ship: id }: { ship: string }) {
  const ship = shipIn(useView(), id);
  if (!ship?.details) return null;
  const { design, crew, crewBonus, maneuverability } = ship.details;
  const vessel = {
    Maneuverability: maneuverability,
    Crew: `${crew.aboard} aboard (${design.crew.min} to ${design.crew.max}), ${upperFirst(crew.rating)} ${signed(crewBonus)}`,
    Boats: `room for ${design.boats}`,
    Cargo: `${design.cargo} tons`,
    Provisions: `${design.provisions} portions`,
  };
  const lines = {
    "Armor class": design.ac,
    [design.kind === "ship" ? "Hull points" : "Hit points"]:
      `${design.hull}${design.threshold > 0 ? ` (damage threshold ${design.threshold})` : ""}`,
    Speed: hexes(design.speed),
    ...(design.kind === "ship" && vessel),
  };
  return (
    <Modal title={ship.name} onClose={closePane}>
      <div className="pane-body stack">
        <p className="soft">
          {design.name}, class {design.class}, {design.scale} scale
        </p>
        <ul>
          {Object.entries(lines).map(([name, value]) => (
            <li key={name}>
              <b>{name}</b> {value}
            </li>
          ))}
        </ul>
        <div className="row">
          {ABILITIES.map((ability) => (
            <span key={ability} className="stat grow">
              <b>
                {design.abilities[ability]} ({signed(abilityModifier(design.abilities[ability]))})
              </b>
              {ABILITY_NAMES[ability]}
            </span>
          ))}
        </div>
        <ul>
          {ship.batteries.map(({ battery, name, damage }) => (
            <li key={battery.id}>
              <b>{name}</b> ×{battery.guns}: {signed(battery.attack ?? crewBonus)} to hit, {damage}
              {battery.attack === undefined && ` + ${crewBonus}`} {battery.damageType},{" "}
              {battery.melee ? "reach" : "range"} {hexes(battery.range)}
            </li>
          ))}
        </ul>
      </div>
    </Modal>
  );
}
