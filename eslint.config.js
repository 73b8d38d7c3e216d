import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in globals.builtin),
);

const banned = (names, message) => names.map((name) => ({ name, message }));

export default defineConfig(
  globalIgnores([".cache", "dist", "test-results", "playwright-report"]),
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  {
    ignores: ["src/**"],
    extends: [tseslint.configs.strict],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // The source has no enums, and this rule takes a tenth of the linter's time.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ["src/{store,board,ui}/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
    files: ["**/*.{js,ts,tsx}"],
  },
  {
    files: ["src/{common,engine}/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...banned(
          [...hostGlobals, "globalThis"],
          "The engine runs anywhere, so it uses neither the DOM nor Node.",
        ),
        ...banned(["Date"], "A replay has to give the same battle, so the engine has no clock."),
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Every roll comes from a ship's dice stream." },
      ],
    },
  },
  {
    files: ["src/formats/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...banned(
          hostGlobals.filter((name) => !["TextDecoder", "TextEncoder", "structuredClone"].includes(name)),
          "Files are read both in the browser and on the command line.",
        ),
      ],
    },
  },
);
