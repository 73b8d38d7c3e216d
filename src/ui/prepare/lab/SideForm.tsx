import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Flag } from "../../../board/Flag";
import { ShipPortrait } from "../../../board/ShipPortrait";
import type { Bot } from "../../../formats";
import { kindsIn, areAlike } from "../../../lab";
import { BotPicks } from "../../fields/BotPicks";
import { numberIn, RATING_OPTIONS } from "../../fields/choices";
import { OptionalPick } from "../../fields/controls";
import { Button } from "../../kit/Button";
import { Input } from "../../kit/fields";
import { useDesigns } from "../../fields/designs";
import { DesignPick, ShipRow } from "../../fields/ship";
import type { LabPlan, SidePlan, Squadron } from "./plan";

const OWN = "Each ship’s own";

interface SquadronProps {
  squadron: Squadron;
  flag: number;
  onChange: (...squadrons: Squadron[]) => void;
}

function SquadronRow({ squadron, flag, onChange }: SquadronProps) {
  const { designs } = useDesigns();
  const { design, ships } = squadron;
  // It has none if it was sent here unsaved, or has been changed since.
  const designId = designs.find((other) => other.design === design)?.id;
  return (
    <li className="row lab-ship">
      <ShipPortrait look={design.look} flag={flag} />
      <ShipRow name={design.name} onRemove={() => onChange()}>
        <DesignPick
          value={designId}
          unlisted={`${design.name} (on trial)`}
          onPick={(_, picked) => onChange({ ships, design: picked })}
        />
        <Input
          label="Ships"
          narrow
          type="number"
          min={1}
          value={Number.isNaN(ships) ? "" : ships}
          onChange={({ target }) => onChange({ design, ships: numberIn(target.value) })}
        />
      </ShipRow>
    </li>
  );
}

function AsWritten({ record, ours }: { record: NonNullable<LabPlan["record"]>; ours: boolean }) {
  const ships = record.scenario.ships.filter(({ side }) => (side === record.seating.party) === ours);
  return (
    <ul>
      {kindsIn(ships).map((kind) => (
        <li key={kind.id} className="row lab-ship">
          <ShipPortrait look={kind.design.look} flag={ours ? 0 : 1} />
          <p className="grow">
            <b>{ships.flatMap((ship) => (areAlike(ship, kind) ? ship.name : [])).join(", ")}</b>
            <small className="soft">{kind.design.name}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}

/** What is unsaid has no key, so that it overrides nothing. */
const said = ({ level, style }: Partial<Bot>): Partial<Bot> => ({
  ...(level && { level }),
  ...(style && { style }),
});

interface SideProps {
  plan: LabPlan;
  which: "ours" | "theirs";
  onChange: (changes: Partial<LabPlan>) => void;
  children?: ReactNode;
}

export function SideForm({ plan, which, onChange, children }: SideProps) {
  const { designs } = useDesigns();
  const { squadrons, rating, bot } = plan[which];
  const [flag, title] = which === "ours" ? [0, "The party’s side"] : [1, "The enemy"];
  const change = (changes: Partial<SidePlan>) => onChange({ [which]: { ...plan[which], ...changes } });
  const another = designs.filter(({ id }) => id === "brig").map(({ design }) => ({ design, ships: 1 }));
  return (
    <fieldset className="paper stack lab-tool" aria-label={title}>
      <h2 className="title row">
        <Flag flag={flag} /> {title}
      </h2>
      {plan.record ? (
        <AsWritten record={plan.record} ours={which === "ours"} />
      ) : (
        <>
          <ul>
            {squadrons.map((squadron, index) => (
              <SquadronRow
                key={index}
                squadron={squadron}
                flag={flag}
                onChange={(...changed) => change({ squadrons: squadrons.toSpliced(index, 1, ...changed) })}
              />
            ))}
          </ul>
          <Button icon={Plus} onClick={() => change({ squadrons: [...squadrons, ...another] })}>
            Add a design
          </Button>
        </>
      )}
      <OptionalPick
        label="Crews"
        none={OWN}
        options={RATING_OPTIONS}
        value={rating ?? undefined}
        onPick={(picked) => change({ rating: picked ?? null })}
      />
      <BotPicks
        label="Bots"
        none={plan.record ? OWN : undefined}
        bot={bot}
        onChange={(changes) => change({ bot: said({ ...bot, ...changes }) })}
      />
      {children}
    </fieldset>
  );
}
