/** One observable value. Values are replaced, never changed in place. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  update(change: (value: T) => T): void;
  /** Calls the listener after each change, until the returned function is called. */
  subscribe(listener: (value: T) => void): () => void;
}

export function createStore<T>(): Store<T | undefined>;
export function createStore<T>(initial: T): Store<T>;
export function createStore<T>(initial?: T): Store<T> {
  let current = initial as T;
  const listeners = new Set<(value: T) => void>();

  function set(value: T): void {
    if (Object.is(value, current)) return;
    current = value;
    for (const listener of [...listeners]) listener(current);
  }

  return {
    get: () => current,
    set,
    update: (change) => set(change(current)),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
