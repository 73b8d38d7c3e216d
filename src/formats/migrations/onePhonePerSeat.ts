import type { Migration } from "./migration";

interface OldSession {
  players: { id: string; devices: string[] }[];
  proposals: { player: string }[];
}

/** A seat kept every phone that had asked for it, the latest last, and a player had one proposal at most. */
export const onePhonePerSeat: Migration = {
  version: 2,
  session(session: OldSession) {
    const { players, proposals } = session;
    const replaced = players.flatMap(({ devices }) => devices.slice(0, -1));
    return {
      ...session,
      players: players.map(({ devices, ...player }) => ({ ...player, device: devices.at(-1), proposed: 1 })),
      proposals: proposals.map((proposal) => ({ ...proposal, id: `${proposal.player}/1` })),
      messages: replaced.map((device) => ({ device, text: "Your seat has moved to another phone." })),
      formerSides: replaced.map((device) => ({ device, side: null })),
      seatRequests: [],
      asked: 0,
    };
  },
};
