import { useState } from "react";
import { signed } from "../../../../common/words";
import { order } from "../../../../store";
import { useView } from "../../shared/shown";
import { numberIn } from "../../../fields/choices";
import { RemoveButton } from "../../../fields/controls";
import { Button } from "../../../kit/Button";
import { Input } from "../../../kit/fields";

/** What makes crew checks harder, besides the wind and the rain. */
export function Hardships() {
  const { weather } = useView();
  const [name, setName] = useState("");
  const [value, setValue] = useState("2");
  function add() {
    order({
      type: "setWeather",
      modifiers: [...weather.modifiers, { name: name.trim(), value: numberIn(value) }],
    });
    setName("");
  }
  return (
    <>
      {weather.modifiers.map((modifier, index) => (
        <div key={index} className="row">
          <span className="grow">
            <b>{modifier.name}</b> {signed(modifier.value)} to the DC of crew checks
          </span>
          <RemoveButton
            label={`Lift ${modifier.name}`}
            onClick={() => order({ type: "setWeather", modifiers: weather.modifiers.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <div className="row fields">
        <Input
          label="Crew checks are harder for"
          placeholder="Cold, a crowded deck…"
          value={name}
          onText={setName}
        />
        <Input label="DC" narrow type="number" value={value} onText={setValue} />
        <Button disabled={name.trim() === ""} onClick={add}>
          Add
        </Button>
      </div>
    </>
  );
}
