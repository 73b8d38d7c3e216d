import { freshId } from "../formats";
import type { Exported } from "../store";

const TYPES = { csv: "text/csv", json: "application/json", md: "text/markdown" };

export function download({ name, text }: Exported, extension: keyof typeof TYPES = "json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.download = `${freshId(name)}.${extension}`;
  link.click();
  URL.revokeObjectURL(link.href);
}
