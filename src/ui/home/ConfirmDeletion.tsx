import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { inBackground, refreshKept } from "../../store";
import { Button } from "../kit/Button";
import { Modal } from "../kit/panes";

interface ConfirmDeletionProps {
  title: string;
  remove: () => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDeletion({ title, remove, onClose, children }: ConfirmDeletionProps) {
  return (
    <Modal title={title} onClose={onClose}>
      <p className="pane-body">{children} This can’t be undone.</p>
      <div className="pane-foot row">
        <Button className="push" onClick={onClose}>
          Keep it
        </Button>
        <Button
          icon={Trash2}
          className="bad"
          onClick={() => inBackground(remove().then(onClose).then(refreshKept))}
        >
          Delete
        </Button>
      </div>
    </Modal>
  );
}
