import { Undo2 } from "lucide-react";
import { inBackground } from "../../../store";
import { Button } from "../../kit/Button";
import "./kept.css";

/** Stands in a list where something was, until the GM leaves the screen. */
export function Deleted({ name, restore }: { name: string; restore: () => Promise<void> }) {
  return (
    <li className="deleted">
      <span className="grow clip soft" role="status">
        {name} is in the bin
      </span>
      <Button
        icon={Undo2}
        autoFocus
        aria-label={`Undo deleting ${name}`}
        onClick={() => inBackground(restore())}
      >
        Undo
      </Button>
    </li>
  );
}
