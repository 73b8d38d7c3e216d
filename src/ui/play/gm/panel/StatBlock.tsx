import { closePane } from "../panes";
import { shipIn, useView } from "../../shared/shown";
import { Modal } from "../../../kit/panes";
import { DesignStats } from "../../../reference/statBlock/DesignStats";
import { typeOf } from "../../../reference/statBlock/lines";

export function StatBlock({ ship: id }: { ship: string }) {
  const view = useView();
  const ship = shipIn(view, id);
  if (!ship?.details) return null;
  const { design, crew, hands, groups, maneuverability } = ship.details;
  const { rating, loyalty } = crew;
  const asManned = {
    ...design,
    crew: { ...design.crew, rating, loyalty, aboard: hands, groups: groups.length },
  };
  return (
    <Modal title={ship.name} onClose={closePane}>
      <div className="pane-body stack">
        <p className="soft">
          {design.name}. {typeOf(design)}
        </p>
        <DesignStats design={asManned} battle={{ rules: view.rules, maneuverability }} />
      </div>
    </Modal>
  );
}
