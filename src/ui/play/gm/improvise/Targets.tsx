import { useState } from "react";
import { toggled } from "../../../../common/lists";
import { Toggle } from "../../../kit/fields";
import { SideFlag } from "../../shared/SideFlag";
import { keyOf, type TargetChoice } from "./marks";

interface TargetsProps {
  marks: TargetChoice[];
  chosen: string[];
  onChange: (keys: string[]) => void;
}

/** Picking a ship marks her hull, and lays out her sections and groups to be marked with it or instead. */
export function Targets({ marks, chosen, onChange }: TargetsProps) {
  const [opened, setOpened] = useState(() =>
    marks
      .filter(({ kind, key }) => kind !== "character" && chosen.includes(key))
      .map(({ ship }) => keyOf(ship.id)),
  );
  const toggle = (key: string, on: boolean) => onChange(toggled(chosen, key, on));
  const partsOf = ({ ship }: TargetChoice) =>
    marks.filter((mark) => mark.kind === "part" && mark.ship === ship);
  const isOpen = (mark: TargetChoice) => mark.kind === "ship" && opened.includes(mark.key);
  function pick(mark: TargetChoice, on: boolean) {
    const hers = mark.kind === "ship" ? partsOf(mark).map(({ key }) => key) : [];
    if (hers.length > 0) setOpened(on ? [...opened, mark.key] : opened.filter((key) => key !== mark.key));
    onChange(on ? [...chosen, mark.key] : chosen.filter((key) => key !== mark.key && !hers.includes(key)));
  }
  return (
    <>
      <div className="row wrap tags" role="group" aria-label="Targets">
        {marks
          .filter(({ kind }) => kind !== "part")
          .map((mark) => (
            <Toggle
              key={mark.key}
              on={isOpen(mark) || chosen.includes(mark.key)}
              onToggle={(on) => pick(mark, on)}
            >
              {mark.kind === "ship" && <SideFlag side={mark.ship.side} />} {mark.label}
            </Toggle>
          ))}
      </div>
      {marks.filter(isOpen).map((hull) => (
        <div
          key={hull.key}
          className="row wrap tags offered"
          role="group"
          aria-label={`Parts of ${hull.name}`}
        >
          <b className="small">{hull.name}:</b>
          {[{ ...hull, label: "Hull" }, ...partsOf(hull)].map(({ key, label }) => (
            <Toggle key={key} on={chosen.includes(key)} onToggle={(on) => toggle(key, on)}>
              {label}
            </Toggle>
          ))}
        </div>
      ))}
    </>
  );
}
