import type { Hex } from "../engine";
import { takeUpTool, type Tool } from "./battle";
import { inBackground } from "./notices";
import { ping } from "./pings";
import { ask } from "./send";

async function put(tool: Exclude<Tool, { kind: "ruler" | "ping" }>, at: Hex): Promise<boolean> {
  if (tool.kind === "move") return ask({ type: "command", command: { type: "place", ship: tool.ship, at } });
  const { setup, control } = tool;
  return (
    (await ask({ type: "control", ship: setup.id, control })) &&
    ask({ type: "command", command: { type: "addShip", setup: { ...setup, at } } })
  );
}

/** A tool that is refused stays in hand, for another hex. */
export function applyTool(tool: Tool, at: Hex): void {
  if (tool.kind === "ping") ping(at);
  else if (tool.kind !== "ruler") inBackground(put(tool, at).then((done) => done && takeUpTool(null)));
}
