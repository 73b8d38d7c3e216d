// The built product as its users meet it, with a small case beside a large one.
import { startServer, type TestServer } from "../../../tests/support/server";
import type { YardstickFor } from "../moves";
import { boardTable } from "./board";
import { timingAgainst, type Timing } from "./figures";
import { filesTable } from "./files";
import { holdupsTable } from "./holdups";
import { labTable } from "./lab";
import { sentTable } from "./sent";
import { campaignTable, homeTable, undoTable } from "./waits";
import { writtenTable } from "./written";

type Measure = (server: TestServer, timing: Timing) => Promise<object>;

const table = (title: string, builds: string[], measure: Measure) => ({
  title,
  builds,
  async rows(yardstickFor: YardstickFor) {
    const server = await startServer();
    return measure(server, timingAgainst(yardstickFor)).finally(() => server.stop());
  },
});

const [SERVER, PAGES] = [["cli"], ["cli", "app"]];

export const SIZE_TABLES = {
  holdups: table("the longest wait for a tap at one table, during other work", SERVER, holdupsTable),
  sent: table("to a screen, for one command", SERVER, sentTable),
  written: table("for one step", PAGES, writtenTable),
  campaign: table("from a click until it is saved and shown", PAGES, campaignTable),
  undo: table("until the page shows it", PAGES, undoTable),
  home: table("until the battles are listed", PAGES, homeTable),
  board: table("the battle screen", PAGES, boardTable),
  lab: table("from a click, on the page's workers", PAGES, labTable),
  files: table("from a script and from the command line", SERVER, filesTable),
};
