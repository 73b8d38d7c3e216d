// Version 1 let healing raise the dead, poison hurt a hull, a gun without crew groups fire unloaded, and a swimmer
// use a blade. A battle that is played again from its commands has to be told so in today's terms.
import type { Migration, OldBattle } from "./migration";

interface Typed {
  damageType?: string;
}

interface Setup {
  design?: { batteries?: (Typed & { load?: number })[] };
}

interface Ruled {
  rules?: { preset?: string; crews?: boolean };
}

interface Command extends Typed {
  type?: string;
  aim?: string;
  setup?: Setup;
  save?: boolean;
  targets?: { aim?: string }[];
  action?: { damage?: Typed; healing?: object; reach?: number };
}

interface LifeEvent {
  life?: string;
  character?: { id: string };
}

const isPerson = ({ aim = "" }: { aim?: string }) => /^(character|group):/.test(aim);

/** Words for the same thing, to which no hull is immune. */
const SYNONYMS = new Map([
  ["poison", "toxic"],
  ["psychic", "mental"],
]);

function harmful<Part extends Typed>(part: Part): Part {
  const damageType = SYNONYMS.get(part.damageType ?? "");
  return damageType ? { ...part, damageType } : part;
}

const hasCrews = ({ scenario, commands }: OldBattle) =>
  [scenario, ...commands].reduce<boolean>(
    (crews, { rules }: Ruled) => rules?.crews ?? (rules?.preset ? rules.preset !== "age-of-sail" : crews),
    true,
  );

function armedAsPlayed(setup: Setup, battle: OldBattle): Setup {
  const { design } = setup;
  if (!design?.batteries) return setup;
  const loading = hasCrews(battle) ? {} : { load: 0 };
  const batteries = design.batteries.map((battery) => ({ ...harmful(battery), ...loading }));
  return { ...setup, design: { ...design, batteries } };
}

function reviving(command: Command): object {
  const { type, action, targets = [] } = command;
  if (type === "heal" && isPerson(command)) return { ...command, revive: true };
  return action?.healing && targets.some(isPerson)
    ? { ...command, action: { ...action, revive: true } }
    : command;
}

function asPlayed(command: Command, battle: OldBattle): Command {
  const { type, setup, action, save, targets = [] } = command;
  if (setup) return { ...command, setup: armedAsPlayed(setup, battle) };
  if (type === "damage" && !isPerson(command)) return harmful(command);
  if (!action?.damage) return command;
  // Only a button that is kept has any use for its reach.
  const { reach, ...unlimited } = action;
  const damage = targets.every(isPerson) ? action.damage : harmful(action.damage);
  return { ...command, action: { ...(save ? action : unlimited), damage } };
}

/** Whether these events bring someone to their feet whom the steps before had left dead. */
function raisesTheDead(events: readonly LifeEvent[], { steps }: OldBattle): boolean {
  const before = () =>
    steps
      .slice(
        0,
        steps.findIndex((step) => step.events === events),
      )
      .flatMap((step): readonly LifeEvent[] => step.events);
  const wasDead = ({ character }: LifeEvent) =>
    before().findLast((event) => event.life && event.character?.id === character?.id)?.life === "dead";
  return events.some((event) => event.life === "up" && wasDead(event));
}

export const lenientRules: Migration = {
  version: 2,
  scenario: (scenario: { ships?: Setup[] }, battle) =>
    battle.hasHistory
      ? scenario
      : { ...scenario, ships: scenario.ships?.map((ship) => armedAsPlayed(ship, battle)) },
  command(command: Command, events, battle) {
    if (!battle.hasHistory) return reviving(asPlayed(command, battle));
    return events && raisesTheDead(events, battle) ? reviving(command) : command;
  },
};
