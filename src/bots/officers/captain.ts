import {
  handAt,
  hasAction,
  memberName,
  obstruction,
  readyGuns,
  type Battery,
  type Edge,
  type Member,
} from "../../engine";
import { gunnersShot, planSalvos, singleShot } from "../gunnery/plan";
import { supposing, type Situation } from "../situation";
import { bestOption, chanceFor, gamble, sumOf, type Option } from "../suggestion";
import { isInAChase } from "./boatswain";
import { carpentersOrder } from "./carpenter";
import { liesInWait } from "./gunners";
import { worthOfRattling } from "./harassment";

/** As shares of the stakes. */
const GAINS = { betterInitiative: 0.2, secondMoveInAChase: 1, secondMoveInAFight: 0.15 };

/** Someone whom the captain can spur on. */
interface Subordinate {
  who: Member;
  /** What they can still do this turn. */
  output: (situation: Situation) => number;
  /** What one more action of theirs would add. */
  encore: number;
}

const volleyOutput = ({ battle, ship }: Situation) => sumOf(planSalvos(battle, ship), ({ harm }) => harm);

const carpentersOutput = (situation: Situation) => carpentersOrder(situation)?.worth ?? 0;

function gunCrews(situation: Situation): Subordinate[] {
  const { battle, ship, enemies } = situation;
  if (liesInWait(situation)) return [];
  const bears = (battery: Battery) =>
    readyGuns(ship, battery) > 0 && enemies.some(({ at }) => !obstruction(battle, ship, battery, at));
  const crews = ship.design.batteries.filter(bears).map((battery): Subordinate => ({
    who: `battery:${battery.id}`,
    output: volleyOutput,
    encore: singleShot(battle, ship, battery)?.harm ?? 0,
  }));
  const gunners = ship.characters
    .filter(({ gun }) => gun !== null)
    .map((gunner): Subordinate => {
      const output = (supposed: Situation) => gunnersShot(supposed.battle, supposed.ship, gunner)?.harm ?? 0;
      return { who: `character:${gunner.id}`, output, encore: output(situation) };
    });
  return [...crews, ...gunners];
}

function withEdge(situation: Situation, edge: Edge, who?: Member): Situation {
  const effect = { name: "Supposed", source: "gm", on: "d20", edge } as const;
  // A word to one hand is spent on one roll, and a speech lasts the turn.
  const lasting = { at: "roundEnd", round: situation.battle.round } as const;
  const supposed = who ? ({ ...effect, who, until: "used" } as const) : { ...effect, until: lasting };
  return supposing(situation, { effects: [...situation.ship.effects, supposed] });
}

function wordsTo(situation: Situation, { who, output, encore }: Subordinate): Option[] {
  const { battle, ship } = situation;
  const usual = output(situation);
  if (usual === 0) return [];
  const name = addressOf(situation, who);
  const motivate = gamble(
    battle,
    { type: "motivate", ship: ship.id, who },
    encore,
    `Urges ${name} to act twice`,
  );
  const gain = output(withEdge(situation, "advantage", who)) - usual;
  if (gain <= 0) return [motivate];

  const demand = { type: "demand", ship: ship.id, who } as const;
  const obeyed = chanceFor(battle, demand);
  const loss = Math.max(0, usual - output(withEdge(situation, "disadvantage", who)));
  return [
    motivate,
    gamble(
      battle,
      { type: "encourage", ship: ship.id, who },
      gain,
      `Encourages ${name} before the next roll`,
    ),
    { command: demand, reason: `Demands better of ${name}`, worth: obeyed * gain - (1 - obeyed) * loss },
  ];
}

function addressOf({ ship }: Situation, who: Member): string {
  const name = memberName(ship, who);
  return ship.characters.some((character) => character.name === name) ? name : `the ${name.toLowerCase()}`;
}

/** It lasts through the next initiative, and whoever moves last chooses where the guns bear. */
function speech(situation: Situation): Option {
  const { battle, ship, enemies, stakes } = situation;
  const output = (supposed: Situation) => volleyOutput(supposed) + carpentersOutput(supposed);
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
    enemies.length > 0 ? stakes * share : 0,
    "Urges the helm to a second move next round",
  );
}

export function captainsOrder(situation: Situation): Option | undefined {
  const { battle, ship, enemies } = situation;
  const captain = handAt(ship, "captain");
  if (!battle.rules.officers || !captain || !hasAction(ship, captain, "captain")) return undefined;
  const carpenter: Subordinate = {
    who: "carpenter",
    output: carpentersOutput,
    encore: carpentersOutput(situation),
  };
  return bestOption([
    speech(situation),
    secondMove(situation),
    ...[...gunCrews(situation), carpenter].flatMap((subordinate) => wordsTo(situation, subordinate)),
    ...enemies.map((enemy) =>
      gamble(
        battle,
        { type: "taunt", ship: ship.id, target: enemy.id },
        worthOfRattling(situation, enemy),
        `Taunts ${enemy.name} to spoil her next roll`,
      ),
    ),
  ]);
}
