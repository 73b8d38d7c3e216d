/** Answers that depend only on their keys. It forgets them all when it is full, so that memory stays flat. */
export class Memo<Value> {
  private readonly known = new Map<string, Value>();

  constructor(private readonly most: number) {}

  get(key: string, workOut: () => Value): Value {
    let value = this.known.get(key);
    if (value === undefined) {
      if (this.known.size >= this.most) this.known.clear();
      this.known.set(key, (value = workOut()));
    }
    return value;
  }
}
