import { useCallback, useEffect, useMemo, useState } from "react";
import { Flag } from "../../board/Flag";
import {
  attempt,
  distance,
  isAfloat,
  Refusal,
  type Command,
  type Improvisation,
  type ImprovisedTarget,
} from "../../engine";
import { ask, inBackground, showReach } from "../../store";
import { modifierText, type Draft as Preview, type ShipView, type View } from "../../table";
import { testText } from "../actions/OfferButton";
import { closePane } from "../battle/panes";
import { flagOf, shipIn, useConnection, useLive, useView } from "../battle/shown";
import { Button, once } from "../kit/Button";
import { Check, Input, Pick, Problem, Toggle } from "../kit/fields";
import { Sheet } from "../kit/panes";
import { useAnswer } from "../kit/useAnswer";
import { percent, roughly } from "../odds";
import { RuleLink } from "../reference/RuleLink";
import { actionOf, draftOf, PARTS, type Draft, type Part } from "./draft";
import { PART_FIELDS } from "./PartFields";

/** A ship, or a character aboard her. */
interface Party {
  key: string;
  name: string;
  ship: ShipView;
  target: ImprovisedTarget;
}

const keyOf = (ship?: string, character?: string) =>
  ship === undefined ? "" : JSON.stringify([ship, character]);

function everyoneIn({ ships }: View): Party[] {
  const party = (ship: ShipView, name: string, character?: string): Party => ({
    key: keyOf(ship.id, character),
    ...{ name, ship },
    target: { ship: ship.id, ...(character && { character }) },
  });
  return [
    ...ships.filter(isAfloat).map((ship) => party(ship, ship.name)),
    ...ships.flatMap(
      (ship) => ship.details?.characters.map(({ sheet }) => party(ship, sheet.name, sheet.id)) ?? [],
    ),
  ];
}

function Outlook({
  preview,
  action,
  targets,
  from,
}: {
  preview: Preview;
  action: Improvisation;
  targets: Party[];
  from?: ShipView;
}) {
  const { feetPerHex } = useView().rules;
  if (preview.status === "refused") return <Problem>{preview.reason}</Problem>;
  const { roll, damage, healing, push, turn, modifier, reach } = action;
  return (
    <ul className="small" aria-label="Preview">
      {preview.chance !== undefined && (
        <li>
          <b>{percent(preview.chance)}</b> {testText(preview.test)}
        </li>
      )}
      {targets.map(({ key, name, ship }, index) => {
        const odds = preview.targets?.[index];
        const feet = from ? distance(from.at, ship.at) * feetPerHex : 0;
        const effects = [
          roll?.kind === "save" && `${percent(odds?.chance ?? 0)} to fail the save`,
          damage && `${roughly(odds?.damage ?? 0)} damage`,
          healing && `${roughly(odds?.healing ?? 0)} restored`,
          push && `pushed ${push.hexes}`,
          turn && "turned",
          modifier && modifierText(modifier),
        ];
        return (
          <li key={key}>
            <b>{name}:</b> {effects.filter(Boolean).join(", ")}
            {reach !== undefined && feet > reach && <b className="warn"> Out of reach, at {feet} ft.</b>}
          </li>
        );
      })}
    </ul>
  );
}

export function Improvise({
  ship,
  by,
  action: saved,
}: {
  ship?: string;
  by?: string;
  action?: Improvisation;
}) {
  const view = useView();
  const live = useLive();
  const { preview } = useConnection();
  const [draft, setDraft] = useState(() => draftOf(saved));
  const [actorKey, setActorKey] = useState(keyOf(ship ?? view.acting ?? undefined, by));
  const [targetKeys, setTargetKeys] = useState<string[]>([]);
  const [save, setSave] = useState(false);
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });

  const everyone = useMemo(() => everyoneIn(view), [view]);
  const actor = everyone.find(({ key }) => key === actorKey);
  const targets = useMemo(
    () => everyone.filter(({ key }) => targetKeys.includes(key)),
    [everyone, targetKeys],
  );
  const action = useMemo(() => attempt(() => actionOf(draft)), [draft]);
  const command = useMemo((): Command | undefined => {
    if (action instanceof Refusal) return undefined;
    const character = actor?.target.character;
    return {
      type: "improvise",
      ...(actor && { ship: actor.ship.id }),
      ...(character && { by: character, save }),
      action,
      targets: targets.map(({ target }) => target),
    };
  }, [action, actor, targets, save]);
  const outlook = useAnswer(useCallback(() => command && preview(command), [command, preview]));

  const from = shipIn(view, actor?.ship.id);
  const feet = Number(draft.reach);
  useEffect(() => {
    showReach(from && feet > 0 ? { from: from.at, feet } : null);
    return () => showReach(null);
  }, [from, feet]);

  async function carryOut() {
    if (command && (await ask({ type: "command", command }))) closePane();
  }

  return (
    <Sheet title="Improvise" onClose={closePane} aside={<RuleLink topic="improvise" />}>
      <div className="pane-body stack">
        <div className="row">
          <Input
            label="What"
            placeholder="Fireball, a rogue wave…"
            value={draft.name}
            onChange={({ target }) => change({ name: target.value })}
          />
          <Pick
            label="Who"
            options={[
              ["", "Nobody: it just happens"],
              ...everyone.map(({ key, name }) => [key, name] as const),
            ]}
            value={actor?.key ?? ""}
            onPick={setActorKey}
          />
          <Input
            label="Reach, ft"
            narrow
            type="number"
            min={1}
            value={draft.reach}
            onChange={({ target }) => change({ reach: target.value })}
          />
        </div>
        <h3 className="eyebrow">Targets</h3>
        <div className="row wrap tags" role="group" aria-label="Targets">
          {everyone.map(({ key, name, ship: { side }, target }) => (
            <Toggle
              key={key}
              on={targetKeys.includes(key)}
              onToggle={(on) =>
                setTargetKeys(on ? [...targetKeys, key] : targetKeys.filter((other) => other !== key))
              }
            >
              {!target.character && <Flag flag={flagOf(view, side)} />} {name}
            </Toggle>
          ))}
        </div>
        <h3 className="eyebrow">What it does</h3>
        <div className="row wrap tags" role="group" aria-label="What it does">
          {(Object.keys(PARTS) as Part[]).map((part) => (
            <Toggle
              key={part}
              on={draft.parts.includes(part)}
              onToggle={(on) =>
                change({ parts: on ? [...draft.parts, part] : draft.parts.filter((other) => other !== part) })
              }
            >
              {PARTS[part]}
            </Toggle>
          ))}
        </div>
        {Object.entries(PART_FIELDS).map(
          ([part, Fields]) =>
            draft.parts.includes(part as Part) && <Fields key={part} draft={draft} onChange={change} />,
        )}
        {actor?.target.character && (
          <div className="row wrap">
            <Check
              label="Costs no action"
              checked={draft.free}
              onChange={({ target }) => change({ free: target.checked })}
            />
            <Check
              label={`Keep as ${actor.name}’s button`}
              checked={save}
              onChange={({ target }) => setSave(target.checked)}
            />
          </div>
        )}
      </div>
      <div className="pane-foot stack">
        {action instanceof Refusal ? (
          <Problem>{action.message}</Problem>
        ) : (
          outlook && <Outlook preview={outlook} {...{ action, targets, from }} />
        )}
        <Button
          className="brass"
          disabled={!live || !command || outlook?.status !== "possible"}
          onClick={once(() => inBackground(carryOut()))}
        >
          Do it
        </Button>
      </div>
    </Sheet>
  );
}
