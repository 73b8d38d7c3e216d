import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Flag } from "../../../board/Flag";
import { ShipPortrait } from "../../../board/ShipPortrait";
import { LEVELS, STYLES } from "../../../bots";
import type { CrewRating } from "../../../engine";
import { BOT_LEVELS, BOT_STYLES, USUAL_BOT, type Bot } from "../../../formats";
import { kindsIn, areAlike } from "../../../lab";
import { numberIn, RATING_OPTIONS } from "../../fields/choices";
import { Button, IconButton } from "../../kit/Button";
import { Input, Pick } from "../../kit/fields";
import { designOptions, useDesigns } from "../../fields/designs";
import type { LabPlan, SidePlan, Squadron } from "./plan";

/** A design that was sent here unsaved, or has been changed since. */
const ON_TRIAL = "on-trial";

interface SquadronProps {
  squadron: Squadron;
  flag: number;
  onChange: (...squadrons: Squadron[]) => void;
}

function SquadronRow({ squadron, flag, onChange }: SquadronProps) {
  const { designs } = useDesigns();
  const { design, ships } = squadron;
  const designId = designs.find((other) => other.design === design)?.id;
  return (
    <li className="row lab-ship">
      <ShipPortrait look={design.look} flag={flag} />
      <div className="row fields grow">
        <Pick
          label="Design"
          options={[
            ...(designId ? [] : [[ON_TRIAL, `${design.name} (on trial)`] as const]),
            ...designOptions(designs),
          ]}
          value={designId ?? ON_TRIAL}
          onPick={(picked) =>
            onChange({ ships, design: designs.find(({ id }) => id === picked)?.design ?? design })
          }
        />
        <Input
          label="Ships"
          narrow
          type="number"
          min={1}
          value={Number.isNaN(ships) ? "" : ships}
          onChange={({ target }) => onChange({ design, ships: numberIn(target.value) })}
        />
        <IconButton label={`Remove ${design.name}`} icon={X} className="quiet" onClick={() => onChange()} />
      </div>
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

const OWN = "own";

/** A scenario's ships may each have a bot of their own. */
function BotFields({
  bot,
  scripted,
  onChange,
}: {
  bot: Partial<Bot>;
  scripted: boolean;
  onChange: (bot: Partial<Bot>) => void;
}) {
  const own = scripted ? [[OWN, "Each ship’s own"] as const] : [];
  const { level, style } = { ...(!scripted && USUAL_BOT), ...bot };
  const set = (level?: Bot["level"], style?: Bot["style"]) =>
    onChange({ ...(level && { level }), ...(style && { style }) });
  return (
    <>
      <div className="row fields">
        <Pick
          label="Bots"
          options={[...own, ...BOT_LEVELS.map((each) => [each, LEVELS[each].name] as const)]}
          value={level ?? OWN}
          onPick={(picked) => set(picked === OWN ? undefined : picked, bot.style)}
        />
        <Pick
          label="Style"
          options={[...own, ...BOT_STYLES.map((each) => [each, STYLES[each].name] as const)]}
          value={style ?? OWN}
          disabled={level === "random"}
          onPick={(picked) => set(bot.level, picked === OWN ? undefined : picked)}
        />
      </div>
      <p className="soft small">
        {level && LEVELS[level].sentence} {style && level !== "random" && STYLES[style].sentence}
      </p>
    </>
  );
}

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
      <Pick<CrewRating | "own">
        label="Crews"
        options={[["own", "Each ship’s own"], ...RATING_OPTIONS]}
        value={rating ?? "own"}
        onPick={(picked) => change({ rating: picked === "own" ? null : picked })}
      />
      <BotFields bot={bot} scripted={!!plan.record} onChange={(changed) => change({ bot: changed })} />
      {children}
    </fieldset>
  );
}
