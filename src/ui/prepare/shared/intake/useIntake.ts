import { useEffect, useState } from "react";
import { inBackground } from "../../../../store";

/** The readers are fetched only once there is something to read. */
export async function takeFiles(files: readonly File[]): Promise<void> {
  if (files.length > 0) await (await import("./review")).receive(files);
}

/** Text copied from a chat or a forum often comes with the fence of its code block. */
export const pasted = (text: string): File =>
  new File([text.trimEnd().replace(/^```\w*|```$/g, "")], "Pasted text");

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files") ?? false;

const isTyping = ({ target }: Event) =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Takes what is dropped or pasted anywhere in the window, and tells whether a file is being held over it. */
export function useIntake(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof DocumentEventMap>(
      name: Name,
      listener: (event: DocumentEventMap[Name]) => void,
    ) => document.addEventListener(name, listener, { signal: listening.signal });
    on("dragover", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setOver(true);
    });
    on("dragleave", ({ relatedTarget }) => {
      if (!relatedTarget) setOver(false);
    });
    on("drop", (event) => {
      setOver(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      inBackground(takeFiles([...(event.dataTransfer?.files ?? [])]));
    });
    on("paste", (event) => {
      if (isTyping(event) || !event.clipboardData) return;
      const { files } = event.clipboardData;
      const text = event.clipboardData.getData("text/plain");
      inBackground(takeFiles(files.length > 0 || text.trim() === "" ? [...files] : [pasted(text)]));
    });
    return () => listening.abort();
  }, []);
  return isOver;
}
