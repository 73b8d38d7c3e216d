import { expect, it } from "vitest";
import { commanderFor } from "../../src/bots";
import { moveEndAt } from "../../src/bots/helm/moveEnd";
import { carriedOn, onwardFrom } from "../../src/bots/helm/pilotage";
import { actingShip, FACINGS, handlingOf, hexesWithin, ORIGIN, type Command } from "../../src/engine";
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
