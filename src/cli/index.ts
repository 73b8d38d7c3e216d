import { Command, Option } from "commander";
import { version } from "../../package.json";
import { codeOf, messageOf } from "../common/errors";
import { check } from "./check";
import { tuneCompiler } from "./compiler";
import { importFile } from "./import";
import { addMatchup } from "./matchup";
import { replay } from "./replay";
import { DEFAULT_DATA, DEFAULT_PORT, parsePort, parsePublicUrl, serve, type ServeOptions } from "./serve";
import { fail, printable } from "./terminal";

/** Gives the folder of the built app. In a checkout it builds the app first, so only `serve` asks. */
type AppFolder = () => string;

function programOf(appFolder: AppFolder): Command {
  const program = new Command("weathergage")
    .description("Tactical ship combat for D&D 5e on a hex map, in the browser")
    .version(version)
    .configureOutput({ writeErr: (text) => process.stderr.write(printable(text)) })
    .showHelpAfterError("Run weathergage --help to see the commands.");
  program
    .command("serve", { isDefault: true })
    .description("start the app on this machine (the default)")
    .option("--port <number>", "the port to serve on, or 0 for any free one", parsePort, DEFAULT_PORT)
    .option("--data <dir>", "the folder that battles are kept in", DEFAULT_DATA)
    .option("--host <address>", "listen on this address too, and on no other when players are invited")
    .option("--public-url <url>", "the address that players use, behind a proxy or tunnel", parsePublicUrl)
    .option("--no-open", "don't open a browser")
    .allowExcessArguments()
    .action(async (options: ServeOptions, { args: [stray] }: Command) => {
      // A mistyped command lands here, since this one is the default.
      if (stray !== undefined)
        program.error(`error: unknown command '${stray}'. Use serve, import, check, replay or matchup.`);
      await serve(appFolder(), options);
    });
  program
    .command("check")
    .description("validate battles, ship designs, packs of house rules and other Weather Gage files")
    .argument("<file...>")
    .option("--json", "print a list of them with every default filled in")
    .action(check);
  program
    .command("replay")
    .description("play a battle's commands and print the log")
    .argument("<file>")
    .option("--json", "print how things stand at the end instead")
    .action(replay);
  program
    .command("import")
    .description("read ships, monsters and characters from another program’s file, or from a stat block")
    .argument("<file>")
    .option("--find <words>", "take only what has these words in its name")
    .addOption(
      new Option("--as <role>", "keep monsters as this, whatever their size").choices(["creature", "person"]),
    )
    .option("--json", "print the ships, the characters and the notes")
    .option("--out <dir>", "write each ship, and the characters as a party, to new files in this folder")
    .action(importFile);
  addMatchup(program);
  return program;
}

export async function main(argv: readonly string[], appFolder: AppFolder): Promise<void> {
  tuneCompiler();
  process.stdout.on("error", (error: Error) => {
    // A reader such as `head` that has seen enough is no fault of ours.
    if (codeOf(error) !== "EPIPE") fail(`The output cannot be written: ${error.message}`);
    process.exit();
  });
  try {
    await programOf(appFolder).parseAsync(argv);
  } catch (error) {
    fail(`weathergage: ${messageOf(error)}`);
  }
}
