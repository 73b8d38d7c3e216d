import { create } from "zustand";
import { LESSON } from "../../../content";
import { startBattle } from "../../../store";
import { recall, remember } from "../../../store/memory";
import { goTo, ROUTES } from "../../kit/route";

/** The battle that is being taught, if any. */
export const useLesson = create<{ battle: string | undefined }>(() => ({ battle: recall("lesson") }));

const teach = (battle: string) => useLesson.setState({ battle: remember("lesson", battle) });

export async function beginLesson(): Promise<void> {
  const battle = await startBattle(LESSON, { underWay: true });
  teach(battle);
  goTo(ROUTES.battle(battle));
}

export const endLesson = (): void => teach("");
