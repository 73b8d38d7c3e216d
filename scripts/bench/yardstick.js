// boardgame.io's reducer, to time the engine against. It is installed here, and is no dependency of the project.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "../run.js";

const PACKAGE = "boardgame.io";
const VERSION = "0.50.2";
const HOME = join(ROOT, ".cache/yardstick");

/** A function that makes one move, in production mode: a d20 rolled against one of two ships. */
export function yardstickFor(ships) {
  if (!existsSync(join(HOME, "node_modules", PACKAGE))) {
    mkdirSync(HOME, { recursive: true });
    execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${PACKAGE}@${VERSION}`, {
      cwd: HOME,
      stdio: ["ignore", 2, 2],
    });
  }
  process.env.NODE_ENV = "production";
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(join(HOME, "index.js"))(
    `${PACKAGE}/internal`,
  );
  const game = ProcessGameConfig({
    seed: 1,
    disableUndo: true,
    setup: () => ({ ships }),
    moves: {
      fire({ G, random }, target) {
        G.ships[target].hull -= random.D20();
      },
    },
  });
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: 2 });
  return () => {
    const before = state._stateID;
    state = reduce(state, {
      type: "MAKE_MOVE",
      payload: { type: "fire", args: [before % 2], playerID: "0" },
    });
    if (state._stateID === before) throw new Error("The yardstick refused its move.");
  };
}
