// What a phone is told about its own seat. A message is kept until it is dismissed, since the phone may be away.
import { SESSION_LIMITS, type Session } from "../game/session";

export const messagesFor = ({ messages }: Session, device: string): string[] =>
  messages.filter((message) => message.device === device).map(({ text }) => text);

function withMessages(session: Session, device: string, texts: string[]): Session {
  const others = session.messages.filter((message) => message.device !== device);
  const theirs = texts.slice(-SESSION_LIMITS.messagesEach).map((text) => ({ device, text }));
  return { ...session, messages: [...others, ...theirs].slice(-SESSION_LIMITS.messages) };
}

export const withMessage = (session: Session, device: string, text: string): Session =>
  withMessages(session, device, [...new Set([...messagesFor(session, device), text])]);

export function withoutMessage(session: Session, device: string, text: string): Session {
  const rest = messagesFor(session, device).filter((other) => other !== text);
  return withMessages(session, device, rest);
}

export const withoutMessages = (session: Session, device: string): Session =>
  withMessages(session, device, []);

/** What a player had yet to read follows them to a new phone. */
export const withMessagesMoved = (session: Session, from: string, to: string): Session =>
  withMessages(withoutMessages(session, from), to, messagesFor(session, from));
