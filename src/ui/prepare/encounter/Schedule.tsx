import { Plus, X } from "lucide-react";
import { upperFirst } from "../../../common/words";
import { levelName, LIMITS, turned, windAt, type WindShift } from "../../../engine";
import { Button, IconButton } from "../../kit/Button";
import { Pick } from "../../kit/fields";
import { Menu, MenuItem } from "../../kit/Menu";
import { RuleLink } from "../../reference/RuleLink";
import { edit, useEncounter } from "./desk";
import { withScenario } from "./edits";
import { BreezeFields, HEIGHTS, NumberEntry } from "./fields";
import { withShip } from "./fleet";

const USUAL_ROUND = 3;

const setArrival = (id: string, arrives?: number) =>
  edit((encounter) => withShip(encounter, id, { arrives }));
const setShifts = (windShifts: WindShift[]) => edit((encounter) => withScenario(encounter, { windShifts }));

export function Reinforcements() {
  const { ships } = useEncounter().scenario;
  const present = ships.filter(({ arrives }) => arrives === undefined);
  return (
    <>
      <h2 className="eyebrow">
        Reinforcements <RuleLink topic="reinforcements" />
      </h2>
      {ships.map(
        ({ id, name, arrives }) =>
          arrives !== undefined && (
            <fieldset key={id} className="row editor-card" aria-label={`${name} arrives`}>
              <NumberEntry narrow label="Round" value={arrives} onEnter={(round) => setArrival(id, round)} />
              <b className="grow clip">{name} arrives</b>
              <IconButton
                label="Have her there from the start"
                icon={X}
                className="quiet"
                onClick={() => setArrival(id)}
              />
            </fieldset>
          ),
      )}
      <Menu
        trigger={
          <Button icon={Plus} disabled={present.length === 0}>
            Hold a ship back
          </Button>
        }
      >
        {present.map(({ id, name, side }) => (
          <MenuItem key={id} aside={side} onSelect={() => setArrival(id, USUAL_ROUND)}>
            {name}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

export function WindShifts() {
  const { scenario } = useEncounter();
  const { windShifts = [], wind, ships } = scenario;
  const flown = ships.some(({ design }) => design.kind === "airship");
  const last = windShifts.at(-1);
  const next = {
    round: (last?.round ?? 0) + USUAL_ROUND,
    from: turned(last?.from ?? wind.from, 1),
    strength: last?.strength ?? wind.strength,
  };
  return (
    <>
      <h2 className="eyebrow">Shifts of wind</h2>
      {windShifts.map((shift, index) => {
        const { round, level = 0 } = shift;
        const change = (changes: Partial<WindShift>) =>
          setShifts(windShifts.with(index, { ...shift, ...changes }));
        return (
          <fieldset key={index} className="stack editor-card" aria-label={`Shift of wind ${index + 1}`}>
            <div className="row">
              <NumberEntry narrow label="Round" value={round} onEnter={(round) => change({ round })} />
              <BreezeFields name="Wind" breeze={{ ...windAt(scenario, level), ...shift }} onChange={change} />
              <IconButton
                label="Remove this shift"
                icon={X}
                className="quiet"
                onClick={() => setShifts(windShifts.toSpliced(index, 1))}
              />
            </div>
            {(flown || level > 0) && (
              <Pick
                label="At"
                options={[0, ...HEIGHTS].map((each) => [String(each), upperFirst(levelName(each))])}
                value={String(level)}
                onPick={(chosen) => change({ level: Number(chosen) })}
              />
            )}
          </fieldset>
        );
      })}
      <Button
        icon={Plus}
        disabled={windShifts.length >= LIMITS.windShifts}
        onClick={() => setShifts([...windShifts, next])}
      >
        Add a shift of wind
      </Button>
    </>
  );
}
