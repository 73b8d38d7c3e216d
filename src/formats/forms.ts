// The engine's values as a file spells them.
import {
  formulaText,
  type CharacterSheet,
  type Command,
  type Design,
  type Improvisation,
  type Reroll,
  type ShipSetup,
} from "../engine";
import { botOf, type BattleRecord, type Seating } from "./record";
import { BATTLE_FORMAT, type BattleInput, type ShipInput } from "./schema/battle";
import { sheet } from "../engine/schema/character";
import type { CommandInput } from "../engine/schema/command";
import { DESIGN_FORMAT, type DesignInput } from "../engine/schema/design";
import { only } from "../engine/schema/readers";
import { upgradeFields } from "../engine/schema/upgrade";

export const designForm = ({ upgrades, ...design }: Design): DesignInput => ({
  format: DESIGN_FORMAT,
  ...design,
  batteries: design.batteries.map((battery) => ({ ...battery, damage: formulaText(battery.damage) })),
  ...(upgrades && { upgrades: upgrades.map(upgradeFields) }),
});

const improvisationForm = ({ damage, healing, ...rest }: Improvisation) => ({
  ...rest,
  ...(damage && { damage: { ...damage, dice: formulaText(damage.dice) } }),
  ...(healing && { healing: { ...healing, dice: formulaText(healing.dice) } }),
});

/** A character in play is a sheet with more on it, which is left out. */
export const characterForm = (character: CharacterSheet) => ({
  ...only(sheet, { ...character, expertise: character.expertise ?? [] }),
  actions: character.actions.map(improvisationForm),
});

const setupForm = ({ characters = [], ...setup }: ShipSetup) => ({
  ...setup,
  design: designForm(setup.design),
  characters: characters.map(characterForm),
});

export function commandForm(command: Command | Reroll): CommandInput {
  if (command.type === "improvise") return { ...command, action: improvisationForm(command.action) };
  if (command.type === "addShip") return { ...command, setup: setupForm(command.setup) };
  if (command.type === "setCharacter") return { ...command, character: characterForm(command.character) };
  return command;
}

function shipForm(setup: ShipSetup, { controls, realDice }: Seating): ShipInput {
  const rolls = (character?: string) =>
    realDice.some((roller) => roller.ship === setup.id && roller.character === character);
  const form = setupForm(setup);
  const { level, style } = botOf({ controls }, setup.id);
  return {
    ...form,
    characters: form.characters.map((character) => ({ ...character, realDice: rolls(character.id) })),
    control: controls.find(({ ship }) => ship === setup.id)?.control ?? "manual",
    bot: level,
    style,
    realDice: rolls(),
  };
}

/** A battle with every design and option written out, and without `saved`. */
export function battleForm(record: BattleRecord): BattleInput {
  const { name, briefing, notes, scenario, seating, pictures, steps } = record;
  const { seed, rules, wind, weather, terrain, ships, objectives, windShifts } = scenario;
  // The party may have gone over to a side that joined later, which only `saved` can say.
  const party = ships.some(({ side }) => side === seating.party) ? seating.party : undefined;
  return {
    format: BATTLE_FORMAT,
    name: name.trim() || undefined,
    briefing,
    notes,
    seed,
    rules,
    wind,
    weather,
    terrain,
    objectives,
    windShifts,
    backdrop: pictures.backdrop ?? undefined,
    party,
    ships: ships.map((setup) => ({
      ...shipForm(setup, seating),
      token: pictures.tokens.find(({ ship }) => ship === setup.id)?.image,
    })),
    commands: steps.map(({ command }) => commandForm(command)),
  };
}
