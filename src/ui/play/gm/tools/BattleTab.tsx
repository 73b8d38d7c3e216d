import { Plus } from "lucide-react";
import { useState } from "react";
import type { Facing } from "../../../../engine";
import { freshId, LENGTHS, type Control } from "../../../../formats";
import { changeSeating, order, send, takeUpTool } from "../../../../store";
import { useView } from "../../shared/shown";
import { CONTROL_OPTIONS, FACING_OPTIONS } from "../../../fields/choices";
import { HouseRules } from "../../../fields/HouseRules";
import { Button } from "../../../kit/Button";
import { Check, Entry, Input, Pick, TextArea } from "../../../kit/fields";
import { designOptions, useDesigns } from "../../../fields/designs";
import { freshShipName } from "../../../fields/names";
import { WeatherFields } from "./WeatherFields";
import { WindsAloft } from "./WindsAloft";

const NEW_SIDE = "";

function NewShip() {
  const { ships, sides, schedule } = useView();
  const { designs } = useDesigns();
  const [draft, setDraft] = useState({
    design: "brig",
    name: "",
    side: sides[1] ?? NEW_SIDE,
    newSide: "",
    facing: "N" as Facing,
    control: "automatic" as Control,
    hidden: false,
  });
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const name = draft.name.trim() || freshShipName(ships);
  const side = draft.side || draft.newSide.trim();

  function place() {
    const design = designs.find(({ id }) => id === draft.design)?.design;
    const id = freshId(name, new Set([...ships.map((ship) => ship.id), ...schedule.map(({ ship }) => ship)]));
    if (design)
      takeUpTool({
        kind: "add",
        control: draft.control,
        setup: { id, name, side, design, facing: draft.facing, hidden: draft.hidden },
      });
    change({ name: "" });
  }

  return (
    <>
      <div className="row">
        <Pick
          label="Design"
          options={designOptions(designs)}
          value={draft.design}
          onPick={(design) => change({ design })}
        />
        <Input
          label="Her name"
          placeholder={name}
          value={draft.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </div>
      <div className="row">
        <Pick
          label="Her side"
          options={[...sides.map((known) => [known, known] as const), [NEW_SIDE, "A new side"]]}
          value={draft.side}
          onPick={(picked) => change({ side: picked })}
        />
        <Pick
          label="Facing"
          options={FACING_OPTIONS}
          value={draft.facing}
          onPick={(facing) => change({ facing })}
        />
        <Pick
          label="Command"
          options={CONTROL_OPTIONS}
          value={draft.control}
          onPick={(control) => change({ control })}
        />
      </div>
      {draft.side === NEW_SIDE && (
        <Input
          label="The new side’s name"
          value={draft.newSide}
          onChange={({ target }) => change({ newSide: target.value })}
        />
      )}
      <div className="row">
        <Check
          label="Hidden"
          checked={draft.hidden}
          onChange={({ target }) => change({ hidden: target.checked })}
        />
        <Button icon={Plus} className="push" disabled={!side} onClick={place}>
          Place her on the board
        </Button>
      </div>
    </>
  );
}

export function BattleTab() {
  const { name, notes, wind, rules, sides, seating, round } = useView();
  return (
    <>
      <div className="row">
        <Pick
          label="Wind from"
          options={FACING_OPTIONS}
          value={wind.from}
          onPick={(from) => order({ type: "setWind", from })}
        />
        <Pick
          label="The players’ side"
          options={sides.map((side) => [side, side])}
          value={seating.party}
          onPick={(party) => changeSeating({ party })}
        />
      </div>
      {rules.seamanship && <WeatherFields />}
      <WindsAloft />
      <h3 className="eyebrow">Add a ship</h3>
      <NewShip />
      <h3 className="eyebrow">House rules</h3>
      <HouseRules
        begun={round > 0}
        rules={rules}
        onChange={(changes) => order({ type: "setRules", rules: changes })}
      />
      <h3 className="eyebrow">Name and notes</h3>
      <Entry label="Battle’s name" value={name} onEnter={(text) => send({ type: "describe", name: text })} />
      <TextArea
        label="Your notes, kept off the shared screen"
        rows={4}
        maxLength={LENGTHS.prose}
        defaultValue={notes ?? ""}
        onChange={({ target }) => send({ type: "describe", notes: target.value })}
      />
    </>
  );
}
