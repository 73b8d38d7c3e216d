import { isAfloat, type Group } from "../../../../engine";
import { order } from "../../../../store";
import { useView } from "../../shared/shown";
import { NumberEntry } from "../../../fields/controls";
import { LoyaltyPick } from "../../../fields/wear";
import { Check, Pick } from "../../../kit/fields";
import { RuleHeading } from "../../../reference/RuleLink";
import type { TabProps } from "./ShipTab";

const ABOARD = "aboard:";

export function Groups({ ship: { id: ship, grapples }, details: { groups, crew } }: TabProps) {
  const { ships } = useView();
  if (groups.length === 0) return null;
  const placesFor = ({ aboard }: Group) => [
    ["deck", "On deck"] as const,
    ["below", "Below decks"] as const,
    ...ships
      .filter((other) => isAfloat(other) && (other.id === aboard || grapples.includes(other.id)))
      .map(({ id, name }) => [ABOARD + id, `Aboard ${name}`] as const),
  ];
  const move = (group: number, to: string) =>
    order({
      type: "setGroup",
      ship,
      group,
      ...(to === "deck" || to === "below"
        ? { place: to, aboard: ship }
        : { aboard: to.slice(ABOARD.length) }),
    });
  const setHp = (changed: Group, hp: number) =>
    order({
      type: "editShip",
      ship,
      changes: { crew: groups.map((group) => (group === changed ? hp : group.hp)) },
    });
  return (
    <>
      <RuleHeading topic="groups">Crew groups</RuleHeading>
      {groups.map((group) => (
        <div key={group.number} className="row fields">
          <NumberEntry
            label={`Group ${group.number}`}
            narrow
            value={group.hp}
            onEnter={(typed) => setHp(group, typed)}
          />
          <Pick<string>
            label="Where"
            options={placesFor(group)}
            value={group.aboard === null ? group.place : ABOARD + group.aboard}
            onPick={(to) => move(group.number, to)}
          />
          <Check
            label="Has acted"
            checked={group.acted}
            onToggle={(acted) => order({ type: "setGroup", ship, group: group.number, acted })}
          />
        </div>
      ))}
      <LoyaltyPick
        value={crew.loyalty}
        onPick={(loyalty) => order({ type: "editShip", ship, changes: { loyalty } })}
      />
    </>
  );
}
