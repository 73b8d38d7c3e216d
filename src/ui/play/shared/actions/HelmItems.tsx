import { LifeBuoy, MoveUp } from "lucide-react";
import { hexes } from "../../../../common/words";
import { plotCommand } from "../../../../store";
import type { HelmView } from "../../../../table";
import { MenuItem } from "../../../kit/Menu";

/** The two helm orders that need no hex. `children` is what the first is called. */
export function HelmItems({
  ship,
  helm,
  onHold,
  children,
}: {
  ship: string;
  helm: HelmView;
  onHold: () => void;
  children: string;
}) {
  return (
    <>
      <MenuItem icon={MoveUp} aside={helm.again ? undefined : hexes(helm.holdHexes)} onSelect={onHold}>
        {children}
      </MenuItem>
      <MenuItem
        icon={LifeBuoy}
        reason={helm.offers[0]?.reason}
        onSelect={() => plotCommand({ type: "sail", ship, path: "" })}
      >
        Dead stop
      </MenuItem>
    </>
  );
}
