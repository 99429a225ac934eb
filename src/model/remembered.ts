/** Remembers a value for each key. When it has `most` it forgets them all, which costs less than tracking their use. */
export class Remembered<Value> {
  readonly #values = new Map<string, Value>();

  constructor(readonly most = Infinity) {}

  get(key: string, workOut: (key: string) => Value): Value {
    let value = this.#values.get(key);
    if (value === undefined) {
      value = workOut(key);
      if (this.#values.size >= this.most) this.#values.clear();
      this.#values.set(key, value);
    }
    return value;
  }
}
