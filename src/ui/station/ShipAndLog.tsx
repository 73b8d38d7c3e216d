import { Account } from "../access/Account";
import { shipIn, useView } from "../battle/shown";
import { Modal } from "../kit/panes";
import { Entry } from "../log/Entry";
import { newestFirst } from "../log/order";
import { Deck } from "../panel/Deck";
import { Stats, Tags } from "../panel/Stats";
import "../log/log.css";
import "../panel/panel.css";

export function ShipAndLog({ ship: id, onClose }: { ship: string; onClose: () => void }) {
  const view = useView();
  const ship = shipIn(view, id);
  if (!ship) return null;
  return (
    <Modal title={ship.name} onClose={onClose}>
      <div className="pane-body stack">
        <Stats ship={ship} />
        <Tags ship={ship} />
        <Deck ship={ship} />
        <Account ship={ship} className="stack small" />
        {view.briefing && <p className="soft small">{view.briefing}</p>}
        <ol className="log night phone-log" aria-label="Ship’s log">
          {newestFirst(view.log).map((entry, index) => (
            <Entry key={index} entry={entry} open />
          ))}
        </ol>
      </div>
    </Modal>
  );
}
