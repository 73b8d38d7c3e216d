import { send } from "../../store";
import type { ProposalView, View } from "../../table";
import { openPane } from "../battle/panes";
import { shipIn, useView } from "../battle/shown";
import { Button } from "../kit/Button";

/** A proposal that names one of the character's own buttons opens as that. */
function resolve(view: View, { player, text, ship, character }: ProposalView): void {
  const sheet = shipIn(view, ship)?.details?.characters.find((other) => other.sheet.id === character)?.sheet;
  const action = sheet?.actions.find(({ name }) => text.toLowerCase().includes(name.toLowerCase()));
  openPane({ kind: "improvise", ship, by: character ?? undefined, action, proposal: { player, text } });
}

export function Proposals() {
  const view = useView();
  return view.gathering?.proposals.map((proposal) => (
    <aside key={proposal.player} className="proposal paper stack" aria-label={`${proposal.name} proposes`}>
      <p>
        <b>{proposal.name}:</b> {proposal.text}
      </p>
      <div className="row">
        <Button className="grow" onClick={() => resolve(view, proposal)}>
          Resolve it
        </Button>
        <Button className="quiet" onClick={() => send({ type: "dismissProposal", player: proposal.player })}>
          Turn it down
        </Button>
      </div>
    </aside>
  ));
}
