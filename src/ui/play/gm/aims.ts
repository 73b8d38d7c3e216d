import type { Aim } from "../../../engine";
import type { ShipView } from "../../../table";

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

export const charactersOf = ({ characters, strangers }: ShipView): Named[] =>
  [...characters.map(({ sheet }) => sheet), ...strangers].map(({ id, name }) => [`character:${id}`, name]);
