import type { Aim } from "../../engine";
import type { ShipView } from "../../table";

type Named = readonly [aim: Aim, name: string];

/** Her sections other than the hull. */
export const partsOf = ({ deck }: ShipView): Named[] =>
  (deck?.sections ?? []).flatMap(({ id, name }): Named[] => {
    if (id === "hull") return [];
    return id === "sails"
      ? [
          [id, name],
          ["masts", "Masts"],
        ]
      : [[id, name]];
  });

export const groupsOf = ({ deck }: ShipView): Named[] =>
  (deck?.groups ?? [])
    .filter(({ boarder }) => !boarder)
    .map(({ number }) => [`group:${number}`, `Group ${number}`]);

export const charactersOf = ({ details }: ShipView): Named[] =>
  (details?.characters ?? []).map(({ sheet }) => [`character:${sheet.id}`, sheet.name]);
