import { ABILITIES, ABILITY_NAMES, abilityModifier, cargoOf, passengersOf, thresholdOf } from "../../engine";
import { count, hexes, signed, upperFirst } from "../../table";
import { closePane } from "../battle/panes";
import { shipIn, useView } from "../battle/shown";
import { Modal } from "../kit/panes";

export function StatBlock({ ship: id }: { ship: string }) {
  const view = useView();
  const ship = shipIn(view, id);
  if (!ship?.details) return null;
  const { design, crew, hands, groups, crewBonus, maneuverability } = ship.details;
  const { crews, sections, fire } = view.rules;
  const flies = design.kind === "airship";
  const threshold = thresholdOf(design);
  const vessel = {
    ...(design.oars > 0 && (flies || crews) && { [flies ? "Drive" : "Oars"]: hexes(design.oars) }),
    ...(flies && { Cores: design.cores }),
    Maneuverability: maneuverability,
    ...(design.armor > 0 && { Armour: count(design.armor, "layer") }),
    ...(sections && design.sails > 0 && { "Sails and masts": `${design.sails} points` }),
    ...(sections && { Helm: `${design.helm} points` }),
    Crew: `${hands} aboard (${design.crew.min} to ${design.crew.max}), ${upperFirst(crew.rating)} ${signed(crewBonus)}`,
    ...(crews && { "Crew groups": `${groups.length}, ${crew.loyalty}` }),
    Passengers: passengersOf(design),
    Boats: `room for ${design.boats}`,
    Cargo: `${cargoOf(design)} tons`,
    Provisions: `${design.provisions} portions`,
  };
  const lines = {
    "Armor class": design.ac,
    [design.kind !== "creature" ? "Hull points" : "Hit points"]:
      `${design.hull}${threshold > 0 ? ` (damage threshold ${threshold})` : ""}`,
    Speed: hexes(design.speed),
    ...(design.legendary > 0 && { "Legendary actions": `${design.legendary} a round` }),
    ...(design.kind !== "creature" && vessel),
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
              {sections && design.kind !== "creature" && `, ${battery.hp} points`}
              {crews && battery.load > 0 && `, ${count(battery.load, "task")} to load`}
              {fire && battery.heatedShot && ", takes heated shot"}
              {battery.underwater && ", fires under water"}
            </li>
          ))}
        </ul>
      </div>
    </Modal>
  );
}
