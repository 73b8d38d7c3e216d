import { create } from "zustand";
import { designForm, writeBattle } from "../formats";
import { libraryOn, type KeptDesign, type Library, type Spine } from "../storage";
import { askServer, hasServer } from "./lines/server";
import { messageOf } from "./notices";
import { shelf } from "./shelf";

const serversLibrary: Library = {
  battles: () => askServer("GET", "battles"),
  addBattle: async (record, { paused }) =>
    askServer("POST", `battles?paused=${String(paused)}`, writeBattle(record)),
  exportBattle: (id) => askServer("GET", `battles/${id}`),
  removeBattle: (id) => askServer("DELETE", `battles/${id}`),
  designs: () => askServer("GET", "designs"),
  addDesign: (design) => askServer("POST", "designs", JSON.stringify(designForm(design))),
  removeDesign: (id) => askServer("DELETE", `designs/${id}`),
};

export const library: Library = hasServer ? serversLibrary : libraryOn(shelf);

interface Kept {
  battles: Spine[];
  designs: KeptDesign[];
  /** Why the library can't be read, if it can't. */
  trouble: string | null;
}

/** What the library held when it was last looked at. */
export const useKept = create<Kept>(() => ({ battles: [], designs: [], trouble: null }));

export async function refreshKept(): Promise<void> {
  try {
    const [battles, designs] = await Promise.all([library.battles(), library.designs()]);
    useKept.setState({ battles, designs, trouble: null });
  } catch (error) {
    useKept.setState({ trouble: messageOf(error) });
  }
}

/** Asks the browser not to clear what it keeps when space is short, and gives whether it has agreed. */
export const askToLast = async (): Promise<boolean> => isSecureContext && navigator.storage.persist();
