// A battle that is ready to play, with the fleet in it.
import { beginBattle, type Entrant } from "../../../engine";
import { deploy, type Campaign, type Deployment } from "../../../campaign";
import { LENGTHS, type BattleRecord } from "../../../formats";

export const placesIn = ({ scenario, seating }: BattleRecord): Entrant[] =>
  scenario.ships.filter(({ side, arrives }) => side === seating.party && arrives === undefined);

/** The ships that the players would have sailed, as opposed to their allies and charges. */
export function partysShips(record: BattleRecord): string[] {
  const places = placesIn(record);
  const isPlayed = ({ id, characters }: Entrant) =>
    !!characters?.length ||
    !record.seating.controls.some(({ ship, control }) => ship === id && control === "automatic");
  const played = places.filter(isPlayed);
  return (played.length > 0 ? played : places.slice(0, 1)).map(({ id }) => id);
}

/** So that a briefing speaks of the ship that is really there. */
function renaming(from = "", to = from): (text: string) => string {
  const escaped = from.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const mention = new RegExp(`(?<!\\p{L})${escaped}(?!\\p{L})`, "gu");
  return (text) => text.replace(mention, () => to);
}

/** Throws a `Refusal` if the fleet can't be put there. */
export function sortieOf(campaign: Campaign, base: BattleRecord, deployment: Deployment) {
  const { scenario: deployed, side: was, roster } = deploy(campaign, base.scenario, deployment);
  const nameIn = (ships: Entrant[]) => ships.find(({ id }) => id === roster[0]?.as)?.name;
  const renamed = renaming(nameIn(base.scenario.ships), nameIn(deployed.ships));
  const named = renamed(was).slice(0, LENGTHS.name);
  const side = deployed.ships.some((ship) => ship.side === named) ? was : named;
  const sided = <Part extends { side: string }>(part: Part) => (part.side === was ? { ...part, side } : part);
  const scenario = {
    ...deployed,
    ships: deployed.ships.map(sided),
    objectives: deployed.objectives?.map(sided),
  };
  const others = <Entry extends { ship: string }>(entries: Entry[]) =>
    entries.filter(({ ship }) => !deployment.replacing.includes(ship));
  const { seating, pictures } = base;
  const record: BattleRecord = {
    ...base,
    briefing: renamed(base.briefing),
    notes: renamed(base.notes),
    scenario,
    state: beginBattle(scenario),
    seating: {
      ...seating,
      party: side,
      controls: others(seating.controls),
      realDice: others(seating.realDice),
    },
    pictures: { ...pictures, tokens: others(pictures.tokens) },
  };
  return { record, side, ships: roster };
}
