import { Hono, type Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { STOCK } from "../content";
import { Refusal, refuse } from "../engine";
import {
  documentName,
  ENTRY_TOO_LARGE,
  isImage,
  MAX_ENTRY_BYTES,
  MAX_FILE_BYTES,
  problemText,
  readEntry,
  readText,
  textOf,
  TOO_LARGE,
  type Contents,
  type BackupEntry,
  type Problem,
} from "../formats";
import { libraryOn, type DocumentFile } from "../storage";
import { NO_GM_KEY, NO_SUCH_BATTLE, type Access } from "../table/wire";
import { ID_PATTERN, type Data, type Guest } from "./data";
import type { Network } from "./network";
import { isSecret } from "./secrets";
import type { OpenTables } from "./sockets/openTables";

const BATTLE = `/battles/:id{${ID_PATTERN}}` as const;
const DOCUMENT = `/documents/:id{${ID_PATTERN}}` as const;

/** What is sent is a file, and is trusted no more than any other. */
async function fileIn({ req }: Context): Promise<{ contents: Contents; text: string }> {
  const refused = ({ problems }: { problems: Problem[] }) => refuse(problems.map(problemText).join("\n"));
  const text = textOf(await req.arrayBuffer());
  if (typeof text !== "string") return refused(text);
  const contents = readText(text, STOCK);
  return contents.kind === "refused" ? refused(contents) : { contents, text };
}

async function documentFileIn(context: Context): Promise<DocumentFile> {
  const { contents, text } = await fileIn(context);
  if (contents.kind === "battle") refuse("That file is a battle, not a document.");
  return { kind: contents.kind, name: documentName(contents), text };
}

async function entryIn({ req }: Context): Promise<BackupEntry> {
  const entry = readEntry(await req.json().catch(() => refuse("That is not JSON.")), STOCK, "That file");
  return "reason" in entry ? refuse(entry.reason) : entry;
}

const limitedTo = (maxSize: number, reason: string) =>
  bodyLimit({ maxSize, onError: (context) => context.text(reason, 413) });

function timeIn({ req }: Context): number | undefined {
  const time = Number(req.query("savedAt"));
  return Number.isSafeInteger(time) && !Number.isNaN(new Date(time).getTime()) ? time : undefined;
}

const asks = ({ req }: Context, flag: string) => req.query(flag) === "true";

/** The GM's library and links. A refusal is plain text, for a person. */
export function apiOf(data: Data, tables: OpenTables, network: Network) {
  const library = libraryOn(data.store);
  const { documents } = library;

  function keyTo(battle: string, guest: Guest, renew: boolean): string {
    if (!data.session(battle)) refuse(NO_SUCH_BATTLE);
    const key = (renew ? undefined : data.key(battle, guest)) ?? data.renewKey(battle, guest);
    tables.review(battle);
    return key;
  }

  async function addBattle(context: Context, { contents, ...origin }: BackupEntry) {
    if (contents.kind !== "battle") refuse("That file is not a battle.");
    return context.json(
      await library.addBattle(contents.record, { ...origin, paused: asks(context, "paused") }),
    );
  }

  return new Hono()
    .use(async (context, next) =>
      isSecret(context.req.header("Authorization"), `Bearer ${data.gmKey}`)
        ? next()
        : context.text(NO_GM_KEY, 401),
    )
    .post("/entries", limitedTo(MAX_ENTRY_BYTES, ENTRY_TOO_LARGE), async (context) =>
      addBattle(context, await entryIn(context)),
    )
    .use(limitedTo(MAX_FILE_BYTES, TOO_LARGE))
    .get("/battles", async (context) => context.json(await library.battles()))
    .post("/battles", async (context) => addBattle(context, { contents: (await fileIn(context)).contents }))
    .get(`${BATTLE}/record`, async (context) =>
      context.json(await library.readBattle(context.req.param("id"))),
    )
    .get("/images/:digest", async (context) => context.json(await library.image(context.req.param("digest"))))
    .post("/images", async (context) => {
      const image = await context.req.text();
      await library.keepImage(isImage(image) ? image : refuse("That is not a picture."));
      return context.json(null);
    })
    .get("/bin", async (context) => context.json(await library.bin()))
    .delete("/bin", async (context) => {
      await library.emptyBin();
      return context.json(null);
    })
    .get("/warnings", (context) => context.json(data.warnings))
    .delete("/warnings", (context) => {
      data.warnings = [];
      return context.json(null);
    })
    .get(BATTLE, async (context) => context.json(await library.exportBattle(context.req.param("id"))))
    .delete(BATTLE, async (context) => {
      await library.removeBattle(context.req.param("id"));
      tables.review(context.req.param("id"));
      return context.json(null);
    })
    .post(`${BATTLE}/restore`, async (context) => {
      await library.restoreBattle(context.req.param("id"));
      return context.json(null);
    })
    .post(`${BATTLE}/invitation`, async (context) => {
      const key = keyTo(context.req.param("id"), "player", asks(context, "renew"));
      return context.json({ key, addresses: await network.invite() } satisfies Access);
    })
    .post(`${BATTLE}/display`, (context) => {
      const key = keyTo(context.req.param("id"), "display", asks(context, "renew"));
      return context.json({ key, addresses: network.elsewhere } satisfies Access);
    })
    .get("/documents", async (context) => context.json(await documents.list()))
    .post("/documents", async (context) =>
      context.json(await documents.add(await documentFileIn(context), timeIn(context))),
    )
    .get(DOCUMENT, async (context) => context.json(await documents.read(context.req.param("id"))))
    .put(DOCUMENT, async (context) => {
      const revision = Number(context.req.query("revision"));
      if (!Number.isSafeInteger(revision)) refuse("Say which revision this replaces.");
      return context.json(
        await documents.replace(context.req.param("id"), revision, await documentFileIn(context)),
      );
    })
    .delete(DOCUMENT, async (context) => {
      await documents.remove(context.req.param("id"));
      return context.json(null);
    })
    .post(`${DOCUMENT}/restore`, async (context) => {
      await documents.restore(context.req.param("id"));
      return context.json(null);
    })
    .all("*", (context) => context.text("The server has no such thing.", 404))
    .onError((error, context) => {
      if (error instanceof Refusal) return context.text(error.message, 400);
      throw error;
    });
}

export type Api = ReturnType<typeof apiOf>;
