import { Pencil, UserRoundX } from "lucide-react";
import { useState } from "react";
import { ask, inBackground, send } from "../../../../store";
import type { Assignment, Muster, PlayerView } from "../../../../table";
import { AssignmentFields, isChosen } from "../../shared/AssignmentFields";
import { Button, IconButton } from "../../../kit/Button";
import { Modal } from "../../../kit/panes";

function Reseat({
  player,
  musters,
  onClose,
}: {
  player: PlayerView;
  musters: Muster[];
  onClose: () => void;
}) {
  const [assignment, setAssignment] = useState<Assignment>({
    ship: player.ship,
    character: player.character,
    stations: player.stations,
  });
  const seat = () =>
    inBackground(
      ask({ type: "seatPlayer", player: player.id, assignment }).then((done) => done && onClose()),
    );
  return (
    <Modal title={`${player.name}’s seat`} onClose={onClose}>
      <div className="pane-body stack">
        <AssignmentFields overrules musters={musters} assignment={assignment} onChange={setAssignment} />
      </div>
      <div className="pane-foot row">
        <p className="soft small grow">Whoever has a place that you pick gives it up.</p>
        <Button className="brass" disabled={!isChosen(assignment)} onClick={seat}>
          Seat {player.name} here
        </Button>
      </div>
    </Modal>
  );
}

export function PlayerRow({ player, musters }: { player: PlayerView; musters: Muster[] }) {
  const { id, name, seat, connected } = player;
  const [reseating, setReseating] = useState(false);
  return (
    <li className="row">
      <span
        className={connected ? "presence here" : "presence"}
        role="img"
        aria-label={connected ? "Connected" : "Away"}
      />
      <span className="grow clip">
        <b>{name}</b> <span className="soft small">{connected ? seat : `${seat} · away`}</span>
      </span>
      <IconButton
        label={`Change ${name}’s seat`}
        icon={Pencil}
        className="quiet"
        onClick={() => setReseating(true)}
      />
      <IconButton
        label={`Remove ${name}`}
        icon={UserRoundX}
        className="quiet"
        onClick={() => send({ type: "removePlayer", player: id })}
      />
      {reseating && <Reseat player={player} musters={musters} onClose={() => setReseating(false)} />}
    </li>
  );
}
