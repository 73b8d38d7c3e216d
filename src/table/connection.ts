import type { Suggestion } from "../bots";
import { actingShip, attempt, findShip, Refusal, refuse, type Command, type Task } from "../engine";
import type { BattleRecord } from "../formats";
import { chronicleOf, type Chronicle } from "./words/report";
import type { Game } from "./game/game";
import { narrate, type LogEntry } from "./words/log";
import { follow, type News, type Update } from "./news";
import { pieceOfPicture } from "./screens/pictures";
import { isWithin } from "./seats/authority";
import { playerOn, type Duty } from "./game/session";
import { postsIn } from "./seats/posts";
import { FORBIDDEN } from "./seats/requests";
import type { Role } from "./game/role";
import type { Signal } from "./signals";
import type { Envelope, Reply, Table } from "./table";
import { companyOf, NO_COMPANY, type CompanyOffers } from "./menus/company";
import { tasksFor } from "./menus/crew";
import { cuesOf } from "./screens/cues";
import { draftOf, type CommandOutlook } from "./menus/draft";
import { gunsOf, type GunsView } from "./menus/guns";
import { lobbyOf, type Lobby } from "./screens/lobby";
import type { MenuOffer } from "./menus/offers";
import { knownAboard } from "./view/people";
import { gmsSeat, seatAt, type Seat } from "./view/seat";
import { adviceFor, outlookFor } from "./screens/station";
import { atMoment, momentsOf, type Moment } from "./screens/timeline";
import { gmsView } from "./screens/view";

/** What a screen can ask of a table. Everything is asynchronous, so that the table can be anywhere. */
export interface Calls {
  send: (envelope: Envelope) => Promise<Reply>;
  signal: (signal: Signal) => Promise<void>;
  preview: (command: Command) => Promise<CommandOutlook>;
  /** What the acting ship's guns could do after these tasks, or `null` if that is not for this screen to plan. */
  guns: (tasks: Task[]) => Promise<GunsView | null>;
  /** The next piece of a ship's token, or else of the backdrop. */
  picture: (ship: string | null, from: number) => Promise<string | null>;

  // For a player.
  lobby: () => Promise<Lobby>;
  advice: (duty: Duty) => Promise<Suggestion | null>;

  // For the GM.
  company: (ship: string) => Promise<CompanyOffers>;
  /** The crew tasks that these characters could do themselves. */
  chores: (ship: string, by: string[]) => Promise<MenuOffer[]>;
  log: () => Promise<LogEntry[]>;
  timeline: () => Promise<Moment[]>;
  chronicle: () => Promise<Chronicle>;
  /** The battle after this many steps of the timeline, with the cues of the last of them. */
  lookBack: (steps: number) => Promise<Pick<Update, "view" | "cues">>;
  /** For an export, or for a copy that resumes after this many steps. */
  record: (steps?: number) => Promise<BattleRecord>;
}

/** All that a screen knows of a table. */
export interface Connection extends Calls {
  /** Calls back with how things stand, and after every change. */
  watch: (listener: (news: News) => void) => () => void;
}

/** A call that a role may not make rejects with a `Refusal`. */
export function connectTo(table: Table, role: Role): Connection {
  const asking =
    <Args extends unknown[], Answer>(query: (game: Game, ...args: Args) => Answer) =>
    (...args: Args) =>
      Promise.resolve().then(() => query(table.game, ...args));
  const gm = <Args extends unknown[], Answer>(query: (game: Game, seat: Seat, ...args: Args) => Answer) =>
    asking((game, ...args: Args) =>
      role.kind === "gm" ? query(game, gmsSeat(game), ...args) : refuse(FORBIDDEN),
    );

  function seatedIn(game: Game) {
    const player = role.kind === "player" ? playerOn(game.session, role.device) : undefined;
    const battle = seatAt(game, role)?.battle;
    if (!player || !battle) refuse("Take a seat first.");
    return {
      player,
      battle,
      posts: postsIn(game.session, battle).filter((post) => post.player === player),
    };
  }
  return {
    watch: (listener) => follow(table, role, listener),
    send: (envelope) => table.receive(role, envelope),
    signal: asking((_, signal: Signal) => table.relay(role, signal)),
    preview: asking((game, command: Command): CommandOutlook => {
      if (role.kind === "gm") return draftOf(gmsSeat(game).battle, command);
      const { battle, posts } = seatedIn(game);
      const post = posts.find((each) => isWithin(each, command));
      if (!post) return { status: "refused", reason: "That is not one of your station's actions.", path: [] };
      return draftOf(outlookFor(game.session, battle, post).battle, command);
    }),
    guns: asking((game, tasks: Task[]) => {
      const battle = role.kind === "gm" ? gmsSeat(game).battle : undefined;
      const ship = battle && actingShip(battle);
      const guns = ship && attempt(() => gunsOf(battle, ship, tasks));
      return guns && !(guns instanceof Refusal) ? guns : null;
    }),
    picture: asking((game, ship: string | null, from: number) =>
      pieceOfPicture(game.record, seatAt(game, role) ?? refuse("Take a seat first."), ship, from),
    ),
    lobby: asking((game) => lobbyOf(game, table.isHere, seatedIn(game).player.device)),
    advice: asking((game, duty: Duty) => {
      const { battle, posts } = seatedIn(game);
      const post = posts.find((each) => each.duty === duty);
      return post ? adviceFor(game.session, battle, post) : null;
    }),
    company: gm((_, seat, id: string) => {
      const ship = findShip(seat.battle, id);
      if (!ship) return NO_COMPANY;
      const company = companyOf(seat.battle, ship, knownAboard(seat, ship));
      return seat.knows(ship) ? company : { ...NO_COMPANY, characters: company.characters };
    }),
    chores: gm((_, seat, id: string, by: string[]) => {
      const ship = findShip(seat.battle, id);
      return ship && seat.knows(ship) ? tasksFor(seat.battle, ship, { by }) : [];
    }),
    log: gm((game, { reader }) => narrate(game.record, reader)),
    timeline: gm(momentsOf),
    chronicle: gm(chronicleOf),
    lookBack: gm((now, present, steps: number) => {
      const { game, latest } = atMoment(now, present, steps);
      const seat = gmsSeat(game);
      const view = gmsView(game, seat, null);
      return { view: { ...view, history: { ...view.history, steps } }, cues: cuesOf(latest, seat) };
    }),
    record: gm(
      (game, seat, steps?: number) => (steps === undefined ? game : atMoment(game, seat, steps).game).record,
    ),
  };
}
