import { STATIONS, type Post, type ShipSetup } from "../engine";
import type { Party } from "./party";

type Company = Pick<Party, "members">;

/** In place of whoever was aboard, unhurt. A gunner for whom she has no gun has no station. */
export function putAboard<Setup extends ShipSetup>(setup: Setup, { members }: Company): Setup {
  const holdersOf = (wanted: Post) =>
    members.filter(({ post }) => post === wanted).map(({ sheet }) => sheet.id);
  const stations = STATIONS.map(
    (station) =>
      [
        station,
        holdersOf(station)[0] ?? (setup.stations?.[station] === "vacant" ? "vacant" : "crew"),
      ] as const,
  );
  const gunners = setup.design.batteries.flatMap(({ id, guns }) =>
    holdersOf(`battery:${id}`)
      .slice(0, guns)
      .map((gunner) => [gunner, id] as const),
  );
  const { characters: wounds, ...state } = setup.state ?? {};
  return {
    ...setup,
    characters: members.map(({ sheet }) => sheet),
    stations: Object.fromEntries(stations),
    gunners: Object.fromEntries(gunners),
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
