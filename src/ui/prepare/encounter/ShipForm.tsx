import { ArrowLeft, Image, RotateCcw, RotateCw, Trash2, X } from "lucide-react";
import { upperFirst } from "../../../common/words";
import { levelName, levelsOf, type Entrant } from "../../../engine";
import { LENGTHS } from "../../../formats";
import { BotPicks } from "../../fields/BotPicks";
import { CONTROL_OPTIONS, FACING_OPTIONS, numberIn, RATING_OPTIONS } from "../../fields/choices";
import { Button, IconButton } from "../../kit/Button";
import { Check, Entry, Pick, type Options } from "../../kit/fields";
import { FileButton } from "../../kit/FileButton";
import { designOptions, useDesigns } from "../../fields/designs";
import { Aboard } from "./Aboard";
import { edit, select, useEncounter } from "./desk";
import { tidied } from "./edits";
import { NumberEntry, SidePick } from "./fields";
import { commandOf, redesigned, shipRemoved, shipTurned, withCommand, withShip, withToken } from "./fleet";
import { tokenFrom } from "./images";

const change = ({ id }: Entrant, changes: Partial<Entrant>) =>
  edit((encounter) => withShip(encounter, id, changes));

const HER_OWN = "";

/** An encounter has its own copy of each design, which the library's may no longer match. */
function DesignPick({ ship }: { ship: Entrant }) {
  const { designs } = useDesigns();
  const hers = JSON.stringify(ship.design);
  const same = designs.find(({ design }) => JSON.stringify(design) === hers);
  const redesign = (id: string) => {
    const design = designs.find((other) => other.id === id)?.design;
    if (design) edit((encounter) => redesigned(encounter, ship, design));
  };
  const own: Options = same ? [] : [[HER_OWN, `${ship.design.name} (as placed)`]];
  return (
    <Pick
      label="Design"
      options={[...own, ...designOptions(designs)]}
      value={same?.id ?? HER_OWN}
      onPick={redesign}
    />
  );
}

function Position({ ship }: { ship: Entrant }) {
  const [q, r] = ship.at;
  const [lowest, highest] = levelsOf(ship.design);
  const levels = Array.from({ length: highest - lowest + 1 }, (_, index) => highest - index);
  const turn = (faces: number) => edit((encounter) => shipTurned(encounter, ship, faces));
  return (
    <>
      <div className="row fields">
        <NumberEntry
          narrow
          label="Column"
          value={q}
          onEnter={(column) => change(ship, { at: [column, r] })}
        />
        <NumberEntry narrow label="Row" value={r} onEnter={(row) => change(ship, { at: [q, row] })} />
        <Pick
          label="Facing"
          options={FACING_OPTIONS}
          value={ship.facing}
          onPick={(facing) => change(ship, { facing })}
        />
        <IconButton label="Turn to port" icon={RotateCcw} data-repeats onClick={() => turn(-1)} />
        <IconButton label="Turn to starboard" icon={RotateCw} data-repeats onClick={() => turn(1)} />
      </div>
      <div className="row fields">
        {levels.length > 1 && (
          <Pick
            label="Level"
            options={levels.map((level) => [String(level), upperFirst(levelName(level))])}
            value={String(ship.level)}
            onPick={(level) => change(ship, { level: Number(level) })}
          />
        )}
        <Entry
          label="Arrives in round"
          type="number"
          placeholder="At the start"
          value={ship.arrives ?? ""}
          onEnter={(text) => change(ship, { arrives: text === "" ? undefined : numberIn(text) })}
        />
        <div className="grow">
          <Check
            label="Hidden"
            checked={ship.hidden}
            onChange={({ target }) => change(ship, { hidden: target.checked })}
          />
        </div>
      </div>
    </>
  );
}

function Command({ ship }: { ship: Entrant }) {
  const command = commandOf(useEncounter(), ship.id);
  const assign = (changes: Partial<typeof command>) =>
    edit((each) => withCommand(each, { ...command, ...changes }));
  return (
    <>
      <Pick
        label="Command"
        options={CONTROL_OPTIONS}
        value={command.control}
        onPick={(control) => assign({ control })}
      />
      <BotPicks bot={command} onChange={assign} />
    </>
  );
}

function Token({ ship: { id } }: { ship: Entrant }) {
  const image = useEncounter().pictures.tokens.find(({ ship }) => ship === id)?.image;
  const set = (token: string | null) => {
    edit((encounter) => withToken(encounter, id, token));
  };
  return (
    <div className="row">
      <FileButton icon={Image} wants="A picture for her token" onFile={(file) => tokenFrom(file).then(set)}>
        {image ? "Change her token" : "Give her a token"}
      </FileButton>
      {image ? (
        <>
          <img className="editor-token" src={image} alt="Her token" />
          <IconButton label="Remove her token" icon={X} className="quiet" onClick={() => set(null)} />
        </>
      ) : (
        <p className="soft small">PNG, JPEG or WebP, bow up</p>
      )}
    </div>
  );
}

export function ShipForm({ ship }: { ship: Entrant }) {
  const { id, name, side, design, state } = ship;
  return (
    <>
      <div className="row">
        <Button icon={ArrowLeft} className="quiet" onClick={() => select(null)}>
          All ships
        </Button>
        <Button
          icon={Trash2}
          className="quiet push"
          onClick={() => edit((encounter) => shipRemoved(encounter, id))}
        >
          Remove her
        </Button>
      </div>
      <div className="row">
        <Entry
          label="Name"
          maxLength={LENGTHS.name}
          value={name}
          onEnter={(name) => change(ship, { name })}
        />
        <SidePick
          label="Side"
          value={side}
          onPick={(side) => edit((each) => tidied(withShip(each, id, { side })))}
        />
      </div>
      <div className="row">
        <DesignPick ship={ship} />
        {design.kind !== "creature" && (
          <Pick
            label="Crew"
            options={RATING_OPTIONS}
            value={ship.rating ?? design.crew.rating}
            onPick={(rating) => change(ship, { rating })}
          />
        )}
        <NumberEntry
          narrow
          label="Hull"
          value={state?.hull ?? design.hull}
          onEnter={(hull) => change(ship, { state: { ...state, hull } })}
        />
      </div>
      <Command ship={ship} />
      <h2 className="eyebrow">On the board</h2>
      <Position ship={ship} />
      <Token ship={ship} />
      {design.kind !== "creature" && <Aboard ship={ship} />}
    </>
  );
}
