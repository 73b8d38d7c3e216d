import { InvalidArgumentError } from "commander";
import open from "open";
import { serveApp } from "../server/serve";
import { codeOf, fail, messageOf, print } from "./terminal";

export interface ServeOptions {
  port: number;
  data?: string;
  open: boolean;
}

const HIGHEST_PORT = 65_535;

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number up to ${HIGHEST_PORT}.`);
}

export async function serve(root: string, options: ServeOptions): Promise<void> {
  const address = await serveApp(root, options.port).catch((error: unknown) => {
    fail(whyNot(options.port, error));
  });
  if (!address) return;
  print(`Weather Gage is at ${address}`);
  print("Your browser keeps your battles for this address. Press Ctrl+C to stop.");
  if (options.data !== undefined)
    print(`Nothing is written to ${options.data}: this version keeps battles in the browser.`);
  if (options.open) await openBrowser(address);
}

function whyNot(port: number, error: unknown): string {
  if (codeOf(error) !== "EADDRINUSE") return `Port ${port} cannot be used: ${messageOf(error)}`;
  return (
    `Port ${port} is already in use, perhaps by another Weather Gage. Stop that program, or choose a port with ` +
    "--port. Your browser keeps battles by address, so those saved on one port don't show on another."
  );
}

async function openBrowser(address: string): Promise<void> {
  const shrug = () => {
    print("No browser could be opened, so open the address yourself.");
  };
  await open(address).then((opener) => opener.on("error", shrug), shrug);
}
