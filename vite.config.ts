import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

/** The lab's worker threads need a file of their own, which lies with the code that they share with the command. */
const COMMAND_LINE = {
  input: { cli: "src/cli/index.ts", "parts/matchupWorker": "src/cli/matchupWorker.ts" },
  output: { chunkFileNames: "parts/[name].js" },
};

export default defineConfig(({ isSsrBuild }) => ({
  // Relative addresses let the static site live under any path.
  base: "./",
  plugins: [react()],
  build: isSsrBuild
    ? { target: "node20", copyPublicDir: false, rolldownOptions: COMMAND_LINE }
    : { outDir: "dist/app", chunkSizeWarningLimit: 1500 },
  test: {
    include: ["tests/**/*.test.ts"],
    // Loading the engine and the content afresh for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: "100%",
    // Some tests play thousands of commands or start the command line, and a slow machine is not a failure.
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
}));
