import { Button } from "./Button";
import { Problem } from "./fields";
import type { Inquiry } from "./useAnswer";

/** Stands in for an answer that hasn't come, or never will. */
export function Awaiting({
  inquiry: { problem, retry },
  children,
}: {
  inquiry: Inquiry<unknown>;
  children: string;
}) {
  if (problem === undefined)
    return (
      <p className="soft" role="status">
        {children}
      </p>
    );
  return (
    <div className="row">
      <Problem>{problem}</Problem>
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}
