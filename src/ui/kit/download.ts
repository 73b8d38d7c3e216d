import { freshId } from "../../formats";
import type { Exported } from "../../store";

const TYPES = { csv: "text/csv", json: "application/json", md: "text/markdown" };

export function save(name: string, extension: string, href: string): void {
  Object.assign(document.createElement("a"), { href, download: `${freshId(name)}.${extension}` }).click();
}

export function saveBlob(name: string, extension: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  save(name, extension, href);
  URL.revokeObjectURL(href);
}

export const download = ({ name, text }: Exported, extension: keyof typeof TYPES = "json"): void =>
  saveBlob(name, extension, new Blob([text], { type: TYPES[extension] }));
