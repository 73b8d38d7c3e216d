/** The folders of src. Each imports only from those before it. */
const LAYERS = [
  "common",
  "engine",
  "formats",
  "content",
  "bots",
  "lab",
  "table",
  "wire",
  "storage",
  "store",
  "board",
  "ui",
  "api",
  "server",
  "cli",
];
const BROWSER_ONLY = ["store", "board", "ui"];
const NODE_ONLY = ["server", "cli"];

const within = (folders) => `^src/(${folders.join("|")})/`;

const rules = [
  ...LAYERS.map((layer, index) => ({
    name: `${layer}-imports-only-earlier-layers`,
    from: { path: within([layer]) },
    to: { path: "^src/", pathNot: within(LAYERS.slice(0, index + 1)) },
  })),
  {
    name: "every-folder-is-a-layer",
    from: { path: "^src/[^/]+/", pathNot: within(LAYERS) },
    to: {},
  },
  {
    name: "node-code-imports-no-screens",
    from: { path: within(["api", ...NODE_ONLY]) },
    to: { path: within(BROWSER_ONLY) },
  },
  {
    name: "node-built-ins-only-in-node-code",
    from: { path: "^src/", pathNot: within(NODE_ONLY) },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "no-runtime-cycles",
    from: { path: "^src/" },
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    // Imports of types count toward the layers too.
    tsPreCompilationDeps: true,
  },
};
