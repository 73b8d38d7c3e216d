import type { Kind } from "../../engine";
import { at, listIn, numberIn, positiveIn, textIn, wordIn, type JsonObject } from "../loose";
import { about, figure, quoted } from "../notes";
import { companyIn, known, particularsIn, speedIn, speedOf, tonsIn } from "../particulars";
import { linesOfHtml } from "../prose";
import { dives, isHelm, isOars, POUNDS_A_TON, scoresBy, type Speed, type Vessel } from "../vessel";
import { defencesOf, equipmentType, type Entity } from "./actor";
import { attackOf } from "./weapon";

function kindOf({ name, system }: Entity, description: readonly string[]): Kind | undefined {
  const medium = wordIn(at(system, "details.type")) || wordIn(system.vehicleType);
  if (medium === "land") return undefined;
  if (medium === "air" || medium === "space") return "airship";
  return dives(name, description) ? "submersible" : "ship";
}

const TONS = new Map(Object.entries({ lb: 1 / POUNDS_A_TON, kg: 1 / 907, mg: 1.1 }));

function cargoOf(system: JsonObject): number | undefined {
  const cargo = at(system, "attributes.capacity.cargo");
  const amount = positiveIn(tonsIn(at(cargo, "value") ?? cargo));
  return amount && amount * (TONS.get(wordIn(at(cargo, "units"))) ?? 1);
}

const figuresOf = (system: JsonObject) =>
  known({
    ac: positiveIn(...["flat", "value", "formula"].map((key) => at(system, `attributes.ac.${key}`))),
    hull: positiveIn(at(system, "attributes.hp.max")),
    threshold: positiveIn(at(system, "attributes.hp.dt")),
    crew: positiveIn(at(system, "crew.max")),
    passengers: positiveIn(at(system, "passengers.max")),
    cargo: cargoOf(system),
  });

/** Every speed on her sheet, with the one for her own element first. */
function speedsOf(system: JsonObject, kind?: Kind): [label: string, speed: Speed][] {
  const [movement, travel, speed] = ["movement", "travel", "speed"].map((key) =>
    at(system, `attributes.${key}`),
  );
  const flies = kind === "airship";
  const each = (modes: string[], speeds: unknown, units: string) =>
    modes.map((mode) => [`${mode} `, speedOf(at(speeds, mode), units)] as const);
  return [
    ...each(
      flies ? ["fly", "swim", "walk"] : ["swim", "fly", "walk"],
      movement,
      textIn(at(movement, "units")) || "ft",
    ),
    ...each(
      flies ? ["air", "water", "land"] : ["water", "air", "land"],
      at(travel, "speeds"),
      textIn(at(travel, "units")) || "mph",
    ),
    ["", speedIn(at(speed, "value") ?? speed).speed ?? speedOf(speed, "ft")] as const,
  ].flatMap(([label, found]) => (found ? [[label, found]] : []));
}

const defences = (system: JsonObject) => [
  figure("AC", at(system, "armor.value")),
  figure("damage threshold", at(system, "hp.dt")),
  ...["hp.conditions", "speed.conditions"].map(
    (path) => textIn(at(system, path)) && quoted(textIn(at(system, path))),
  ),
];

function readComponent(vessel: Vessel, { name, system }: Entity): void {
  const hp = positiveIn(at(system, "hp.max"), at(system, "hp.value"));
  if (/\bhull\b/i.test(name) && (vessel.hull ?? hp) === hp) {
    vessel.hull = hp;
    vessel.ac ??= positiveIn(at(system, "armor.value"));
    vessel.threshold ??= positiveIn(at(system, "hp.dt"));
    return;
  }
  const speed = speedOf(at(system, "speed.value"), textIn(at(system, "speed.units")) || "ft");
  const drive = isOars(name) ? "oars" : "speed";
  const moves = speed !== undefined && vessel[drive] === undefined;
  if (moves) vessel[drive] = speed;
  const section = isHelm(name)
    ? "helm"
    : /sail/i.test(name) || (moves && drive === "speed")
      ? "sails"
      : undefined;
  const isSection = section !== undefined && vessel[section] === undefined;
  if (isSection) vessel[section] = hp;
  vessel.leftOut.push(
    ...about(name, [
      !isSection && hp !== undefined && `its ${hp} hit points`,
      !moves && speed && `its speed of ${speed.value} ${speed.unit}`,
      ...defences(system),
      linesOfHtml(at(system, "description.value")).length > 0 && "its description",
    ]),
  );
}

function readWeapon(vessel: Vessel, item: Entity): void {
  const { system } = item;
  const name = item.name || "Weapon";
  const count = numberIn(system.quantity) ?? 1;
  const worded = count > 0 ? attackOf(item, vessel.abilities) : "of which she carries none";
  if (typeof worded === "string") {
    vessel.leftOut.push(`${name}, ${worded}.`);
    return;
  }
  vessel.weapons.push({ ...worded.attack, name, count, hp: positiveIn(at(system, "hp.max")) });
  vessel.assumed.push(...about(name, worded.assumed));
  vessel.leftOut.push(...about(name, [...defences(system), ...worded.unused]));
}

const isComponent = (item: Entity) =>
  item.type === "equipment" &&
  (equipmentType(item) === "vehicle" || positiveIn(at(item.system, "hp.max")) !== undefined);

const isArmament = ({ type }: Entity) => type === "weapon" || type === "feat";

function unusedIn(actor: Entity): (string | false)[] {
  const { system } = actor;
  const has = (...paths: string[]) => paths.some((path) => listIn(at(system, path)).some(Boolean));
  const dimensions = textIn(at(system, "traits.dimensions"));
  return [
    has("traits.size") && "size",
    dimensions !== "" && `dimensions (${dimensions})`,
    ...defencesOf(actor),
    has("attributes.hp.mt") && "mishap threshold",
    has("attributes.price.value") && "price",
    has("attributes.actions.value", "attributes.actions.max") && "actions by size of crew",
    has("cargo.crew", "cargo.passengers", "crew.value", "passengers.value") && "the names of those aboard",
    has(...["pp", "gp", "ep", "sp", "cp"].map((coin) => `currency.${coin}`)) && "coin",
    actor.effects.length > 0 && "active effects",
  ];
}

export function vesselFrom(actor: Entity): Vessel {
  const { name, system, items } = actor;
  const { particulars, rest } = particularsIn(linesOfHtml(at(system, "details.biography.value")));
  const { speed: described, ...figures } = particulars;
  const capacity = textIn(at(system, "attributes.capacity.creature"));
  const vessel: Vessel = {
    // A bare capacity counts crew and passengers together, so her description knows better.
    ...known(companyIn(capacity)),
    ...figures,
    ...figuresOf(system),
    name,
    kind: kindOf(actor, rest),
    abilities: scoresBy((ability) => at(system, `abilities.${ability}.value`)),
    weapons: [],
    assumed: [],
    leftOut: [],
  };
  for (const item of items.filter(isComponent)) readComponent(vessel, item);
  for (const item of items.filter(isArmament)) readWeapon(vessel, item);

  const speeds = speedsOf(system, vessel.kind);
  vessel.speed ??= speeds[0]?.[1] ?? described;
  const left = numberIn(at(system, "attributes.hp.value"));
  vessel.hull ??= positiveIn(left);
  if (left !== undefined && vessel.hull !== undefined && left < vessel.hull)
    vessel.leftOut.push(
      `Her present damage, with ${left} of ${vessel.hull} hit points left. A design is a sound ship.`,
    );
  vessel.leftOut.push(
    ...about(
      "Other speeds",
      speeds
        .filter(([, speed]) => speed !== vessel.speed)
        .map(([label, { value, unit }]) => `${label}${value} ${unit}`),
    ),
    ...about("Capacity", [capacity !== "" && vessel.crew === undefined && quoted(capacity)]),
    ...about(
      "Things aboard",
      items.filter((item) => !isComponent(item) && !isArmament(item)).map((item) => item.name),
    ),
    ...about("Description", [rest.length > 0 && quoted(rest.join(" "))]),
    ...about("Of no use in a battle here", unusedIn(actor)),
  );
  return vessel;
}
