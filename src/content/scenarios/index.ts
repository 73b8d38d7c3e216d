import { battleFrom, type BattleInput, type BattleRecord } from "../../formats";
import { STOCK } from "../fleet";
import { CHASE } from "./chase";
import { CONVOY } from "./convoy";
import { DUEL } from "./duel";
import { SERPENT } from "./serpent";

const scenario = (id: string, tagline: string, battle: BattleInput) => ({
  id,
  tagline,
  record: battleFrom(battle, STOCK),
});

export const SCENARIOS: { id: string; tagline: string; record: BattleRecord }[] = [
  scenario("duel", "One brig against another. Start here.", DUEL),
  scenario("chase", "Run down a smuggler before her consort wears you out.", CHASE),
  scenario("convoy", "See a merchantman through islands, shoals and pirates.", CONVOY),
  scenario("serpent", "It cares nothing for the wind, and it is hungry.", SERPENT),
];
