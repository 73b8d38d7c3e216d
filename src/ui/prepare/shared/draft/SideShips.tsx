import type { ComponentType } from "react";
import { withShips, type DraftProps, type ShipDraft } from "./draft";

export interface ShipDraftProps {
  ship: ShipDraft;
  onChange: (changes: Partial<ShipDraft>) => void;
  onRemove?: () => void;
}

interface Props extends DraftProps {
  side: number;
  /** Its last ship can't be removed. */
  keepsOne?: boolean;
  Row: ComponentType<ShipDraftProps>;
}

/** A row for each ship of one side. */
export function SideShips({ draft, side, keepsOne, Row, onChange }: Props) {
  const { ships } = draft;
  const own = ships.filter((ship) => ship.side === side);
  const replace = (ship: ShipDraft, ...changed: ShipDraft[]) =>
    onChange(withShips(draft, ships.toSpliced(ships.indexOf(ship), 1, ...changed)));
  return own.map((ship) => (
    <Row
      key={ship.key}
      ship={ship}
      onChange={(changes) => replace(ship, { ...ship, ...changes })}
      onRemove={keepsOne && own.length === 1 ? undefined : () => replace(ship)}
    />
  ));
}
