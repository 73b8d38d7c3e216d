import { isStation, STATIONS, type Design, type Post, type ShipSetup } from "../engine";
import type { Party, PartyMember } from "./party";

type Company = Pick<Party, "members">;

/** A gunner for whom the design has no gun has no station. Stations that nobody takes are left out. */
export function postsFor({ members }: Company, { batteries }: Design) {
  const holdersOf = (wanted: Post, most: number) =>
    members
      .filter(({ post }) => post === wanted)
      .slice(0, most)
      .map(({ sheet }) => sheet.id);
  return {
    stations: Object.fromEntries(
      STATIONS.flatMap((station) => holdersOf(station, 1).map((id) => [station, id])),
    ),
    gunners: Object.fromEntries(
      batteries.flatMap((battery) =>
        holdersOf(`battery:${battery.id}`, battery.guns).map((id) => [id, battery.id]),
      ),
    ),
  };
}

/** In place of whoever was aboard, and unhurt. */
export function putAboard<Setup extends ShipSetup>(setup: Setup, party: Company): Setup {
  const { stations, gunners } = postsFor(party, setup.design);
  const unmanned = STATIONS.map(
    (station) => [station, setup.stations?.[station] === "vacant" ? "vacant" : "crew"] as const,
  );
  const { characters: wounds, ...state } = setup.state ?? {};
  return {
    ...setup,
    characters: party.members.map(({ sheet }) => sheet),
    stations: { ...Object.fromEntries(unmanned), ...stations },
    gunners,
    state,
  };
}

/** Who is aboard, and at what station. */
export const partyAboard = ({ characters = [], stations = {}, gunners = {} }: ShipSetup): Company => ({
  members: characters.map((sheet) => {
    const battery = gunners[sheet.id];
    const station = STATIONS.find((held) => stations[held] === sheet.id);
    return { sheet, post: station ?? (battery === undefined ? "none" : `battery:${battery}`) };
  }),
});

/** Two who want one station change places. */
export const reposted = (members: PartyMember[], mover: PartyMember, post: Post): PartyMember[] =>
  members.map((member) => {
    if (member === mover) return { ...member, post };
    return isStation(post) && member.post === post ? { ...member, post: mover.post } : member;
  });
