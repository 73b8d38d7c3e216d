// What a phone is told about its own seat. A message is kept until it is dismissed, since the phone may be away.
import { GATHERING_LIMITS, type Gathering } from "../game/gathering";

export const messagesFor = ({ messages }: Gathering, device: string): string[] =>
  messages.filter((message) => message.device === device).map(({ text }) => text);

function withMessages(gathering: Gathering, device: string, texts: string[]): Gathering {
  const others = gathering.messages.filter((message) => message.device !== device);
  const theirs = texts.slice(-GATHERING_LIMITS.messagesEach).map((text) => ({ device, text }));
  return { ...gathering, messages: [...others, ...theirs].slice(-GATHERING_LIMITS.messages) };
}

export const withMessage = (gathering: Gathering, device: string, text: string): Gathering =>
  withMessages(gathering, device, [...new Set([...messagesFor(gathering, device), text])]);

export function withoutMessage(gathering: Gathering, device: string, text: string): Gathering {
  const rest = messagesFor(gathering, device).filter((other) => other !== text);
  return withMessages(gathering, device, rest);
}

export const withoutMessages = (gathering: Gathering, device: string): Gathering =>
  withMessages(gathering, device, []);

/** What a player had yet to read follows them to a new phone. */
export const withMessagesMoved = (gathering: Gathering, from: string, to: string): Gathering =>
  withMessages(withoutMessages(gathering, from), to, messagesFor(gathering, from));
