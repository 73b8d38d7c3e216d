// The parts of a 5etools vehicle: what moves her, what steers her and what she fights with.
import { attackIn } from "../attack";
import { groupsIn, listIn, positiveIn, type JsonObject } from "../loose";
import { about, figure, quoted } from "../notes";
import { speedIn } from "../particulars";
import { linesOfEntries, nameIn } from "../prose";
import { isHelm, isOars, type Vessel } from "../vessel";

const nameOf = (part: JsonObject) => nameIn(part.name) || "A part with no name";

const textOf = (lines: readonly string[]) => lines.length > 0 && quoted(lines.join(" "));

/** Sections have the AC that the rules give them, and only the hull has a threshold. */
const defences = ({ ac, dt, hpNote, crew, costs }: JsonObject) => [
  figure("AC", ac),
  figure("damage threshold", dt),
  figure("crew", crew),
  costs !== undefined && "its cost",
  textOf(linesOfEntries(hpNote)),
];

function hitPoints({ hp }: JsonObject) {
  const points = positiveIn(hp);
  return points !== undefined && `its ${points} hit points`;
}

export function readMovement(vessel: Vessel, part: JsonObject): void {
  const name = nameOf(part);
  const [line = "", ...others] = groupsIn([part.speed, part.locomotion].flatMap(listIn)).flatMap(
    ({ entries }) => linesOfEntries(entries),
  );
  const { speed, rest } = speedIn(line);
  const drive = isOars(name) || /^oars\b/i.test(line) ? "oars" : "speed";
  const isSpare = vessel[drive] !== undefined;
  const isSails = drive === "speed" && !isSpare;
  const steers = part.isControl === true && !isSails && vessel.helm === undefined;
  if (!isSpare) vessel[drive] = speed;
  if (isSails) vessel.sails = positiveIn(part.hp);
  if (steers) vessel.helm = positiveIn(part.hp);
  const unused = [isSpare ? line : rest, ...others].filter(Boolean);
  vessel.leftOut.push(
    ...about(name, [!isSails && !steers && hitPoints(part), ...defences(part), textOf(unused)]),
  );
}

export function readControl(vessel: Vessel, part: JsonObject): void {
  const steers = vessel.helm === undefined;
  if (steers) vessel.helm = positiveIn(part.hp);
  const text = textOf(linesOfEntries([part.entries, part.action].flatMap(listIn)));
  vessel.leftOut.push(...about(nameOf(part), [!steers && hitPoints(part), ...defences(part), text]));
}

/** A weapon, a station or an action. Its first attack is the one that it makes. */
export function readStation(vessel: Vessel, part: JsonObject): void {
  // As in "2 Harpoons (one hand each)".
  const [, number, name = "", aside = ""] =
    /^(?:(\d{1,3}) (?!pound|lb))?(.+?)(?: ?\(([^()]*)\))?$/i.exec(nameOf(part)) ?? [];
  const lines = [
    part.entries ?? { ...part, name: "" },
    ...groupsIn(part.action).map(({ entries }) => entries),
  ]
    .map((entries) => linesOfEntries(entries).join(" "))
    .filter(Boolean);
  const attacks = lines.map(attackIn);
  const worded = attacks.find(Boolean);
  if (!worded && isHelm(name)) {
    readControl(vessel, part);
    return;
  }
  if (!worded) {
    vessel.leftOut.push(
      `${nameOf(part)}, which has no attack that deals damage${lines.length > 0 ? `: ${quoted(lines.join(" "))}` : ""}.`,
    );
    return;
  }
  const count = positiveIn(part.count, number, aside) ?? 1;
  vessel.weapons.push({ ...worded.attack, name, aside, count, hp: positiveIn(part.hp) });
  vessel.assumed.push(...about(name, worded.assumed));
  vessel.leftOut.push(
    ...about(name, [
      ...defences(part),
      /[a-z]/i.test(aside) && quoted(aside),
      ...worded.unused,
      textOf(lines.filter((_, index) => attacks[index] !== worded)),
    ]),
  );
}
