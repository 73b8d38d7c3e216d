import { describe, expect, it } from "vitest";
import { commanderFor, suggest } from "../../src/bots";
import { moveEndAt } from "../../src/bots/helm/moveEnd";
import { carriedOn, onwardFrom } from "../../src/bots/helm/pilotage";
import { isRattled } from "../../src/bots/officers/harassment";
import { SCENARIOS } from "../../src/content";
import { actingShip, FACINGS, handlingOf, hexesWithin, ORIGIN, type Command } from "../../src/engine";
import { matchupOf, partyFirst } from "../../src/lab";
import { openingOfRun } from "../../src/lab/opening";
import { Playout } from "../../src/lab/play";
import { atTheHelm, inAction, us } from "./positions";

it("fires her guns after the master gunner has taken a house rule's action in place of directing them", () => {
  const modifier = { on: "damage", percent: 400, until: "nextRound" } as const;
  const action = {
    id: "charge",
    name: "Double Charge",
    station: "masterGunner",
    target: "self",
    modifier,
  } as const;
  const battle = inAction({ rules: { officers: false, packs: [{ name: "Ours", actions: [action] }] } });
  const playout = new Playout(
    battle,
    commanderFor(() => ({})),
    { event: () => undefined },
  );
  const commands: Command[] = [];
  while (actingShip(battle)?.id === "us" && !playout.isOver) {
    const command = playout.decide();
    commands.push(command);
    playout.carryOut(command);
  }
  const charged = commands.findIndex((command) => command.type === "act" && command.action === "charge");
  expect(commands.slice(charged, charged + 2)).toMatchObject([{ action: "charge" }, { type: "volley" }]);
});

it.each([
  ["in open water", []],
  ["off a coast", hexesWithin([4, 0], 1)],
])("looks ahead by each heading's own cost %s", (_, land) => {
  const battle = atTheHelm({ rules: { preset: "fighting-sail" }, terrain: { land }, foe: { at: [-9, 0] } });
  const handling = handlingOf(battle, us(battle));
  const poses = hexesWithin(ORIGIN, 2).flatMap((at) => FACINGS.map((facing) => ({ at, facing })));
  const onward = carriedOn(handling);
  expect(poses.map((pose) => onward(moveEndAt(pose)))).toEqual(
    poses.map((pose) => onwardFrom(handling, pose)),
  );
});

describe("what she remembers of her turn", () => {
  const [duel] = SCENARIOS.filter(({ id }) => id === "duel").map(({ record }) =>
    partyFirst(matchupOf(record)),
  );

  /** Each command of the action turns of some duels, beside what a fresh look would give. */
  function* decisions(runs: number) {
    for (let run = 1; run <= runs; run++) {
      const battle = openingOfRun(duel, 1, run);
      const playout = new Playout(
        battle,
        commanderFor(() => ({})),
        { event: () => undefined },
      );
      for (let taunted; !playout.isOver;) {
        const ship = battle.phase === "action" ? actingShip(battle) : undefined;
        const command = playout.decide();
        const afresh = () => suggest(battle, ship.id, {})?.command;
        if (ship) yield { ship, command, afresh, hasSpentATaunt: ship === taunted && !isRattled(ship) };
        taunted = ship && isRattled(ship) ? ship : undefined;
        playout.carryOut(command);
      }
    }
  }

  it("is thought out again once a taunt has been spent", () => {
    const [given, wanted] = [[], []];
    for (const { command, afresh, hasSpentATaunt } of decisions(12)) {
      if (!hasSpentATaunt) continue;
      given.push(command);
      wanted.push(afresh());
    }
    expect(given.length).toBeGreaterThan(5);
    expect(given).toEqual(wanted);
  });

  it("leaves no group idle while she burns", () => {
    const undone = [];
    for (const { ship, command, afresh } of decisions(30))
      if (command.type === "endTurn" && ship.fires.length > 0) undone.push(afresh()?.type);
    expect(undone.length).toBeGreaterThan(5);
    expect(undone).not.toContain("work");
  });
});
