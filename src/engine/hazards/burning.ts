import { findShip } from "../battle";
import { rollSum } from "../checks/roll";
import { dealDamage } from "../damage/damage";
import { dice } from "../dice/formula";
import { crewHand } from "../people/hands";
import { tell, type Play } from "../play";
import { partName, sectionsOf, type Section } from "../ships/sections";
import type { Ship } from "../ships/ship";
import { canBurn, dcForFire, FIERCEST, intensityOf, setFire, staysUnlit } from "./fire";

/** Real dice for all of a round's fires are asked for on one form. */
const FIRES = "Fires";

/** At the start of a round: every fire burns and changes, and then may cross to a ship that is grappled. */
export function burnFires(play: Play): void {
  const { battle } = play;
  for (const ship of battle.ships) {
    if (ship.fires.length === 0) continue;
    for (const section of sectionsOf(ship).filter((each) => intensityOf(ship, each) > 0))
      burn(play, ship, section);
  }
  const exposed = battle.ships.filter(({ grapples }) =>
    grapples.some((id) => findShip(battle, id)?.fires.length),
  );
  for (const ship of exposed) {
    const section = ship.sections ? "sails" : "hull";
    if (isFuel(ship, section)) spreadTo(play, ship, section, battle.rules.tables.fire.grappledDc, "crossed");
  }
}

const isFuel = (ship: Ship, section: Section) =>
  sectionsOf(ship).includes(section) && canBurn(ship, section) && intensityOf(ship, section) === 0;

function burn(play: Play, ship: Ship, section: Section): void {
  const [intensity, name] = [intensityOf(ship, section), partName(ship, section)];
  const roll = (purpose: "burn" | "fire", label: string, count: number, sides: number) =>
    rollSum(
      play,
      ship,
      crewHand(ship),
      { purpose, label: `${label} (${name})`, dice: dice(count, sides) },
      FIRES,
    );

  tell(play, ship, { type: "burned", name, intensity });
  const portions = [{ amount: roll("burn", "Burning", intensity, 6), damageType: "fire" }];
  const victim = section === "hull" ? { ship } : { ship, part: section };
  const taken = dealDamage(play, victim, { portions, scale: ship.design.scale, burning: true });
  if (intensityOf(ship, section) === 0) return;

  const { face1, face2, face3, face4 } = play.battle.rules.tables.fireGrowth;
  const growth = [face1, face2, face3, face4][roll("fire", "The fire's course", 1, 4) - 1] ?? 0;
  setFire(play, ship, section, intensity + growth, "course");
  if (intensityOf(ship, section) < FIERCEST) return;
  const next = (["sails", ...sectionsOf(ship)] as const).find((other) => isFuel(ship, other));
  if (next) spreadTo(play, ship, next, dcForFire(taken), "spread");
}

function spreadTo(
  play: Play,
  ship: Ship,
  section: Section,
  against: number,
  cause: "spread" | "crossed",
): void {
  if (staysUnlit(play, ship, section, against, FIRES))
    tell(play, ship, { type: "fireHeld", name: partName(ship, section) });
  else setFire(play, ship, section, 1, cause);
}
