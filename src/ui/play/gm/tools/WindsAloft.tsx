import { HIGHEST_LEVEL, levelName, windAt } from "../../../../engine";
import { order } from "../../../../store";
import { useView } from "../../shared/shown";
import { FACING_OPTIONS, STRENGTH_OPTIONS } from "../../../fields/choices";
import { Pick } from "../../../kit/fields";
import { RuleLink } from "../../../reference/RuleLink";

const LEVELS = Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1);

export function WindsAloft() {
  const view = useView();
  if (!view.ships.some(({ kind }) => kind === "airship")) return null;
  return (
    <>
      <h3 className="eyebrow">
        Winds aloft <RuleLink topic="airships" />
      </h3>
      {LEVELS.map((level) => (
        <div key={level} className="row">
          <Pick
            label={`At ${levelName(level)}, from`}
            options={FACING_OPTIONS}
            value={windAt(view, level).from}
            onPick={(from) => order({ type: "setWind", level, from })}
          />
          {view.rules.seamanship && (
            <Pick
              label={`At ${levelName(level)}, strength`}
              options={STRENGTH_OPTIONS}
              value={windAt(view, level).strength}
              onPick={(strength) => order({ type: "setWind", level, strength })}
            />
          )}
        </div>
      ))}
    </>
  );
}
