export interface Deferred<Value> {
  readonly promise: Promise<Value>;
  resolve(value: Value | PromiseLike<Value>): void;
  reject(error: unknown): void;
}

/** A promise settled from outside. It may be rejected with nobody waiting. */
export function deferred<Value = void>(): Deferred<Value> {
  let settlers: Omit<Deferred<Value>, 'promise'> | undefined;
  const promise = new Promise<Value>((resolve, reject) => {
    settlers = { resolve, reject };
  });
  promise.catch(() => {});
  return { promise, ...(settlers as Omit<Deferred<Value>, 'promise'>) };
}
