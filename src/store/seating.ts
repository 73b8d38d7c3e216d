import type { Roller } from "../engine";
import type { Bot, Control, Seating } from "../formats";
import { send } from "./send";

export const changeSeating = (seating: Partial<Pick<Seating, "party" | "sharedScreen" | "playOn">>): void =>
  send({ type: "seat", seating });

export const setControl = (ship: string, control: Control): void => send({ type: "control", ship, control });

export const setBot = (ship: string, bot: Partial<Bot>): void => send({ type: "control", ship, ...bot });

export const setRealDice = (roller: Roller, real: boolean): void => send({ type: "realDice", roller, real });
