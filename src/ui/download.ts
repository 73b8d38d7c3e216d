import { freshId } from "../formats";
import type { Exported } from "../store";

const TYPES = { csv: "text/csv", json: "application/json", md: "text/markdown" };

export function save(name: string, extension: string, href: string): void {
  Object.assign(document.createElement("a"), { href, download: `${freshId(name)}.${extension}` }).click();
}

export function download({ name, text }: Exported, extension: keyof typeof TYPES = "json"): void {
  const href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  save(name, extension, href);
  URL.revokeObjectURL(href);
}
