import { describe, expect, it } from "vitest";
import { hexesWithin, seenBy, type Command, type Zone } from "../../src/engine";
import { duel, engagement, setUp, type ScriptedBattle } from "../support/duel";

const all = (kind: string): Zone => ({ kind, hexes: [], everywhere: true });
const among = (...zones: Zone[]) => ({ terrain: { zones } });
const NIGHT = among(all("night"));
const FOG = among(all("fog"));
/** Its nearest hex is 3 north of the Hawk, and the Shark is in the clear to the east. */
const BANK = among({ kind: "fog", hexes: hexesWithin([0, -4], 1) });

const sail = (path: string): Command => ({ type: "sail", ship: "hawk", path });
const unseenIn = ({ state }: ScriptedBattle) =>
  state.ships.filter(({ hidden }) => hidden).map(({ id }) => id);

describe("fog and night", () => {
  it.each([
    ["fog", 2, []],
    ["fog", 3, ["hawk", "shark"]],
    ["night", 8, []],
    ["night", 9, ["hawk", "shark"]],
  ])("%s with the ships %i hexes apart hides %j", (kind, hexes, unseen) => {
    expect(unseenIn(setUp({ shark: { at: [hexes, 0] } }, among(all(kind))))).toEqual(unseen);
  });

  it("hide what lies behind a bank, but not from a consort who sees round it", () => {
    expect(unseenIn(setUp({ shark: { at: [0, -9] } }, BANK))).toEqual(["hawk", "shark"]);
    const tern = { side: "blue", at: [6, -12] } as const;
    const battle = engagement({ shark: { at: [0, -7] }, tern }, BANK);
    expect(unseenIn(battle)).toEqual(["hawk"]);
  });

  it("leave the other sides only the part of a move that they saw, and where it ended", () => {
    const battle = duel({ shark: { at: [0, 6] } }, NIGHT).play(sail("FFFFF"));
    expect(battle.told("moved")).toMatchObject([{ hexes: 5, hiddenBy: "blue" }]);
    expect(battle.told("glimpsed").map(({ track }) => track.at(-1)?.at)).toEqual([[0, -2]]);
    expect(seenBy(battle.state, "red").lost).toMatchObject([{ id: "hawk", at: [0, -2] }]);
  });

  it("leave a battle plain JSON when a ship comes into sight", () => {
    const { state } = duel({ shark: { at: [0, -6] } }, FOG).play(sail("FFFF"));
    expect(state.ships.map((ship) => ["unseen", "lastSeen"].filter((field) => field in ship))).toEqual([
      [],
      [],
    ]);
  });

  it("show two ships to each other for as long as they pass", () => {
    const battle = duel({ shark: { at: [2, -4] } }, FOG).play(sail("FFFFFF"));
    const told = battle.told("sightChanged").map(({ ship, seen, at }) => [ship, seen, at]);
    expect(told).toEqual([
      ["hawk", true, [0, -2]],
      ["hawk", false, [0, -4]],
      ["shark", true, [2, -4]],
      ["shark", false, [2, -4]],
    ]);
  });

  it("let a ship on fire be seen from afar at night, but not in fog", () => {
    const alight = (world: object) =>
      setUp({ shark: { at: [15, 0] } }, world).play({
        type: "setCondition",
        ship: "shark",
        condition: "fire",
        on: true,
      });
    expect([unseenIn(alight(NIGHT)), unseenIn(alight(FOG))]).toEqual([["hawk"], ["hawk", "shark"]]);
  });

  it("let keener sight find a ship and fire on her, which shows only the flash", () => {
    const modifier = { name: "Night glass", on: "sight", bonus: 2, rounds: 2 } as const;
    const battle = engagement({}, FOG).play({ type: "addModifier", ship: "hawk", modifier });
    expect(unseenIn(battle)).toEqual(["hawk"]);
    battle.play({
      type: "broadside",
      ship: "hawk",
      arc: "starboard",
      target: "shark",
      rolls: { attack: [2, 2] },
    });
    expect(battle.told("fired").map(({ hiddenBy }) => hiddenBy)).toEqual([undefined]);
    expect(unseenIn(battle)).toEqual(["hawk"]);
  });

  it("don't uncover a ship that is hiding, who stays unseen if she stops", () => {
    const battle = setUp({ shark: { hidden: true } }, FOG).play({ type: "liftZone", kind: "fog" });
    expect(unseenIn(battle)).toEqual(["shark"]);
    battle
      .play({ type: "layZone", zone: all("fog") })
      .play({ type: "setHidden", ship: "shark", hidden: false });
    expect(battle.told("hiddenChanged")).toMatchObject([{ hiddenBy: "red" }]);
    expect(unseenIn(battle.play({ type: "liftZone", kind: "fog" }))).toEqual([]);
  });

  it("don't let her flee from an enemy that she has lost, and the refusal names nobody", () => {
    const flee = { type: "flee", ship: "hawk" } as const;
    expect(duel({}, FOG).refusal(flee)).toMatch(/^Hawk isn't clear yet: [^A-Z]*$/);
    expect(duel({ shark: { at: [30, 0] } }, FOG).allows(flee)).toBe(true);
  });

  it("are laid and lifted by the GM, who can leave the banks", () => {
    const battle = setUp({}, BANK).play({ type: "layZone", zone: all("fog") });
    expect(unseenIn(battle)).toEqual(["hawk", "shark"]);
    battle.play({ type: "liftZone", kind: "fog", everywhere: true });
    expect([unseenIn(battle), battle.state.terrain.zones]).toEqual([[], BANK.terrain.zones]);
    expect(battle.refusal({ type: "liftZone", kind: "night" })).toBe("There is no night to lift.");
  });
});
