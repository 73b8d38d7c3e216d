import { listOf } from "../../../../common/words";
import { THE_GM } from "../../../../table";
import { useView } from "../../shared/shown";

export const useAwaitedNames = (): string[] => useView().waitingFor.filter((name) => name !== THE_GM);

/** Such as "Waiting for Sam and Jo", if the turn is waiting for any phone. */
export function useAwaitedPlayers(): string | undefined {
  const names = useAwaitedNames();
  return names.length > 0 ? `Waiting for ${listOf(names)}` : undefined;
}
