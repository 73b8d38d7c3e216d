import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { useState, type ReactNode } from "react";
import { IconButton } from "./Button";

interface PaneProps {
  title: string;
  onClose: () => void;
  /** Beside the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Modal({ title, onClose, wide, children }: PaneProps & { wide?: boolean }) {
  // Undo can't bring back what was typed, so once anything is, a stray click doesn't close it.
  const [typedIn, setTypedIn] = useState(false);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim">
          <Dialog.Content
            className={wide ? "dialog wide paper" : "dialog paper"}
            aria-describedby={undefined}
            onInput={({ target }) =>
              setTypedIn(typedIn || !(target instanceof HTMLInputElement && target.type === "search"))
            }
            onInteractOutside={(event) => {
              if (
                typedIn ||
                (event.target instanceof Element && event.target.closest(".notice, .seat-request"))
              )
                event.preventDefault();
            }}
          >
            <header className="pane-head row">
              <Dialog.Title className="title grow">{title}</Dialog.Title>
              <IconButton label="Close" icon={X} className="quiet" onClick={onClose} />
            </header>
            {children}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** Stands beside the board and leaves it in view and in reach. */
export function Sheet({ title, onClose, aside, children }: PaneProps) {
  return (
    <section className="sheet paper" role="dialog" aria-label={title}>
      <header className="pane-head row">
        <h2 className="title">{title}</h2>
        {aside}
        <IconButton label="Close" icon={X} className="quiet push" onClick={onClose} />
      </header>
      {children}
    </section>
  );
}
