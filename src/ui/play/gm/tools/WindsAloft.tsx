import { levelName, windAt } from "../../../../engine";
import { order } from "../../../../store";
import { useView } from "../../shared/shown";
import { HEIGHTS, WindFields } from "../../../fields/sea";
import { RuleLink } from "../../../reference/RuleLink";

export function WindsAloft() {
  const view = useView();
  if (!view.ships.some(({ kind }) => kind === "airship")) return null;
  return (
    <>
      <h3 className="eyebrow">
        Winds aloft <RuleLink topic="airships" />
      </h3>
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
