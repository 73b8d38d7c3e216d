import { isMadeFast, memberName, type Edge, type Effect, type Member } from "../../engine";
import { worthOf } from "../crew/duty";
import { muster, type WatchBill } from "../crew/muster";
import { gunnersShot, planSalvos, singleShot } from "../gunnery/plan";
import { harmOf, marksOf, narrowedTo, trySalvo, type Salvo } from "../gunnery/shots";
import { isInAChase, supposing, type Situation } from "../situation";
import { bestOption, chanceFor, gamble, gather, sumOf, type Option } from "../suggestion";
import { isOnDuty } from "../timing";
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
  usual: number;
  /** What one more action of theirs would add. */
  encore: number;
}

const outputOf =
  (salvos: readonly Salvo[]): Output =>
  ({ battle, ship }) =>
    harmOf(gather(salvos, ({ mark, shots }) => trySalvo(battle, ship, mark, shots)));

function carpenter(situation: Situation): Subordinate[] {
  const order = carpentersOrder(situation);
  if (!order) return [];
  const { command, worth } = order;
  const gain = worth / chanceFor(situation.battle, command);
  return [
    {
      who: "carpenter",
      output: ({ battle }) => gain * chanceFor(battle, command),
      usual: worth,
      encore: worth,
    },
  ];
}

function gunCrews({ battle, ship }: Situation, salvos: readonly Salvo[]): Subordinate[] {
  const engaged = narrowedTo(battle, salvos);
  return gather(ship.design.batteries, (battery): Subordinate[] => {
    const shot = singleShot({ battle: engaged, ship, marks: marksOf(salvos) }, battery);
    if (!shot) return [];
    // A gun that has to be loaded can't be hurried into a second shot.
    return [
      {
        who: `battery:${battery.id}`,
        output: outputOf(salvos),
        usual: harmOf(salvos),
        encore: battery.load > 0 ? 0 : shot.harm,
      },
    ];
  });
}

const namedGunners = (situation: Situation): Subordinate[] =>
  situation.ship.characters.flatMap((gunner) => {
    const shot = gunnersShot(situation, gunner);
    return shot
      ? { who: `character:${gunner.id}`, output: outputOf([shot]), usual: shot.harm, encore: shot.harm }
      : [];
  });

/** A second action would go to the best work that there is no group for. */
const groupsAtWork = (now: Situation, { orders, undone: [next] }: WatchBill): Subordinate[] =>
  orders.map((order) => ({
    who: `group:${order.task.group}`,
    output: (situation) => worthOf(situation, order),
    usual: worthOf(now, order),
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

function wordsTo(situation: Situation, { who, output, usual, encore }: Subordinate): Option[] {
  const { battle, ship } = situation;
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
function speech(situation: Situation, salvos: readonly Salvo[], others: readonly Subordinate[]): Option {
  const { battle, ship, enemies, stakes } = situation;
  const roused = withEdge(situation, "advantage");
  const guns = outputOf(salvos)(roused) - harmOf(salvos);
  const initiative = enemies.length > 0 ? stakes * GAINS.betterInitiative : 0;
  const gain = guns + sumOf(others, ({ output, usual }) => output(roused) - usual) + initiative;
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
  const { battle, ship, doctrine } = situation;
  if (!doctrine.seasoned || !isOnDuty(battle, ship, "captain")) return undefined;
  const holdingFire = liesInWait(situation);
  const salvos = holdingFire ? [] : planSalvos(situation);
  const workers = [...groupsAtWork(situation, muster(situation, salvos)), ...carpenter(situation)];
  const gunners = salvos.length > 0 ? gunCrews(situation, salvos) : [];
  const options = [speech(situation, salvos, workers), secondMove(situation), ...taunts(situation)];
  for (const subordinate of [...gunners, ...(holdingFire ? [] : namedGunners(situation)), ...workers]) {
    // An edge does no more than double what someone would have done anyway.
    const most = Math.max(subordinate.usual, subordinate.encore);
    if (subordinate.usual > 0 && options.every(({ worth }) => worth < most))
      options.push(...wordsTo(situation, subordinate));
  }
  return bestOption(options);
}
