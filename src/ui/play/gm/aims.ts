import { upperFirst } from "../../../common/words";
import { partsIn, type Aim } from "../../../engine";
import type { ShipView } from "../../../table";

type Named = readonly [aim: Aim, name: string];

/** Her sections other than the hull. */
export const partsOf = ({ deck }: ShipView): Named[] =>
  (deck?.sections ?? [])
    .filter(({ id }) => id !== "hull")
    .flatMap(({ id, name }) =>
      partsIn(id).map((part): Named => [part, part === id ? name : upperFirst(part)]),
    );

export const groupsOf = ({ deck }: ShipView): Named[] =>
  (deck?.groups ?? [])
    .filter(({ boarder }) => !boarder)
    .map(({ number }) => [`group:${number}`, `Group ${number}`]);

export const charactersOf = ({ characters, strangers }: ShipView): Named[] =>
  [...characters.map(({ sheet }) => sheet), ...strangers].map(({ id, name }) => [`character:${id}`, name]);
