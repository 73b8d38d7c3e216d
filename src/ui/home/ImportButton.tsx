import { Upload } from "lucide-react";
import { useState } from "react";
import { importFile } from "../../store";
import { Problem } from "../kit/fields";
import { Modal } from "../kit/panes";
import { goTo, ROUTES } from "../route";
import { offerFirst } from "../setup/designs";
import { FileButton } from "./FileButton";

/** A battle opens. A ship design is kept, and goes to the quick battle form, to be fought. */
export function ImportButton() {
  const [refused, setRefused] = useState<{ file: string; problems: string[] } | null>(null);

  async function read(file: File) {
    const imported = await importFile(file);
    if ("problems" in imported) setRefused({ file: file.name, ...imported });
    else if (imported.kind === "battle") goTo(ROUTES.battle(imported.id));
    else {
      offerFirst(imported.id);
      goTo(ROUTES.quickBattle);
    }
  }

  return (
    <>
      <FileButton icon={Upload} className="large" wants="A battle or ship file" onFile={read}>
        Import
      </FileButton>
      {refused && (
        <Modal title="That file can’t be opened" onClose={() => setRefused(null)}>
          <div className="pane-body stack">
            <p>
              Nothing was changed. In <b>{refused.file}</b>:
            </p>
            {refused.problems.map((problem) => (
              <Problem key={problem}>{problem}</Problem>
            ))}
          </div>
        </Modal>
      )}
    </>
  );
}
