import { X } from "lucide-react";
import { dismissNotice, useNotice } from "../../store";
import { IconButton } from "./Button";

export function Notice() {
  const { notice } = useNotice();
  if (!notice) return null;
  return (
    <div className="notice paper" role="alert">
      {notice.text}
      <IconButton label="Dismiss" icon={X} className="quiet" onClick={dismissNotice} />
    </div>
  );
}
