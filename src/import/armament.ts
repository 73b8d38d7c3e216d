import { hexes, signed } from "../common/words";
import { formulaText, LIMITS, RANGES, type Kind, type Mount } from "../engine";
import { intendedType } from "../engine/schema/damageTypes";
import type { DesignInput } from "../engine/schema/design";
import { about, type Notes } from "./notes";
import type { Weapon } from "./vessel";

/** Where a weapon's guns stand: on one mount, or shared between port and starboard. */
export type GunMounting = Mount | "sides";

type Guns = NonNullable<DesignInput["batteries"]>[number];

export const PLACINGS: Record<GunMounting, string> = {
  sides: "on both sides",
  port: "to port",
  starboard: "to starboard",
  bow: "in the bow",
  stern: "in the stern",
  turret: "in a turret",
  any: "bearing all round",
};

const NAMED: [words: RegExp, mount: Mount][] = [
  [/\b(port|portside|larboard)\b/i, "port"],
  [/\bstarboard\b/i, "starboard"],
  [/\b(stern|aft|rear)\b/i, "stern"],
  // A ship's bow, and not an archer's.
  [/^bow\b|\(bow\)|\b(prow|fore|forward|front|ram|beak|chasers?)\b/i, "bow"],
  [/\b(turret|swivel|pivot)\b/i, "turret"],
];

/** Anything that reaches no farther is used alongside, whatever its file calls it. */
const ALONGSIDE = 15;

const isMelee = ({ melee, feet }: Weapon) => melee || (feet !== undefined && feet <= ALONGSIDE);

/** Neither program says which side a weapon is on. */
export function likelyPlacing(weapon: Weapon, kind: Kind): GunMounting {
  if (kind === "creature") return "any";
  const named = NAMED.find(([words]) => words.test(`${weapon.name} (${weapon.aside ?? ""})`))?.[1];
  return named ?? (isMelee(weapon) ? "bow" : weapon.count > 1 ? "sides" : "turret");
}

/** These make a ballista's 120 ft and a mangonel's 200 ft what they are in the stock fleet. */
const bandOf = (feet: number) => (feet < 100 ? RANGES.short : feet < 200 ? RANGES.medium : RANGES.long);

function rangeOf(weapon: Weapon, feetAHex?: number): number {
  if (isMelee(weapon)) return 1;
  if (weapon.feet === undefined) return RANGES.medium;
  if (feetAHex === undefined) return bandOf(weapon.feet);
  return Math.min(LIMITS.range, Math.max(1, Math.floor(weapon.feet / feetAHex)));
}

function sharesOf(count: number, placing: GunMounting): [mount: Mount, guns: number][] {
  if (placing !== "sides") return [[placing, count]];
  const aSide = Math.floor(count / 2);
  const shares: [Mount, number][] = [
    ["port", aSide],
    ["starboard", aSide],
    ["bow", count - 2 * aSide],
  ];
  return shares.filter(([, guns]) => guns > 0);
}

export function batteriesOf(
  weapon: Weapon,
  kind: Kind,
  placing: GunMounting,
  feetAHex: number | undefined,
  notes: Notes,
): Guns[] {
  const { name, count, bonus, damage, damageType: written, feet, hp } = weapon;
  const damageType = written && (intendedType(written) ?? written);
  const melee = isMelee(weapon);
  const range = rangeOf(weapon, feetAHex);
  const shares = sharesOf(count, placing);
  const underwater = kind === "submersible";
  const figures = [
    bonus !== undefined && `${signed(bonus)} to hit`,
    `${formulaText(damage)} ${written ?? "damage"}`,
    feet !== undefined && `${melee ? "reach" : "range"} ${feet} ft`,
    hp !== undefined && `${hp} hit points${count > 1 ? " each" : ""}`,
  ];
  notes.read.push(`${name}${count > 1 ? ` ×${count}` : ""}: ${figures.filter(Boolean).join(", ")}.`);
  notes.assumed.push(
    ...about(name, [
      kind !== "creature" &&
        (placing === "sides"
          ? shares.map(([mount, guns]) => `${guns} ${PLACINGS[mount]}`).join(", ")
          : PLACINGS[placing]),
      melee ? "a reach of 1 hex" : `a range of ${hexes(range)}`,
      bonus === undefined && "the crew’s bonus to hit and to damage",
      (written === undefined || written !== damageType) && `${damageType ?? "bludgeoning"} damage`,
      underwater && "usable under water",
      hp === undefined && kind !== "creature" && "the usual hit points for her hull",
      hp !== undefined && shares.some(([, guns]) => guns > 1) && "one pool of hit points for each battery",
    ]),
  );
  return shares.map(([mount, guns]) => ({
    name,
    mount,
    guns,
    range,
    melee,
    underwater,
    damageType,
    damage: formulaText(damage),
    attack: bonus,
    hp: hp && hp * guns,
  }));
}
