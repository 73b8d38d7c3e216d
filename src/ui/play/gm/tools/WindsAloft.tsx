import { levelName, windAt } from "../../../../engine";
import { order } from "../../../../store";
import { useView } from "../../shared/shown";
import { HEIGHTS, WindFields } from "../../../fields/sea";
import { RuleHeading } from "../../../reference/RuleLink";

export function WindsAloft() {
  const view = useView();
  if (!view.ships.some(({ kind }) => kind === "airship")) return null;
  return (
    <>
      <RuleHeading topic="airships">Winds aloft</RuleHeading>
      {HEIGHTS.map((level) => (
        <div key={level} className="row">
          <WindFields
            name={`At ${levelName(level)},`}
            wind={windAt(view, level)}
            rules={view.rules}
            onWind={(changes) => order({ type: "setWind", level, ...changes })}
          />
        </div>
      ))}
    </>
  );
}
