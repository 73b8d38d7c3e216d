import { bestBy, gather, sumOf } from "../../common/lists";
import {
  batterySection,
  chanceOf,
  chanceWith,
  groupMember,
  helmsmanOf,
  isMadeFast,
  memberName,
  type Edge,
  type Member,
  type Test,
} from "../../engine";
import { unreplaced } from "../actions/repertoire";
import { bestBet, bet, type Bet } from "../bets";
import { watchBillOf } from "../crew/muster";
import type { Allotment, WeighedShot } from "../gunnery/shots";
import { crewsShot, gunnersShot } from "../gunnery/singleShots";
import { isInAChase, type Situation } from "../situation";
import { weightOfGun } from "../strength";
import type { Option } from "../suggestion";
import { officerOnDuty } from "../timing";
import { carpentersOrder } from "./carpenter";
import { liesInWait, narrowedTo, salvosOf } from "./gunners";
import { worthRattling } from "./harassment";

/** As shares of the stakes. */
const GAINS = { betterInitiative: 0.2, secondMoveInAChase: 1, secondMoveInAFight: 0.15 };

/** Someone whom the captain can spur on, with their next roll and what is expected of it. */
interface Subordinate {
  who: Member;
  test: Test | undefined;
  worth: number;
  /** The most that any edge could add. */
  headroom: number;
  /** What one more action of theirs would add. */
  encore: number;
}

/** How much more is to be expected of a roll with an edge, as a share. With disadvantage it is less than 0. */
function liftFrom(test: Test | undefined, edge: Edge): number {
  const usual = test?.against ? chanceOf(test) : 0;
  return test && usual > 0 ? chanceWith(test, edge) / usual - 1 : 0;
}

const gainFrom = ({ test, worth, headroom }: Subordinate, edge: Edge) =>
  Math.min(headroom, worth * liftFrom(test, edge));

function gunner(who: Member, { mark, rolls, harm }: WeighedShot, encore: number): Subordinate {
  const first = rolls[0];
  const share = first ? first.damage / sumOf(rolls, ({ damage, count }) => damage * count) : 0;
  return { who, test: first?.test, worth: harm * share, headroom: Math.max(0, mark.prize - harm), encore };
}

/** A word to a battery is spent on the first roll of its salvo. A second shot is weighed only if it could beat `toBeat`. */
function gunCrews(situation: Situation, salvos: readonly Allotment[], toBeat: number): Subordinate[] {
  return gather(salvos, (salvo) =>
    (salvo.broadside ? salvo.shares : salvo.shares.slice(0, 1)).map(({ battery }) => {
      // A gun that has to be loaded can't be hurried into a second shot.
      const worthAsking =
        battery.load === 0 && weightOfGun(situation.battle, situation.ship, battery) > toBeat;
      const encore = worthAsking ? crewsShot(narrowedTo(situation, salvos), battery) : undefined;
      return gunner(batterySection(battery), salvo, encore?.harm ?? 0);
    }),
  );
}

const namedGunners = (situation: Situation): Subordinate[] =>
  gather(liesInWait(situation) ? [] : situation.ship.characters, (character) => {
    const shot = gunnersShot(situation, character);
    return shot ? [gunner(`character:${character.id}`, shot, shot.harm)] : [];
  });

/** A group's second action would go to the best work that there is no group for. */
function workers(situation: Situation): Subordinate[] {
  const { orders, undone } = watchBillOf(situation);
  const hands = orders.map(({ task, test, worth }): Subordinate => ({
    who: groupMember({ number: task.group }),
    test,
    worth,
    headroom: Infinity,
    encore: undone,
  }));
  const repair = carpentersOrder(situation);
  if (repair)
    hands.push({
      who: "carpenter",
      test: repair.test,
      worth: repair.worth,
      headroom: Infinity,
      encore: repair.worth,
    });
  return hands;
}

function addressOf({ battle, ship }: Situation, who: Member): string {
  const name = memberName(battle.rules, ship, who);
  if (ship.characters.some((character) => character.name === name)) return name;
  return `${who.startsWith("group:") ? "" : "the "}${name.toLowerCase()}`;
}

/** The check is the same whoever is addressed, so each word is weighed only for the one who would make most of it. */
function wordsTo(situation: Situation, subordinates: readonly Subordinate[]): Bet[] {
  const ship = situation.ship.id;
  const keenest = bestBy(subordinates, (subordinate) => gainFrom(subordinate, "advantage"));
  if (!keenest) return [];
  const { who } = keenest;
  const gain = gainFrom(keenest, "advantage");
  const loss = -gainFrom(keenest, "disadvantage");
  return [
    bet(
      { type: "encourage", ship, who },
      gain,
      () => `Encourages ${addressOf(situation, who)} before the next roll`,
    ),
    bet({ type: "demand", ship, who }, gain, () => `Demands better of ${addressOf(situation, who)}`, loss),
  ];
}

/** It lasts the turn and through the next initiative, and whoever moves last chooses where the guns bear. */
function speech(
  { ship, enemies, stakes }: Situation,
  salvos: readonly WeighedShot[],
  others: readonly Subordinate[],
): Bet {
  let gain = enemies.length > 0 ? stakes * GAINS.betterInitiative : 0;
  for (const { mark, rolls, harm } of salvos)
    gain += Math.min(Math.max(0, mark.prize - harm), harm * liftFrom(rolls.at(-1)?.test, "advantage"));
  for (const other of others) gain += gainFrom(other, "advantage");
  return bet({ type: "speech", ship: ship.id }, gain, () => "Rouses the whole crew for the round ahead");
}

/** For the helm, or else whoever would make more of it. */
function secondAction(situation: Situation, subordinates: readonly Subordinate[]): Bet {
  const { ship, enemies, stakes } = situation;
  const share = isInAChase(situation) ? GAINS.secondMoveInAChase : GAINS.secondMoveInAFight;
  const move = enemies.length > 0 && !isMadeFast(ship) && helmsmanOf(ship) ? stakes * share : 0;
  const best = bestBy(subordinates, ({ encore }) => encore);
  return best && best.encore > move
    ? bet(
        { type: "motivate", ship: ship.id, who: best.who },
        best.encore,
        () => `Urges ${addressOf(situation, best.who)} to act twice`,
      )
    : bet(
        { type: "motivate", ship: ship.id, who: "helm" },
        move,
        () => "Urges the helm to a second move next round",
      );
}

export function captainsOrder(situation: Situation): Option | undefined {
  const { battle, ship, enemies, doctrine } = situation;
  if (!doctrine.seasoned || !officerOnDuty(battle, ship, "captain")) return undefined;
  const salvos = salvosOf(situation);
  const hands = workers(situation);
  const rousing = speech(situation, salvos, hands);
  const subordinates = [...gunCrews(situation, salvos, rousing.gain), ...namedGunners(situation), ...hands];
  const again = secondAction(situation, subordinates);
  // The two take the same check, so only the richer is weighed.
  const bets = unreplaced(situation, again.gain > rousing.gain ? [again, rousing] : [rousing, again])
    .slice(0, 1)
    .concat(wordsTo(situation, subordinates));
  for (const { id, name, gain } of worthRattling(situation, enemies))
    bets.push(
      bet({ type: "taunt", ship: ship.id, target: id }, gain, () => `Taunts ${name} to spoil her next roll`),
    );
  return bestBet(battle, unreplaced(situation, bets));
}
