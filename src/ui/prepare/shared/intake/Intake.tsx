import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { FileButton } from "../../../kit/FileButton";
import { takeFiles, useIntake } from "./useIntake";
import "./intake.css";

/** A button that picks files to import. While it is on the screen, they can be dropped or pasted anywhere too. */
export function Intake({ className, children }: { className?: string; children: ReactNode }) {
  const isOver = useIntake();
  return (
    <>
      <FileButton
        icon={Upload}
        className={className}
        wants="A battle or ship file"
        multiple
        onFile={(...files) => takeFiles(files)}
      >
        {children}
      </FileButton>
      {isOver && <div className="drop-veil title">Drop to import</div>}
    </>
  );
}
