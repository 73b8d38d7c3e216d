import { levelName, type Breeze, type Effect, type Modified, type Modifier } from "../../engine";

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export const hexes = (amount: number): string => count(amount, "hex", "hexes");

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const lowerFirst = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** "The pirates" loses its capital in the middle of a sentence. */
export const midSentence = (name: string): string => name.replace(/^The /, "the ");

export const upperFirst = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const MODIFIED_NAMES: Record<Modified, string> = {
  d20: "d20 rolls",
  attack: "attack rolls",
  check: "checks",
  save: "saves",
  damage: "damage",
  ac: "AC",
  speed: "speed",
};

/** Such as "+2 and advantage on attack rolls". */
export function modifierText({ on, bonus, edge }: Omit<Modifier, "name">): string {
  const parts = [...(bonus ? [signed(bonus)] : []), ...(edge ? [edge] : [])];
  return `${parts.join(" and ")} ${edge ? "on" : "to"} ${MODIFIED_NAMES[on]}`;
}

export function effectText(effect: Effect): string {
  const { until } = effect;
  if (until === "used") return `${modifierText(effect)}, for the next one only`;
  if (until === "moved") return `${modifierText(effect)}, for her next move`;
  const ends = {
    helmPhase: `round ${until.round} begins`,
    actionPhase: `the action phase of round ${until.round}`,
    actionTurn: `the same turn in round ${until.round}`,
    roundEnd: `round ${until.round} ends`,
  };
  return `${modifierText(effect)}, until ${ends[until.at]}`;
}

const LIST = new Intl.ListFormat("en-GB");

export const listOf = (names: readonly string[]): string => LIST.format(names);

export function windText({ from, strength }: Breeze, level?: number): string {
  const wind = level ? `The wind at ${levelName(level)}` : "The wind";
  if (strength === "calm") return `${wind} dies away`;
  return `${wind} now blows from the ${from}${{ light: ", lightly", moderate: "", strong: ", strongly", gale: ", a gale" }[strength]}`;
}

export const THE_GM = "the GM";
