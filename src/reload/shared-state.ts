export interface StateKey<Value> {
  readonly name: string;
  /** Never set: it carries the type. */
  readonly valueType?: Value;
}

export function stateKey<Value>(name: string): StateKey<Value> {
  return { name };
}

/** What listeners publish for each other's prepares during one reload, and the settings that it runs with. */
export class SharedState {
  readonly #values = new Map<StateKey<unknown>, unknown>();

  set<Value>(key: StateKey<Value>, value: Value): this {
    this.#values.set(key, value);
    return this;
  }

  /** For what not every program publishes. */
  find<Value>(key: StateKey<Value>): Value | undefined {
    return this.#values.get(key) as Value | undefined;
  }

  get<Value>(key: StateKey<Value>): Value {
    if (!this.#values.has(key)) throw new Error(`Nothing published the shared state '${key.name}'.`);
    return this.#values.get(key) as Value;
  }
}
