import { isGrounded, levelsOf, type Battle, type Ship } from "../../../src/engine";

export function ofLevels({ round }: Battle, ship: Ship): Record<string, boolean> {
  const { level, status, seenIn } = ship;
  const [lowest, highest] = levelsOf(ship.design);
  return {
    "she is on a level that her kind can reach": isGrounded(ship) || (level >= lowest && level <= highest),
    "an airship on the water is a wreck":
      !isGrounded(ship) || ["disabled", "sinking", "sunk"].includes(status),
    "nothing sinks in the air": status !== "sinking" || level <= 0,
    "no lines hold under water": level >= 0 || ship.grapples.length === 0,
    "she was not seen in a round to come": (seenIn ?? 0) <= round,
  };
}
