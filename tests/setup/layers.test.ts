import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../scripts/run.js";
import { scratch } from "./scratch";

it("the layer check finds each kind of forbidden import, and no other", () => {
  const { root } = scratch([".dependency-cruiser.js", "package.json"], {
    "src/engine/upward.ts": 'import type { Screen } from "../ui/screen"; export type Up = Screen;',
    "src/engine/hen.ts": 'import "./egg";',
    "src/engine/egg.ts": 'import "./hen";',
    "src/engine/ship.ts": 'import "./crew"; export type Ship = 1;',
    "src/engine/crew.ts": 'import type { Ship } from "./ship"; export type Crew = Ship;',
    "src/engine/schema/flag.ts": "export type Flag = 1;",
    "src/engine/typed.ts": 'export type { Flag } from "./schema/flag";',
    "src/engine/checked.ts": 'import "./schema/flag";',
    "src/formats/disk.ts": 'import "node:fs";',
    "src/ui/screen.ts": 'import "../engine/ship"; export type Screen = 1;',
    "src/cli/drawing.ts": 'import "node:fs"; import "../ui/screen";',
    "src/table/table.ts": 'import "./view/seat";',
    "src/table/view/seat.ts": 'import "../menus/guns";',
    "src/table/menus/guns.ts": "",
    "src/ui/play/gm/screen.ts": 'import "../phone/screen";',
    "src/ui/play/phone/screen.ts": "",
    "src/ui/prepare/lab/screen.ts": 'import "../../play/gm/screen";',
    "src/ui/kit/button.ts": 'import "../screen";',
    "src/misc/stray.ts": 'import "../engine/ship";',
  });
  const cruiser = join(ROOT, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const { status, stdout } = spawnSync(process.execPath, [cruiser, "src"], {
    cwd: root,
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(status).not.toBe(0);
  expect(stdout.match(/(?<=error )\S+: \S+/g)?.sort()).toEqual([
    "engine-imports-only-earlier-layers: src/engine/upward.ts",
    "every-folder-is-a-layer: src/misc/stray.ts",
    "gm-imports-only-earlier-layers: src/ui/play/gm/screen.ts",
    "kit-imports-only-earlier-layers: src/ui/kit/button.ts",
    "no-runtime-cycles: src/engine/egg.ts",
    "node-built-ins-only-in-node-code: src/formats/disk.ts",
    "node-code-imports-no-screens: src/cli/drawing.ts",
    "preparing-imports-no-screen-of-play: src/ui/prepare/lab/screen.ts",
    "rules-take-only-types-from-schemas: src/engine/checked.ts",
    "view-imports-only-earlier-layers: src/table/view/seat.ts",
  ]);
});

it("no import could find another file on a disk that ignores letter case, as on macOS and Windows", () => {
  const imports = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).map((path) =>
    path.replace(/\.tsx?$/, "").toLowerCase(),
  );
  expect(imports.filter((path, index) => imports.indexOf(path) !== index)).toEqual([]);
});
