// Small things that outlast a reload. A browser that refuses to store them still has them until then.
const unstored = new Map<string, string>();

const PREFIX = "weathergage/";

export function recall(name: string): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): string {
  try {
    localStorage.setItem(PREFIX + name, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
  return value;
}

export function forget(name: string): void {
  unstored.delete(name);
  if (recall(name) !== undefined) localStorage.removeItem(PREFIX + name);
}
