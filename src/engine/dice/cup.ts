import { refuse } from "../refusal";
import { formulaText, highest, lowest, type Dice } from "./formula";
import {
  PURPOSES,
  type ByPurpose,
  type Choice,
  type Players,
  type Purpose,
  type Question,
  type RollAnswer,
  type RollRequest,
  type Script,
} from "./rolls";
import { drawFaces } from "./stream";

export interface Thrown {
  /** One for each entry asked for. */
  values: number[];
  /** Every die, unless a value stood in for the seed's. */
  faces: number[];
  typed: boolean;
  bonus: number;
}

const LARGEST_BONUS = 100;

/**
 * All the dice and choices of one command: taken from its script, from the players or from the seed, and
 * written down. When it lacks an answer it stalls and goes on with the lowest dice, so that the rest of a
 * volley can be asked for at once. The caller then throws that run away.
 */
export class Cup {
  /** Every roll that was for a person to make, answered or not. */
  readonly asked: RollRequest[] = [];
  readonly choices: string[] = [];
  private stall: { series: string } | { choice: Choice } | undefined;
  private readonly rolls: ByPurpose<number> = {};
  private readonly typed: ByPurpose<number> = {};
  private readonly bonuses: ByPurpose<number> = {};

  constructor(
    private readonly script: Script,
    private readonly players?: Players,
  ) {}

  get stalled(): boolean {
    return this.stall !== undefined;
  }

  throw(owner: { dice: number[] }, roll: Omit<RollRequest, "key">): Thrown {
    const { purpose, entries } = roll;
    const written = (this.rolls[purpose] ??= []);
    const first = written.length;
    const answer = this.listed(purpose, first) === undefined ? this.ask(roll) : undefined;
    const thrown: Thrown = {
      values: [],
      faces: [],
      typed: false,
      bonus: this.bonusAt(purpose, first, answer),
    };

    entries.forEach((dice, entry) => {
      const position = first + entry;
      const faces = drawFaces(owner, dice);
      const seeded = faces.reduce((sum, face) => sum + face, 0);
      const given = answer?.values?.[entry] ?? this.listed(purpose, position);
      if (given !== undefined) requirePossible(given, dice, purpose, position);
      const typed = given !== undefined && (answer !== undefined || this.listedAsTyped(purpose, position));
      if (typed) (this.typed[purpose] ??= []).push(position);
      else if ((given ?? seeded) === seeded) thrown.faces.push(...faces);
      thrown.typed ||= typed;
      thrown.values.push(given ?? seeded);
    });
    written.push(...thrown.values);
    return thrown;
  }

  choose(choice: Choice): string {
    const ids = choice.options.map(({ id }) => id);
    const [first = ""] = ids;
    if (this.stall) return first;
    const position = this.choices.length;
    const answer =
      this.script.choices?.[position] ??
      (this.players && ids.length > 1 ? this.players.choose(choice) : first);
    if (answer === undefined) {
      this.stall = { choice };
      return first;
    }
    if (!ids.includes(answer))
      refuse(`"${answer}" is not one of the choices here: ${ids.join(", ")}.`, ["choices", position]);
    this.choices.push(answer);
    return answer;
  }

  question(): Question | undefined {
    const { stall } = this;
    if (!stall) return undefined;
    if ("choice" in stall) return { type: "choice", choice: stall.choice };
    return { type: "rolls", rolls: this.asked.filter(({ series }) => series === stall.series) };
  }

  /** The script that plays this command again exactly. Refuses if any of the given one went unused. */
  finish(): Script {
    for (const purpose of this.script.rolls || this.script.bonuses ? PURPOSES : []) {
      const used = this.rolls[purpose]?.length ?? 0;
      const listed = this.script.rolls?.[purpose]?.length ?? 0;
      if (listed > used) {
        refuse(
          `This command makes ${used} ${purpose} ${used === 1 ? "roll" : "rolls"}, but lists ${listed}.`,
          ["rolls", purpose, used],
        );
      }
      const unusedBonus =
        this.script.bonuses?.[purpose]?.findIndex(
          (bonus, at) => bonus !== (this.bonuses[purpose]?.[at] ?? 0),
        ) ?? -1;
      if (unusedBonus >= 0)
        refuse(`No ${purpose} roll begins where this bonus is listed.`, ["bonuses", purpose, unusedBonus]);
    }
    const asked = this.choices.length;
    if ((this.script.choices?.length ?? 0) > asked)
      refuse("This command lists a choice that never comes up.", ["choices", asked]);
    return {
      ...(hasAny(this.rolls) && { rolls: this.rolls, typed: this.typed }),
      ...(hasAny(this.bonuses) && { bonuses: this.bonuses }),
      ...(asked > 0 && { choices: this.choices }),
    };
  }

  private listed(purpose: Purpose, position: number): number | undefined {
    return this.script.rolls?.[purpose]?.[position] ?? undefined;
  }

  private listedAsTyped(purpose: Purpose, position: number): boolean {
    return !this.script.typed || (this.script.typed[purpose]?.includes(position) ?? false);
  }

  private ask(roll: Omit<RollRequest, "key">): RollAnswer | undefined {
    if (!this.players?.rollsRealDice(roll.roller)) return undefined;
    const name = JSON.stringify([roll.roller, roll.series, roll.name, roll.label, roll.entries]);
    const key = name + String(this.asked.filter((earlier) => earlier.key.startsWith(name)).length);
    this.asked.push({ ...roll, key });
    const answer = this.players.answers.find((given) => given.key === key);
    if (answer?.values && answer.values.length !== roll.entries.length) {
      refuse(`${roll.label} takes ${roll.entries.length} ${roll.entries.length === 1 ? "number" : "dice"}.`);
    }
    if (answer) return answer;
    this.stall ??= { series: roll.series };
    return { key, values: roll.entries.map(lowest) };
  }

  private bonusAt(purpose: Purpose, position: number, answer?: RollAnswer): number {
    const bonus = answer?.bonus ?? this.script.bonuses?.[purpose]?.[position] ?? 0;
    if (!Number.isInteger(bonus) || Math.abs(bonus) > LARGEST_BONUS) {
      refuse(`A bonus is a whole number up to ${LARGEST_BONUS}.`, ["bonuses", purpose, position]);
    }
    if (bonus !== 0) {
      const written = (this.bonuses[purpose] ??= []);
      while (written.length < position) written.push(0);
      written.push(bonus);
    }
    return bonus;
  }
}

const hasAny = (lists: ByPurpose<number>) => Object.keys(lists).length > 0;

/** Why these dice can't have shown a total, if they can't. */
export function impossibleRoll(value: number, dice: Dice[]): string | null {
  if (Number.isInteger(value) && value >= lowest(dice) && value <= highest(dice)) return null;
  return `${formulaText({ dice, bonus: 0 })} can't roll ${value}: it gives ${lowest(dice)} to ${highest(dice)}.`;
}

function requirePossible(value: number, dice: Dice[], purpose: Purpose, position: number): void {
  const reason = impossibleRoll(value, dice);
  if (reason) refuse(reason, ["rolls", purpose, position]);
}
