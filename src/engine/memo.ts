type Part = string | number | boolean | object | undefined;

/** A key of many parts. The same parts give the same `Key`, much sooner than they could be joined into a name. */
class Key {
  /** Most lead on to only one other. */
  private part: Part;
  private next: Key | undefined;
  private others: Map<Part, Key> | undefined;

  and(part: Part): Key {
    const known = this.next && this.part === part ? this.next : this.others?.get(part);
    if (known) return known;
    const key = new Key();
    if (this.next) (this.others ??= new Map()).set(part, key);
    else [this.part, this.next] = [part, key];
    return key;
  }
}

export type { Key };

/** Answers that depend only on their keys. It forgets them all when it is full, so that memory stays flat. */
export class Memo<Value> {
  private readonly known = new Map<string | number | Key, Value>();
  private root: Key | undefined;

  constructor(private readonly most: number) {}

  /** Begins a key of many parts. */
  keyOf(part: Part): Key {
    return (this.root ??= new Key()).and(part);
  }

  get<K extends string | number | Key>(key: K, workOut: (key: K) => Value): Value {
    let value = this.known.get(key);
    if (value === undefined) {
      if (this.known.size >= this.most) {
        this.known.clear();
        this.root = undefined;
      }
      this.known.set(key, (value = workOut(key)));
    }
    return value;
  }
}

const MOST_NAMES = 1000;

/** For a name that is put together again and again. */
export function spelled<K extends string | number, Name>(spell: (key: K) => Name): (key: K) => Name {
  const names = new Memo<Name>(MOST_NAMES);
  return (key) => names.get(key, spell);
}

/** As `perObject`, for two. It holds on to neither. */
export function perPair<A extends object, B extends object, Value>(
  workOut: (a: A, b: B) => Value,
): (a: A, b: B) => Value {
  const known = new WeakMap<A, WeakMap<B, Value>>();
  return (a, b) => {
    const withA = known.get(a) ?? new WeakMap<B, Value>();
    if (!withA.has(b)) known.set(a, withA.set(b, workOut(a, b)));
    return withA.get(b) as Value;
  };
}

/** For what depends only on an object that is never changed in place. Nearly always, it is the one last asked about. */
export function perObject<K extends object, Value>(workOut: (key: K) => Value): (key: K) => Value {
  const known = new WeakMap<K, { key: K; value: Value }>();
  let latest: { key: K; value: Value } | undefined;
  return (key) => {
    if (latest?.key === key) return latest.value;
    let entry = known.get(key);
    if (!entry) known.set(key, (entry = { key, value: workOut(key) }));
    latest = entry;
    return entry.value;
  };
}
