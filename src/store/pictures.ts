import type { Connection, View } from "../table";
import { useBattle } from "./battle";

/** The backdrop is asked for under no ship's name. */
const asked = new WeakMap<Connection, Set<string | undefined>>();

/** Fetches each picture that a view names, once. One that doesn't come is asked for again with the next view. */
export function fetchPictures({ pictures }: View): void {
  const { connection } = useBattle.getState();
  if (!connection) return;
  const sent = asked.get(connection) ?? new Set();
  asked.set(connection, sent);
  for (const ship of [...(pictures.backdrop ? [undefined] : []), ...pictures.tokens]) {
    if (sent.has(ship)) continue;
    sent.add(ship);
    connection.picture(ship).then(
      (image) => {
        if (image === null) sent.delete(ship);
        else if (useBattle.getState().connection === connection)
          useBattle.setState(({ images }) => ({ images: new Map(images).set(ship, image) }));
      },
      () => sent.delete(ship),
    );
  }
}
