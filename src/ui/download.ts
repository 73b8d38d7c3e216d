import { freshId } from "../formats";
import type { Exported } from "../store";

export function download({ name, text }: Exported): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${freshId(name)}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
