import { z } from "zod";
import { refuse } from "../../engine";
import { GM, messagesFor, playerOn, type Role } from "../../table";
import { endpointFor, NO_GM_KEY, NO_SUCH_BATTLE, type Endpoint, type Credentials } from "../../table/wire";
import { ID_PATTERN, type Data } from "../data";
import { digestOf, isSecret, looksSecret } from "../secrets";

/** A guest is told the same whether or not the battle exists. */
const UNWELCOME = {
  player: "This invitation no longer opens a battle. Ask the GM for the current one.",
  display: "This link no longer opens a battle. Ask the GM for the display’s current link.",
};

const GARBLED = "This link is not one that Weather Gage gave out. Ask the GM for it again.";

const passes: z.ZodType<Credentials> = z.object({
  battle: z.string().max(100),
  as: z.enum(["gm", "display", "player"]),
  key: z.string().max(100).optional(),
  device: z.string().refine(looksSecret).optional(),
});

const ID = new RegExp(`^${ID_PATTERN}$`);

/** Throws a `Refusal`. */
export function readCredentials(shown: unknown, endpoint: Endpoint): Credentials {
  const pass = passes.safeParse(shown).data;
  return pass && endpointFor(pass) === endpoint ? pass : refuse(GARBLED);
}

/** A game holds only the digest of a phone's secret, so not even the database can stand in for a phone. */
export function roleOf({ as, device }: Credentials): Role {
  if (as === "player") return { kind: as, device: digestOf(device ?? refuse(GARBLED)) };
  return as === "gm" ? GM : { kind: as };
}

/** Why a pass doesn't open its battle as things stand now, if it doesn't. */
export function objectionTo(data: Data, { battle, key }: Credentials, role: Role): string | undefined {
  const session = ID.test(battle) ? data.session(battle) : undefined;
  if (role.kind === "gm") {
    if (!isSecret(key, data.gmKey)) return NO_GM_KEY;
    return session ? undefined : NO_SUCH_BATTLE;
  }
  if (!session) return UNWELCOME[role.kind];
  if (isSecret(key, data.key(battle, role.kind))) return undefined;
  if (role.kind === "display") return UNWELCOME.display;
  // A phone that has lost its seat is told why, even though it may no longer see the lobby.
  return playerOn(session, role.device)
    ? undefined
    : [...messagesFor(session, role.device), UNWELCOME.player].join(" ");
}
