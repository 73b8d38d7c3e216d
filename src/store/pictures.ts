import { queue, type Queue } from "../common/queue";
import { wholePicture, type Connection, type View } from "../table";
import { useBattle } from "./battle";
import { inBackground } from "./notices";

/** Each line fetches one picture at a time, so that play can go on between the pieces. */
const errands = new WeakMap<Connection, Queue>();

async function fetchPicture(connection: Connection, ship: string | null): Promise<void> {
  const isWanted = () =>
    useBattle.getState().connection === connection && !useBattle.getState().images.has(ship);
  // One that doesn't come is asked for again with the next view.
  const image = isWanted() ? await wholePicture(connection, ship).catch(() => null) : null;
  if (image !== null && isWanted())
    useBattle.setState(({ images }) => ({ images: new Map(images).set(ship, image) }));
}

/** Fetches each picture that a view names and this screen lacks. */
export function fetchPictures({ pictures }: View): void {
  const { connection } = useBattle.getState();
  if (!connection) return;
  const inTurn = errands.get(connection) ?? queue();
  errands.set(connection, inTurn);
  for (const ship of [...pictures.tokens, ...(pictures.backdrop ? [null] : [])])
    inBackground(inTurn(() => fetchPicture(connection, ship)));
}
