import { Hono, type Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { STOCK } from "../content";
import { Refusal, refuse } from "../engine";
import { documentName, MAX_FILE_BYTES, problemText, readFile, TOO_LARGE, type Contents } from "../formats";
import { libraryOn, type Filing } from "../storage";
import { NO_GM_KEY, NO_SUCH_BATTLE, type Access } from "../wire";
import { ID_PATTERN, type Data, type Guest } from "./data";
import type { Reach } from "./reach";
import { isSecret } from "./secrets";
import type { Hall } from "./sockets/hall";

const BATTLE = `/battles/:id{${ID_PATTERN}}` as const;
const DOCUMENT = `/documents/:id{${ID_PATTERN}}` as const;

/** What is sent is a file, and is trusted no more than any other. */
async function fileIn({ req }: Context): Promise<Contents> {
  const reading = readFile(await req.arrayBuffer(), STOCK);
  return reading.kind === "refused" ? refuse(reading.problems.map(problemText).join("\n")) : reading;
}

async function filingIn(context: Context): Promise<Filing> {
  const file = await fileIn(context);
  if (file.kind === "battle") refuse("That file is a battle, not a document.");
  return { kind: file.kind, name: documentName(file), text: await context.req.text() };
}

const asks = ({ req }: Context, flag: string) => req.query(flag) === "true";

/** The GM's library and links. A refusal is plain text, for a person. */
export function apiOf(data: Data, hall: Hall, reach: Reach) {
  const library = libraryOn(data.shelf);
  const { documents } = library;

  function keyTo(battle: string, guest: Guest, renew: boolean): string {
    if (!data.gathering(battle)) refuse(NO_SUCH_BATTLE);
    const key = (renew ? undefined : data.key(battle, guest)) ?? data.renewKey(battle, guest);
    hall.review(battle);
    return key;
  }

  return new Hono()
    .use(async (context, next) =>
      isSecret(context.req.header("Authorization"), `Bearer ${data.gmKey}`)
        ? next()
        : context.text(NO_GM_KEY, 401),
    )
    .use(bodyLimit({ maxSize: MAX_FILE_BYTES, onError: (context) => context.text(TOO_LARGE, 413) }))
    .get("/battles", async (context) => context.json(await library.battles()))
    .post("/battles", async (context) => {
      const file = await fileIn(context);
      if (file.kind !== "battle") refuse("That file is not a battle.");
      return context.json(await library.addBattle(file.record, { paused: asks(context, "paused") }));
    })
    .get(BATTLE, async (context) => context.json(await library.exportBattle(context.req.param("id"))))
    .delete(BATTLE, async (context) => {
      await library.removeBattle(context.req.param("id"));
      hall.review(context.req.param("id"));
      return context.json(null);
    })
    .post(`${BATTLE}/restore`, async (context) => {
      await library.restoreBattle(context.req.param("id"));
      return context.json(null);
    })
    .post(`${BATTLE}/invitation`, async (context) => {
      const key = keyTo(context.req.param("id"), "player", asks(context, "renew"));
      return context.json({ key, addresses: await reach.invite() } satisfies Access);
    })
    .post(`${BATTLE}/display`, (context) => {
      const key = keyTo(context.req.param("id"), "display", asks(context, "renew"));
      return context.json({ key, addresses: reach.elsewhere } satisfies Access);
    })
    .get("/documents", async (context) => context.json(await documents.list()))
    .post("/documents", async (context) => context.json(await documents.add(await filingIn(context))))
    .get(DOCUMENT, async (context) => context.json(await documents.read(context.req.param("id"))))
    .put(DOCUMENT, async (context) => {
      const revision = Number(context.req.query("revision"));
      if (!Number.isSafeInteger(revision)) refuse("Say which revision this replaces.");
      return context.json(
        await documents.replace(context.req.param("id"), revision, await filingIn(context)),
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
