// The quick battle form as it was left.
import { dropDraft, keepDraft, readDraft } from "../../../store";
import { CHANGED_PARTY, usualParty } from "../../fields/PartyPicker";
import { draftSchema, OPEN_WATER, withShips, type EncounterDraft } from "../shared/draft/draft";
import { builtTo, newShip } from "../shared/draft/ships";

const STORED = { name: "draft/quick-battle", schema: draftSchema };

export function firstDraft(): EncounterDraft {
  const ours = newShip([], 0);
  const ships = [ours, newShip([ours], 1)];
  return { ...OPEN_WATER, ships, flagship: ours.key, party: usualParty().value, islands: true };
}

export function storeDraft(draft: EncounterDraft): void {
  keepDraft(STORED, draft);
  if (draft.party === usualParty().value) dropDraft(CHANGED_PARTY);
  else keepDraft(CHANGED_PARTY, draft.party);
}

function lastDraft(): EncounterDraft | undefined {
  const left = readDraft(STORED);
  if (!left) return undefined;
  const ships = left.ships.map((each) => {
    const { design, designId } = builtTo(each.designId);
    return { ...each, design, designId };
  });
  return withShips({ ...left, ships, party: readDraft(CHANGED_PARTY) ?? usualParty().value }, ships);
}

/** A design that is `offered` becomes that of the first side's first ship. */
export function openingDraft(offered?: string): EncounterDraft {
  const draft = lastDraft() ?? firstDraft();
  if (offered === undefined) return draft;
  const ours = draft.ships.find(({ side }) => side === 0) ?? newShip(draft.ships, 0);
  const others = draft.ships.filter((other) => other !== ours);
  const flagship = draft.flagship ?? ours.key;
  return withShips({ ...draft, flagship }, [{ ...ours, ...builtTo(offered) }, ...others]);
}
