// Foundry saves a character's numbers before its active effects, such as a fighting style's +1 to AC.
import { isGroup } from "../../engine/schema/shapes";
import { at, groupsIn, numberIn, positiveIn, textIn, type JsonObject } from "../loose";
import type { Entity } from "./actor";

/** The old format's number for an item that needs attunement and hasn't had it. */
const UNATTUNED = 1;

/** Worn, if it can be, and attuned, if it must be. */
export const isInUse = ({ system }: Entity): boolean =>
  system.equipped !== false &&
  system.attunement !== UNATTUNED &&
  !(system.attunement === "required" && !system.attuned);

interface Change {
  source: string;
  key: string;
  mode: unknown;
  value: string;
}

const MODES: [names: unknown[], apply: (base: number, value: number) => number][] = [
  [[1, "multiply"], (base, value) => base * value],
  [[2, "add"], (base, value) => base + value],
  [[3, "downgrade"], Math.min],
  [[4, "upgrade"], Math.max],
  [[5, "override"], (_, value) => value],
];

const nameOf = (effect: JsonObject) => textIn(effect.name ?? effect.label) || "An effect";

const isPassing = ({ duration }: JsonObject) =>
  isGroup(duration) &&
  positiveIn(duration.seconds, duration.rounds, duration.turns, duration.value) !== undefined;

function effectsOn({ effects, items }: Entity): JsonObject[] {
  const itemOf = ({ origin }: JsonObject) =>
    items.find(({ id }) => id && textIn(origin).endsWith(`Item.${id}`));
  // Before version 3 an item's effects were copied to its owner, and must not count twice.
  const copied = new Set(effects.map(itemOf));
  const own = effects.filter((effect) => {
    const item = itemOf(effect);
    return !item || isInUse(item);
  });
  const lent = items
    .filter((item) => isInUse(item) && !copied.has(item) && item.type !== "spell")
    .flatMap((item) =>
      item.effects
        .filter(({ transfer }) => transfer)
        .map((effect): JsonObject => ({ ...effect, name: item.name })),
    );
  return [...own, ...lent].filter(({ disabled }) => !disabled);
}

/** A character's lasting effects, which remembers the ones that were counted. */
export class Effects {
  private readonly all: Change[];
  private readonly lasting: Change[];
  private readonly counted = new Set<Change>();

  constructor(private readonly actor: Entity) {
    const effects = effectsOn(actor).map((effect) => ({
      lasts: !isPassing(effect),
      changes: groupsIn(effect.changes ?? at(effect, "system.changes")).map(({ key, mode, type, value }) => ({
        source: nameOf(effect),
        key: textIn(key).replace(/^(data|system)\./, ""),
        mode: mode ?? type,
        value: textIn(value),
      })),
    }));
    this.all = effects.flatMap(({ changes }) => changes);
    this.lasting = effects.flatMap(({ lasts, changes }) => (lasts ? changes : []));
  }

  /** The number at a path of the sheet, once the effects that are plain numbers have changed it. */
  number(path: string, otherwise = 0): number {
    let total = numberIn(at(this.actor.system, path)) ?? otherwise;
    for (const change of this.lasting.filter(({ key }) => key === path)) {
      const value = numberIn(change.value);
      const apply = MODES.find(([names]) => names.includes(change.mode))?.[1];
      if (value === undefined || !apply) continue;
      total = apply(total, value);
      this.counted.add(change);
    }
    return total;
  }

  word(path: string): string {
    const change = this.lasting.filter(({ key }) => key === path).at(-1);
    if (change) this.counted.add(change);
    return change?.value ?? textIn(at(this.actor.system, path));
  }

  get used(): string[] {
    return [...this.counted].map(({ source }) => source);
  }

  get unused(): string[] {
    const used = new Set(this.used);
    return this.all
      .filter((change) => !this.counted.has(change))
      .map(({ source }) => (used.has(source) ? `the rest of ${source}` : source));
  }
}
