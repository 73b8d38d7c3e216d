import { connectTo, GM, Table } from "../../table";
import { shelf } from "../shelf";
import type { Line } from "../sitting";

export async function openAsGm(id: string): Promise<Line> {
  const opened = await shelf.open(id);
  if (!opened) throw new Error("This browser holds no such battle.");
  return { connection: connectTo(new Table(opened.game, opened.save), GM), close: () => undefined };
}
