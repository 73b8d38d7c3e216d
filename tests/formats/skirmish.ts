import fc from "fast-check";
import { STOCK } from "../../src/content/fleet";
import {
  actingShip,
  applyNext,
  orRefused,
  type LastCommand,
  ARCS,
  CONDITIONS,
  DECK_OUTCOMES,
  FACINGS,
  MANEUVERS,
  PLACES,
  STATIONS,
  TASK_NAMES,
  type Battle,
  type PresetName,
} from "../../src/engine";
import { battleFrom, playCommands, type BattleRecord } from "../../src/formats";
import { commandIn, type CommandInput } from "../../src/engine/schema/command";

const FIREBALL = {
  name: "Fireball",
  roll: { kind: "save", ability: "dex", dc: 15, half: true },
  damage: { dice: "8d6", damageType: "fire" },
  area: true,
  douse: 1,
  plug: 1,
  drain: 1,
  healing: { dice: "1d4 + 1" },
  push: { hexes: 1 },
  turn: 1,
  modifier: { on: "attack", bonus: -1, rounds: 2 },
} as const;

const crewed = (id: string) => ({
  id,
  design: "brig",
  materials: 30,
  characters: [{ id: `${id}-a`, actions: [FIREBALL], realDice: true }, { id: `${id}-b` }, { id: `${id}-c` }],
  stations: { masterGunner: `${id}-a`, captain: `${id}-b` },
  gunners: { [`${id}-c`]: "port" },
});

const UNUSUAL = { hull: 200, speed: 6, legendary: 2, batteries: [{ id: "port", guns: 2, underwater: true }] };

const schema = commandIn(STOCK);

/** At least one command of every type, for a ship and her target. Many are illegal at any one moment. */
function drafts(ship: string, target: string, n: number): CommandInput[] {
  const pick = <T>(options: readonly T[]) => options[n % options.length] as T;
  const battery = pick(["port", "starboard", "bite"]);
  const [by, who, condition] = [`${ship}-c`, pick(STATIONS), pick(CONDITIONS)];
  const aim = pick(["hull", "sails", "hull", "helm", "hull", "battery:port", "group:1"] as const);
  const plan = [{ type: "fire", battery, target, aim } as const];
  const tasks = [{ task: pick(TASK_NAMES) }];
  return [
    ...(["hold", "speech", "improveTrim", "repair", "takeToBoats", "endTurn"] as const).map((type) => ({
      type,
      ship,
    })),
    ...(["demand", "encourage", "motivate"] as const).map((type) => ({ type, ship, who })),
    ...(["taunt", "intoTheTops"] as const).map((type) => ({ type, ship, target })),
    { type: "startRound" },
    { type: "reroll" },
    { type: "sail", ship, path: pick(["", "FFSF", "FFPF"]) },
    { type: "sail", ship, path: "F", maneuver: pick(MANEUVERS) },
    { type: "sail", ship, path: "", level: (n % 7) - 3, hide: pick([true, false]) },
    { type: "legendary", ship: target, deed: pick(["move", "pass"] as const) },
    { type: "legendary", ship: target, deed: { type: "fire", battery, target: ship } },
    { type: "legendary", ship: target, deed: { type: "task", task: pick(TASK_NAMES) } },
    { type: "fire", ship, battery, target },
    { type: "broadside", ship, arc: pick(ARCS), target },
    { type: "volley", ship, plan },
    { type: "volley", ship, tasks, plan },
    { type: "work", ship, tasks },
    { type: "task", ship, task: pick(TASK_NAMES) },
    { type: "task", ship, task: pick(TASK_NAMES), by },
    { type: "repair", ship, section: pick(["sails", "helm"]) },
    { type: "orderAttack", ship, plan: pick([plan, undefined]) },
    { type: "micromanage", ship, battery, target },
    { type: "patchUp", ship, condition },
    { type: "takeStation", ship, station: who, by },
    { type: "cross", ship, by, target },
    { type: "improvise", ship, by, action: FIREBALL, targets: [{ ship: target, aim }], save: true },
    { type: "damage", ship, amount: n % 60, aim: pick([aim, `character:${by}` as const]) },
    { type: "heal", ship, amount: 80 },
    { type: "setWind", from: pick(FACINGS), level: n % 4 },
    { type: "setRules", rules: { ramming: true, hailRange: pick([null, 9]), fleeAt: 2 } },
    { type: "setRules", rules: { flooding: pick([true, true, false]), tables: { taskDc: { row: n % 20 } } } },
    { type: "setWeather", rain: pick([true, false]), modifiers: [{ name: "Cold", value: n % 3 }] },
    { type: "setGroup", ship, group: 1 + (n % 3), place: pick(PLACES), aboard: pick([ship, ship, target]) },
    { type: "setGrapple", ship, target, on: pick([true, false]) },
    { type: "deckFight", ship, outcome: pick(DECK_OUTCOMES) },
    { type: "editShip", ship, changes: { crew: [100, 100], fires: { sails: n % 6 }, leaks: n % 2 } },
    { type: "editShip", ship, changes: { cores: n % 4, legendary: n % 3 } },
    { type: "place", ship, at: [n % 3, n % 2] },
    { type: "place", ship, at: [n % 3, n % 2], level: (n % 7) - 3 },
    {
      type: "addShip",
      setup: { ...crewed(`late${n % 2}`), characters: [], stations: {}, gunners: {}, at: [2, 2] },
    },
    { type: "setHidden", ship, hidden: pick([true, false, false]) },
    { type: "editShip", ship, changes: { status: "active", maxHull: 150, speed: 7 } },
    { type: "setCharacter", ship, character: { id: by, hp: 9, actions: [FIREBALL] } },
    { type: "setStation", ship, station: who, holder: pick(["crew", "vacant", by]) },
    { type: "setCondition", ship, condition, on: pick([true, false]) },
    { type: "setExhaustion", ship, level: n % 4 },
    { type: "setFailure", ship, system: "sails", severity: pick(["impaired", "none"]) },
    { type: "addModifier", ship, modifier: { name: "Bless", on: "d20", bonus: 2 } },
    { type: "removeModifier", ship, name: "Bless" },
    pick<CommandInput>([
      { type: "strike", ship },
      { type: "flee", ship },
      { type: "removeShip", ship: "late0" },
      { type: "removeCharacter", ship, character: by },
      { type: "removeShip", ship: n % 7 === 0 ? "hawk" : "late1" },
    ]),
  ];
}

function draftFor(battle: Battle, [kind, other, n]: [number, number, number]) {
  const target = battle.ships[other % battle.ships.length]?.id ?? "";
  const options = drafts(actingShip(battle)?.id ?? target, target, n);
  return schema.parse(options[kind % options.length]);
}

/** A battle of whichever random commands the rules accepted. The same seed gives the same battle. */
export function skirmish(seed: number, tries: number, preset: PresetName = "full"): BattleRecord {
  const ships = [
    crewed("hawk"),
    crewed("wolf"),
    { design: "sea-serpent", side: "deep", at: [1, 0] as const },
    { design: { ...UNUSUAL, name: "Kite", kind: "airship" as const }, at: [1, 0] as const },
    { design: { ...UNUSUAL, name: "Eel", kind: "submersible" as const }, at: [1, 0] as const, level: -1 },
  ];
  const start = battleFrom(
    { name: "Skirmish", briefing: "Fight.", notes: "Secret.", seed, rules: { preset }, ships },
    STOCK,
  );
  const number = fc.noBias(fc.nat(9999));
  const commands = [];
  let { state } = start;
  let last: LastCommand | null = null;
  for (const numbers of fc.sample(fc.tuple(number, number, number), { seed, numRuns: tries })) {
    const command = draftFor(state, numbers);
    const result = orRefused(() => applyNext(state, last, command));
    if (result.status !== "played") continue;
    commands.push(command);
    if (result.command.type !== "reroll") last = { before: state, command: result.command };
    state = result.battle;
  }
  return { ...start, ...playCommands(start.scenario, commands) };
}
