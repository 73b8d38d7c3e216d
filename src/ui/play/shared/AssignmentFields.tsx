import { toggled } from "../../../common/lists";
import type { Assignment, Muster } from "../../../table";
import { Pick } from "../../kit/fields";
import "./assignment.css";

export const noAssignment = (musters: Muster[]): Assignment => ({
  ship: (musters.find(({ characters }) => characters.length > 0) ?? musters[0])?.ship ?? "",
  character: null,
  stations: [],
});

export const isChosen = ({ character, stations }: Assignment): boolean =>
  character !== null || stations.length > 0;

/** Another player has the station that comes with this character. */
const displaces = (muster: Muster, character: string | null) =>
  character !== null && muster.stations.some((each) => each.character === character && each.taken !== null);

export function needsApproval(musters: Muster[], { ship, character }: Assignment): boolean {
  const muster = musters.find((other) => other.ship === ship);
  return !!muster && (muster.needsApproval || displaces(muster, character));
}

interface AssignmentProps {
  musters: Muster[];
  assignment: Assignment;
  /** The GM can take a place from whoever has it. */
  overrules?: boolean;
  onChange: (assignment: Assignment) => void;
}

export function AssignmentFields({ musters, assignment, overrules = false, onChange }: AssignmentProps) {
  const muster = musters.find(({ ship }) => ship === assignment.ship);
  const { character, stations } = assignment;
  if (musters.length === 0) return <p className="problem">No ship is open to players. Ask the GM.</p>;
  return (
    <>
      {(musters.length > 1 || !muster) && (
        <Pick
          label="Ship"
          options={[
            ...(muster ? [] : [["", "Pick a ship"] as const]),
            ...musters.map(({ ship, name }) => [ship, name] as const),
          ]}
          value={muster?.ship ?? ""}
          onPick={(ship) => onChange({ ship, character: null, stations: [] })}
        />
      )}
      {!!muster?.characters.length && (
        <div className="places" role="group" aria-label="Character">
          <p className="eyebrow">Character, with their station</p>
          {muster.characters.map(({ id, name, post, taken }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === character}
              disabled={taken !== null && !overrules}
              onClick={() => onChange({ ...assignment, character: id === character ? null : id })}
            >
              <b className="clip">{name}</b>
              <span className="small clip">
                {[post, taken ?? (displaces(muster, id) && "in use")].filter(Boolean).join(" · ")}
              </span>
            </button>
          ))}
        </div>
      )}
      <div className="places" role="group" aria-label="Stations">
        <p className="eyebrow">{character === null ? "Stations" : "More stations, if you like"}</p>
        {muster?.stations.map(({ station, name, character: worker, taken }) => {
          const comesWith = character !== null && worker === character;
          const on = stations.includes(station);
          return (
            <button
              key={station}
              type="button"
              aria-pressed={on || comesWith}
              disabled={comesWith || (taken !== null && !overrules && !on)}
              onClick={() =>
                onChange({
                  ...assignment,
                  stations: toggled(stations, station),
                })
              }
            >
              <b className="clip">{name}</b>
              {taken !== null && <span className="small clip">{taken}</span>}
            </button>
          );
        })}
      </div>
    </>
  );
}
