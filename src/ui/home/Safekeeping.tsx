import { ArchiveRestore, Copy, HardDriveDownload } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { count, listOf } from "../../common/words";
import { DOCUMENTS } from "../../formats";
import {
  askToLast,
  backUp,
  leftToCopy,
  copyToServer,
  inBackground,
  restore,
  useKept,
  type Kind,
  type Tally,
} from "../../store";
import { hasServer } from "../../store/lines/links";
import { keepOffline } from "../../store/offline";
import { download } from "../download";
import { Button } from "../kit/Button";
import { Problem } from "../kit/fields";
import { FileButton } from "../kit/FileButton";
import { Modal } from "../kit/panes";
import { useAnswer } from "../kit/useAnswer";
import "./kept.css";

const MOST_PROBLEMS = 10;

function summary(kinds: Kind[]): string {
  const parts = [...new Set(kinds)].sort().map((kind) => {
    const { length } = kinds.filter((other) => other === kind);
    return kind === "battle" ? count(length, "battle") : count(length, ...DOCUMENTS[kind].nouns);
  });
  return listOf(parts) || "nothing";
}

function whereKept(lasting: boolean): string {
  if (hasServer) return "Your battles and library are kept by the server, in its data folder.";
  return lasting
    ? "Your battles and library are kept in this browser, until you clear its data."
    : "Your battles and library are kept in this browser, which may clear them to make room. Keep a backup.";
}

interface Done extends Tally {
  title: string;
  verb: string;
}

function Outcome({ done, onClose }: { done: Done; onClose: () => void }) {
  const { title, verb, problems } = done;
  return (
    <Modal title={title} onClose={onClose}>
      <div className="pane-body stack">
        <p>
          {verb} {summary(done.moved)}.
        </p>
        {problems.slice(0, MOST_PROBLEMS).map((problem, index) => (
          <Problem key={index}>{problem}</Problem>
        ))}
        {problems.length > MOST_PROBLEMS && <p>{problems.length - MOST_PROBLEMS} more were left out too.</p>}
      </div>
    </Modal>
  );
}

/** Where things are kept, and the ways of moving all of them at once. */
export function Safekeeping() {
  const { battles, documents } = useKept();
  const isEmpty = battles.length + documents.length === 0;
  const [busy, setBusy] = useState(false);
  const [done, setDone] = useState<Done | null>(null);
  // Some browsers put this to the user, so it waits until there is something to lose.
  const lasting = useAnswer(useCallback(() => (hasServer || isEmpty ? undefined : askToLast()), [isEmpty]));
  const offline = useAnswer(keepOffline);
  const [uncopied, setUncopied] = useState<Kind[]>([]);
  useEffect(() => {
    if (!busy) inBackground(leftToCopy().then((strays) => setUncopied(strays.map(({ kind }) => kind))));
  }, [busy]);

  async function run(title: string, verb: string, work: Promise<Tally>) {
    setBusy(true);
    setDone({ title, verb, ...(await work.finally(() => setBusy(false))) });
  }

  async function downloadBackup() {
    const { file, tally } = await backUp();
    download(file);
    return tally;
  }

  return (
    <section className="stack">
      <h2 className="eyebrow">Safekeeping</h2>
      {uncopied.length > 0 && (
        <div className="row safekeeping">
          <p className="grow">This browser holds {summary(uncopied)} made without the server.</p>
          <Button
            icon={Copy}
            disabled={busy}
            className="brass"
            onClick={() => inBackground(run("Copy to the server", "Copied", copyToServer()))}
          >
            Copy to the server
          </Button>
        </div>
      )}
      <div className="row safekeeping">
        <p className="grow soft">
          {whereKept(lasting ?? false)}
          {offline && " Weather Gage now works here offline."}
        </p>
        <Button
          icon={HardDriveDownload}
          disabled={busy || isEmpty}
          onClick={() => inBackground(run("Backup", "The downloaded file holds", downloadBackup()))}
        >
          Back up everything
        </Button>
        <FileButton
          icon={ArchiveRestore}
          disabled={busy}
          wants="A backup file"
          onFile={(file) => run("Restore a backup", "Restored", restore(file))}
        >
          Restore a backup
        </FileButton>
      </div>
      {done && <Outcome done={done} onClose={() => setDone(null)} />}
    </section>
  );
}
