// A battle's packs and the built-in rules, put together once so that play only looks things up.
import { inOneShape, type ListedAction } from "../actions/spec";
import { Memo, perObject } from "../memo";
import {
  bearsOn,
  MODIFIED,
  modifiersOf,
  named,
  type Modified,
  type NamedModifier,
} from "../modifiers/modifier";
import type { Rules } from "../rules";
import { builtInPack } from "./builtIn";
import { wearTraits } from "./builtIn/wear";
import {
  idKey,
  type Critical,
  type Pack,
  type ShotKind,
  type StationKind,
  type Trait,
  type Trigger,
  type ZoneKind,
} from "./pack";

/** Entries by id. A later one takes the place of an earlier one with the same id, and keeps its spelling. */
export class Catalogue<Entry extends { id: string }> {
  readonly all: readonly Entry[];
  private readonly byId: ReadonlyMap<string, Entry>;
  private readonly byKey = new Map<string, Entry>();

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      const replaced = this.byKey.get(idKey(entry.id));
      this.byKey.set(idKey(entry.id), replaced ? { ...entry, id: replaced.id } : entry);
    }
    this.all = [...this.byKey.values()];
    this.byId = new Map(this.all.map((entry) => [entry.id, entry]));
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id) ?? this.byKey.get(idKey(id));
  }

  get ids(): string[] {
    return this.all.map(({ id }) => id);
  }
}

/** What the rules hold that bears on one roll or figure. */
export interface Influences {
  /** In force for every ship. */
  always: readonly NamedModifier[];
  /** By the id of each trait that has any. */
  ofTraits: ReadonlyMap<string, readonly NamedModifier[]>;
  /** Whether any wear has some, and any kind of shot. */
  byWear: boolean;
  byShot: boolean;
}

export interface CompiledRules {
  influences: Readonly<Record<Modified, Influences>>;
  traits: Catalogue<Trait>;
  stations: Catalogue<StationKind>;
  actions: Catalogue<ListedAction>;
  shot: Catalogue<ShotKind>;
  zones: Catalogue<ZoneKind>;
  triggers: Catalogue<Trigger>;
  criticals: readonly Critical[];
}

const bearing = (modifiers: readonly NamedModifier[], on: Modified) =>
  modifiers.filter((each) => bearsOn(each.on, on));

function byTrait(traits: readonly Trait[], on: Modified) {
  const entries = traits.map((trait) => [trait.id, bearing(modifiersOf(trait), on)] as const);
  return new Map(entries.filter(([, own]) => own.length > 0));
}

export function compile({
  packs,
  tables,
  seamanship,
}: Pick<Rules, "packs" | "tables" | "seamanship">): CompiledRules {
  const builtIn = builtInPack(tables);
  const all: Pack[] = [seamanship ? builtIn : { ...builtIn, modifiers: [] }, ...packs];
  const always = all.flatMap((pack) => named(pack.name, pack.modifiers));
  const traits = new Catalogue(all.flatMap((pack) => pack.traits));
  const wear = wearTraits(tables).flatMap(({ id }) => traits.find(id) ?? []);
  const shot = all.flatMap((pack) => pack.shot);
  const influencesOn = (on: Modified): Influences => {
    const bears = ({ modifiers }: Trait | ShotKind) => modifiers.some((each) => bearsOn(each.on, on));
    return {
      always: bearing(always, on),
      ofTraits: byTrait(traits.all, on),
      byWear: wear.some(bears),
      byShot: shot.some(bears),
    };
  };
  return {
    influences: Object.fromEntries(
      MODIFIED.map((on) => [on, influencesOn(on)]),
    ) as CompiledRules["influences"],
    traits,
    stations: new Catalogue(all.flatMap(({ stations }) => stations)),
    actions: new Catalogue(all.flatMap(({ actions }) => actions.map(inOneShape))),
    shot: new Catalogue(shot),
    zones: new Catalogue(all.flatMap(({ zones }) => zones)),
    triggers: new Catalogue(all.flatMap(({ triggers }) => triggers.map(inOneShape))),
    criticals: packs.find(({ criticals }) => criticals)?.criticals ?? builtIn.criticals,
  };
}

/** The lab's workers are sent a copy of the same rules with every batch. */
const byContents = new Memo<CompiledRules>(8);

/** Every roll asks this. */
export const compiled = perObject((rules: Rules) =>
  byContents.get(JSON.stringify(rules), () => compile(rules)),
);
