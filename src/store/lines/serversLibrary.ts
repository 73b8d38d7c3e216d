import { writeBattle } from "../../formats";
import type { Library } from "../../storage";
import { askServer } from "./server";

export const serversLibrary: Library = {
  battles: () => askServer("GET", "battles"),
  addBattle: async (record, { paused }) =>
    askServer("POST", `battles?paused=${String(paused)}`, writeBattle(record)),
  exportBattle: (id) => askServer("GET", `battles/${id}`),
  removeBattle: (id) => askServer("DELETE", `battles/${id}`),
  restoreBattle: (id) => askServer("POST", `battles/${id}/restore`),
  documents: {
    list: () => askServer("GET", "documents"),
    read: (id) => askServer("GET", `documents/${id}`),
    add: ({ text }) => askServer("POST", "documents", text),
    replace: (id, revision, { text }) => askServer("PUT", `documents/${id}?revision=${revision}`, text),
    remove: (id) => askServer("DELETE", `documents/${id}`),
    restore: (id) => askServer("POST", `documents/${id}/restore`),
  },
};
