import { handAt, hasAction, isMadeFast, memberName, type Edge, type Effect, type Member } from "../../engine";
import { worthOf } from "../crew/duty";
import { muster, type WatchBill } from "../crew/muster";
import { gunnersShot, planSalvos, singleShot } from "../gunnery/plan";
import { harmOf, narrowedTo, trySalvo, type Salvo } from "../gunnery/shots";
import { isInAChase, supposing, type Situation } from "../situation";
import { bestOption, chanceFor, gamble, sumOf, type Option } from "../suggestion";
import { carpentersOrder } from "./carpenter";
import { liesInWait } from "./gunners";
import { worthOfRattling } from "./harassment";

/** As shares of the stakes. */
const GAINS = { betterInitiative: 0.2, secondMoveInAChase: 1, secondMoveInAFight: 0.15 };

/** What someone can still do this turn. Asked again with an edge supposed, it shows what the edge gains. */
type Output = (situation: Situation) => number;

/** Someone whom the captain can spur on. */
interface Subordinate {
  who: Member;
  output: Output;
  /** What one more action of theirs would add. */
  encore: number;
}

const outputOf =
  (salvos: readonly Salvo[]): Output =>
  ({ battle, ship }) =>
    harmOf(salvos.flatMap(({ mark, shots }) => trySalvo(battle, ship, mark, shots)));

const carpentersOutput: Output = (situation) => carpentersOrder(situation)?.worth ?? 0;

function gunCrews({ battle, ship, marks }: Situation, salvos: readonly Salvo[]): Subordinate[] {
  const engaged = narrowedTo(battle, salvos);
  return ship.design.batteries.flatMap((battery) => {
    const shot = singleShot({ battle: engaged, ship, marks }, battery);
    if (!shot) return [];
    // A gun that has to be loaded can't be hurried into a second shot.
    return {
      who: `battery:${battery.id}`,
      output: outputOf(salvos),
      encore: battery.load > 0 ? 0 : shot.harm,
    };
  });
}

const namedGunners = (situation: Situation): Subordinate[] =>
  situation.ship.characters.flatMap((gunner) => {
    const shot = gunnersShot(situation, gunner);
    return shot ? { who: `character:${gunner.id}`, output: outputOf([shot]), encore: shot.harm } : [];
  });

/** A second action would go to the best work that there is no group for. */
const groupsAtWork = ({ orders, undone: [next] }: WatchBill): Subordinate[] =>
  orders.map((order) => ({
    who: `group:${order.task.group}`,
    output: (situation) => worthOf(situation, order),
    encore: next?.worth ?? 0,
  }));

/** A word to one hand is spent on one roll, and a speech to all lasts the turn. */
function withEdge(situation: Situation, edge: Edge, who?: Member): Situation {
  const { battle, ship } = situation;
  const scope = who
    ? ({ who, until: "used" } as const)
    : ({ until: { at: "roundEnd", round: battle.round } } as const);
  const supposed: Effect = { name: "Supposed", source: "gm", on: "d20", edge, ...scope };
  return supposing(situation, { effects: [...ship.effects, supposed] });
}

function addressOf({ ship }: Situation, who: Member): string {
  const name = memberName(ship, who);
  if (ship.characters.some((character) => character.name === name)) return name;
  return `${who.startsWith("group:") ? "" : "the "}${name.toLowerCase()}`;
}

function wordsTo(situation: Situation, { who, output, encore }: Subordinate): Option[] {
  const { battle, ship } = situation;
  const usual = output(situation);
  if (usual === 0) return [];
  const name = addressOf(situation, who);
  const order = { ship: ship.id, who };
  const motivate = gamble(battle, { type: "motivate", ...order }, encore, `Urges ${name} to act twice`);
  const gain = output(withEdge(situation, "advantage", who)) - usual;
  if (gain <= 0) return [motivate];

  const demand = { type: "demand", ...order } as const;
  const obeyed = chanceFor(battle, demand);
  const loss = Math.max(0, usual - output(withEdge(situation, "disadvantage", who)));
  return [
    motivate,
    gamble(battle, { type: "encourage", ...order }, gain, `Encourages ${name} before the next roll`),
    { command: demand, reason: `Demands better of ${name}`, worth: obeyed * gain - (1 - obeyed) * loss },
  ];
}

/** It lasts through the next initiative, and whoever moves last chooses where the guns bear. */
function speech(situation: Situation, salvos: readonly Salvo[], { orders }: WatchBill): Option {
  const { battle, ship, enemies, stakes } = situation;
  const output: Output = (supposed) =>
    outputOf(salvos)(supposed) +
    carpentersOutput(supposed) +
    sumOf(orders, (order) => worthOf(supposed, order));
  const initiative = enemies.length > 0 ? stakes * GAINS.betterInitiative : 0;
  const gain = output(withEdge(situation, "advantage")) - output(situation) + initiative;
  return gamble(battle, { type: "speech", ship: ship.id }, gain, "Rouses the whole crew for the round ahead");
}

function secondMove(situation: Situation): Option {
  const { battle, ship, enemies, stakes } = situation;
  const share = isInAChase(situation) ? GAINS.secondMoveInAChase : GAINS.secondMoveInAFight;
  return gamble(
    battle,
    { type: "motivate", ship: ship.id, who: "helm" },
    enemies.length > 0 && !isMadeFast(ship) ? stakes * share : 0,
    "Urges the helm to a second move next round",
  );
}

const taunts = (situation: Situation): Option[] =>
  situation.enemies.map((enemy) =>
    gamble(
      situation.battle,
      { type: "taunt", ship: situation.ship.id, target: enemy.id },
      worthOfRattling(situation, enemy),
      `Taunts ${enemy.name} to spoil her next roll`,
    ),
  );

export function captainsOrder(situation: Situation): Option | undefined {
  const { battle, ship } = situation;
  const captain = handAt(ship, "captain");
  if (!battle.rules.officers || !captain || !hasAction(ship, captain, "captain")) return undefined;
  const holdingFire = liesInWait(situation);
  const salvos = holdingFire ? [] : planSalvos(situation);
  const watchBill = muster(situation, salvos);
  const subordinates: Subordinate[] = [
    ...gunCrews(situation, salvos),
    ...(holdingFire ? [] : namedGunners(situation)),
    ...groupsAtWork(watchBill),
    { who: "carpenter", output: carpentersOutput, encore: carpentersOutput(situation) },
  ];
  return bestOption([
    speech(situation, salvos, watchBill),
    secondMove(situation),
    ...subordinates.flatMap((subordinate) => wordsTo(situation, subordinate)),
    ...taunts(situation),
  ]);
}
