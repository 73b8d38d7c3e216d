import { refuse } from "../../engine";
import {
  GATHERING_LIMITS,
  playerWith,
  withPlayer,
  type Gathering,
  type Player,
  type Proposal,
} from "../game/gathering";
import { withMessage } from "./messages";

export const proposalsOf = ({ proposals }: Gathering, { id }: Player): Proposal[] =>
  proposals.filter(({ player }) => player === id);

export function withProposal(gathering: Gathering, player: Player, typed: string): Gathering {
  const { proposal: longest, proposalsEach: most } = GATHERING_LIMITS;
  const text = typed.trim();
  if (text === "" || text.length > longest) refuse(`Say it in 1 to ${longest} characters.`);
  if (proposalsOf(gathering, player).length >= most)
    refuse(`The GM has ${most} of your proposals. Take one back first.`);
  const proposed = player.proposed + 1;
  return {
    ...withPlayer(gathering, player.id, { proposed }),
    proposals: [...gathering.proposals, { id: `${player.id}/${proposed}`, player: player.id, text }],
  };
}

export const withoutProposal = (gathering: Gathering, id: string): Gathering => ({
  ...gathering,
  proposals: gathering.proposals.filter((proposal) => proposal.id !== id),
});

export function withProposalDeclined(gathering: Gathering, id: string): Gathering {
  const proposal = gathering.proposals.find((other) => other.id === id);
  const player = proposal && playerWith(gathering, proposal.player);
  if (!player) return gathering;
  return withMessage(withoutProposal(gathering, id), player.device, `The GM turned down “${proposal.text}”`);
}
