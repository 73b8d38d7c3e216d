import { X } from "lucide-react";
import { useState } from "react";
import { signed } from "../../../../common/words";
import { order } from "../../../../store";
import { useView } from "../../shared/shown";
import { numberIn, STRENGTH_OPTIONS } from "../../../fields/choices";
import { Button, IconButton } from "../../../kit/Button";
import { Check, Input, Pick } from "../../../kit/fields";

export function WeatherFields() {
  const { wind, weather } = useView();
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
      <div className="row fields">
        <Pick
          label="Wind strength"
          options={STRENGTH_OPTIONS}
          value={wind.strength}
          onPick={(strength) => order({ type: "setWind", strength })}
        />
        <div className="grow">
          <Check
            label="Rain"
            checked={weather.rain}
            onChange={({ target }) => order({ type: "setWeather", rain: target.checked })}
          />
        </div>
      </div>
      {weather.modifiers.map((modifier, index) => (
        <div key={index} className="row">
          <span className="grow">
            <b>{modifier.name}</b> {signed(modifier.value)} to the DC of crew checks
          </span>
          <IconButton
            label={`Lift ${modifier.name}`}
            icon={X}
            className="quiet"
            onClick={() => order({ type: "setWeather", modifiers: weather.modifiers.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <div className="row fields">
        <Input
          label="Crew checks are harder for"
          placeholder="Cold, a crowded deck…"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Input
          label="DC"
          narrow
          type="number"
          value={value}
          onChange={({ target }) => setValue(target.value)}
        />
        <Button disabled={name.trim() === ""} onClick={add}>
          Add
        </Button>
      </div>
    </>
  );
}
