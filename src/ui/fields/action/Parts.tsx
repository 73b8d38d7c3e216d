import { toggled } from "../../../common/lists";
import { PRESETS, type Rules } from "../../../engine";
import { Toggle } from "../../kit/fields";
import { PARTS, type ActionDraft, type ActionPart } from "./draft";
import { PART_FIELDS } from "./PartFields";

interface PartsProps {
  draft: ActionDraft;
  /** Outside a battle, every house rule may yet be in play. */
  rules?: Pick<Rules, "fire" | "flooding" | "crews">;
  onChange: (changes: Partial<ActionDraft>) => void;
}

/** What an improvisation does: a switch for each part, and the fields of those that are on. */
export function Parts({ draft, rules = PRESETS.full, onChange }: PartsProps) {
  const has = (part: ActionPart) => draft.parts.includes(part);
  const isOnOffer = (part: ActionPart) =>
    has(part) || (part === "douse" ? rules.fire : part !== "drain" || rules.flooding);
  return (
    <>
      <div className="row wrap tags" role="group" aria-label="What it does">
        {(Object.keys(PARTS) as ActionPart[]).filter(isOnOffer).map((part) => (
          <Toggle key={part} on={has(part)} onToggle={() => onChange({ parts: toggled(draft.parts, part) })}>
            {PARTS[part]}
          </Toggle>
        ))}
      </div>
      {Object.entries(PART_FIELDS).map(
        ([part, Fields]) =>
          has(part as ActionPart) && (
            <Fields key={part} draft={draft} onChange={onChange} crews={rules.crews} />
          ),
      )}
    </>
  );
}
