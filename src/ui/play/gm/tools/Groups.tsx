import { upperFirst } from "../../../../common/words";
import { isAfloat, LOYALTIES, type Group } from "../../../../engine";
import { order } from "../../../../store";
import { useView } from "../../shared/shown";
import { numberIn } from "../../../fields/choices";
import { Check, Entry, Pick } from "../../../kit/fields";
import { RuleLink } from "../../../reference/RuleLink";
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
      <h3 className="eyebrow">
        Crew groups <RuleLink topic="groups" />
      </h3>
      {groups.map((group) => (
        <div key={group.number} className="row fields">
          <Entry
            label={`Group ${group.number}`}
            narrow
            type="number"
            value={group.hp}
            onEnter={(text) => setHp(group, numberIn(text))}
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
            onChange={({ target }) =>
              order({ type: "setGroup", ship, group: group.number, acted: target.checked })
            }
          />
        </div>
      ))}
      <Pick
        label="Loyalty"
        options={LOYALTIES.map((loyalty) => [loyalty, upperFirst(loyalty)])}
        value={crew.loyalty}
        onPick={(loyalty) => order({ type: "editShip", ship, changes: { loyalty } })}
      />
    </>
  );
}
