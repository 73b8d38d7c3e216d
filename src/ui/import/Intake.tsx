import { Upload } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { inBackground } from "../../store";
import { Button } from "../kit/Button";
import { takeFiles, useIntake } from "./useIntake";
import "./intake.css";

/** A button that picks files to import. While it is on the screen, they can be dropped or pasted anywhere too. */
export function Intake({ className, children }: { className?: string; children: ReactNode }) {
  const picker = useRef<HTMLInputElement>(null);
  const isOver = useIntake();
  return (
    <>
      <Button icon={Upload} className={className} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        aria-label="A battle or ship file"
        onChange={({ currentTarget }) => {
          inBackground(takeFiles([...(currentTarget.files ?? [])]));
          // So that the same file can be picked again once it is mended.
          currentTarget.value = "";
        }}
      />
      {isOver && <div className="drop-veil title">Drop to import</div>}
    </>
  );
}
