interface CriticalRule {
  name: string;
  /** The highest face of the d20 that gives it. */
  upTo: number;
  /** It strikes once, and leaves no condition to patch up. */
  passes?: true;
  /** Why she can't turn. */
  jamsHelm?: string;
  halvesSpeed?: true;
  /** What is rolled with disadvantage: her guns' attacks, or every test made aboard. */
  hampers?: "guns" | "everything";
  /** She makes no opportunity attacks. */
  blinds?: true;
}

const TABLE = {
  fire: { name: "Fire", upTo: 1 },
  rudderDamage: { name: "Rudder Damage", upTo: 4, jamsHelm: "Her rudder is damaged, so she can't turn." },
  tornSails: { name: "Torn Sails", upTo: 7, halvesSpeed: true },
  looseCannon: { name: "Loose Cannon", upTo: 10 },
  blindingSmoke: { name: "Blinding Smoke", upTo: 13, hampers: "guns", blinds: true },
  wetPowder: { name: "Wet Powder", upTo: 16, hampers: "guns" },
  fallingRigging: { name: "Falling Rigging", upTo: 19, hampers: "everything" },
  splinters: { name: "Splinters", upTo: 20, passes: true },
} satisfies Record<string, CriticalRule>;

export type Critical = keyof typeof TABLE;

/** A critical that lasts. */
export type Condition = {
  [Name in Critical]: (typeof TABLE)[Name] extends { passes: true } ? never : Name;
}[Critical];

export const CRITICALS: Record<Critical, CriticalRule> = TABLE;

/** In the order of the d20's faces. */
export const CRITICAL_NAMES = Object.keys(TABLE) as Critical[];

export const lasts = (critical: Critical): critical is Condition => !CRITICALS[critical].passes;

export const CONDITIONS = CRITICAL_NAMES.filter(lasts);
