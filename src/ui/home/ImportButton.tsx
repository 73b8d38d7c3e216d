import { Upload } from "lucide-react";
import { useRef, useState } from "react";
import { importFile, inBackground } from "../../store";
import { Button } from "../kit/Button";
import { Problem } from "../kit/fields";
import { Modal } from "../kit/panes";
import { goTo, ROUTES } from "../route";
import { offerFirst } from "../setup/designs";

/** A battle opens. A ship design goes to the quick battle form, to be fought. */
export function ImportButton() {
  const picker = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState<{ file: string; problems: string[] } | null>(null);

  async function read(file: File) {
    const imported = await importFile(file);
    if ("problems" in imported) setRefused({ file: file.name, ...imported });
    else if ("battle" in imported) goTo(ROUTES.battle(imported.battle));
    else {
      offerFirst(imported.design);
      goTo(ROUTES.quickBattle);
    }
  }

  return (
    <>
      <Button icon={Upload} className="large" onClick={() => picker.current?.click()}>
        Import
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label="A battle or ship file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) inBackground(read(file));
          // So that the same file can be picked again once it is mended.
          currentTarget.value = "";
        }}
      />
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
