import type { z } from "zod";
import {
  attempt,
  entriesOf,
  FIGURE_NAMES,
  fitted,
  formulaText,
  isOfGuns,
  LIMITS,
  Refusal,
  refuse,
  SCALES,
  VESSELS,
  type Change,
  type Design,
  type Figure,
  type Fitting,
  type Upgrade,
} from "..";
import { BOUNDS, LENGTHS } from "./bounds";
import { expectedNumber, shown } from "./problems";
import { completedGuns, GUNS } from "./battery";
import { id } from "./ids";
import { aMatch, aText, aWhole, either } from "./outline";
import { parse, report } from "./parse";
import { each, fields, list } from "./shapes";
import { name, reading, readText, readWhole, whole, word } from "./values";

export const UPGRADE_FORMAT = "weathergage/upgrade@1";

const AN_AMOUNT = either(aWhole(BOUNDS.change), aMatch(String.raw`^[+-]?\d+%$`));

const amount = reading<Omit<Change, "figure">, number | string>(AN_AMOUNT, (value) => {
  const [, share] = typeof value === "string" ? (/^([^%]*)%\s*$/.exec(value) ?? []) : [];
  const by = attempt(() => readWhole(share ?? value, share === undefined ? BOUNDS.change : BOUNDS.percent));
  if (by instanceof Refusal)
    refuse(expectedNumber("a whole number such as +2, or a share from -100% to +1000%", value));
  return { by, percent: share !== undefined };
});

const UPGRADE = {
  format: word([UPGRADE_FORMAT]).optional(),
  name,
  description: reading(aText(LENGTHS.description), (value) => readText(value, LENGTHS.description)).default(
    "",
  ),
  cost: whole(BOUNDS.amount).default(0),
  scale: word(SCALES).default("ship"),
  fits: list(word(VESSELS), VESSELS.length, "kinds").default([...VESSELS]),
  minClass: whole(BOUNDS.class).default(0),
  changes: fields(each(FIGURE_NAMES, amount.optional())).prefault({}),
  batteries: list(fields(GUNS), LIMITS.batteries, "batteries").default([]),
};

function completed(given: z.output<z.ZodObject<typeof UPGRADE>>, ctx: z.RefinementCtx): Upgrade {
  const { name, description, cost, scale, minClass } = given;
  const changes = FIGURE_NAMES.flatMap((figure) => {
    const change = given.changes[figure];
    if (change?.percent && isOfGuns(figure))
      report(ctx, "Guns differ, so give a number such as +2 and not a share.", ["changes", figure]);
    return change?.by ? [{ figure, ...change }] : [];
  });
  const fits = VESSELS.filter((kind) => given.fits.includes(kind));
  if (fits.length === 0) report(ctx, "It has to fit at least one kind of vessel.", ["fits"]);
  const batteries = given.batteries.map((guns) => completedGuns(guns, { kind: "ship", scale }));
  return { name, description, cost, scale, fits, minClass, changes, batteries };
}

export const upgrade = fields(UPGRADE).transform(completed);

export type UpgradeInput = z.input<typeof upgrade>;

/** Reads an upgrade that is already parsed. Throws `BadInput`. */
export const upgradeFrom = (input: UpgradeInput): Upgrade => parse(upgrade, input);

/** An upgrade in a design. With `made`, her numbers include it already. */
export const upgradeAboard = fields({
  ...UPGRADE,
  made: fields(each(FIGURE_NAMES, whole(BOUNDS.made).optional())).optional(),
  mounted: list(id, LIMITS.batteries, "batteries").default([]),
}).transform(({ made, mounted, ...given }, ctx): Upgrade | Fitting => ({
  ...completed(given, ctx),
  ...(made && { made: Object.fromEntries(entriesOf(made)), mounted }),
}));

const isFitting = (entry: Upgrade): entry is Fitting => "made" in entry;

/** Fits those that her numbers don't include yet, and reports any that can't be. */
export function withUpgrades(written: Design, upgrades: Upgrade[], ctx: z.RefinementCtx): Design {
  const aboard = upgrades.filter(isFitting);
  return upgrades.reduce(
    (design: Design, entry, index) => {
      const result = isFitting(entry) ? design : attempt(() => fitted(design, entry));
      if (!(result instanceof Refusal)) return result;
      report(ctx, `${shown(entry.name)} does not fit. ${result.message}`, ["upgrades", index]);
      return design;
    },
    aboard.length > 0 ? { ...written, upgrades: aboard } : written,
  );
}

const amountText = ({ by, percent }: Change) => (percent ? `${by > 0 ? "+" : ""}${by}%` : by);

/** Keeps a fitting's `made` and `mounted`. */
export const upgradeFields = <Entry extends Upgrade>({ changes, batteries, ...rest }: Entry) => ({
  ...rest,
  changes: Object.fromEntries(changes.map((change) => [change.figure, amountText(change)])) as Partial<
    Record<Figure, number | string>
  >,
  batteries: batteries.map((battery) => ({ ...battery, damage: formulaText(battery.damage) })),
});

export const upgradeForm = (entry: Upgrade): UpgradeInput => ({
  format: UPGRADE_FORMAT,
  ...upgradeFields(entry),
});
