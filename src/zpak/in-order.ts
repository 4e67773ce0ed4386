/** Lets a few results be on their way at once, and takes each in the order in which it was added. */
export interface InOrder<T> {
  /** Waits only while too many are on their way. */
  add(result: Promise<T>): Promise<void>;
  /** Takes all that are left. */
  drain(): Promise<void>;
  /** Waits for all that are left, and takes none. */
  abandon(): Promise<void>;
}

const MOST_PENDING = 8;

export function inOrder<T>(take: (result: T) => Promise<void>): InOrder<T> {
  const pending: Promise<T>[] = [];
  async function takeDownTo(count: number): Promise<void> {
    for (; pending.length > count; pending.shift()) await take(await pending[0]);
  }
  return {
    add(result) {
      // A failure is reported in its turn, and is not unhandled until then.
      result.catch(() => {});
      pending.push(result);
      return takeDownTo(MOST_PENDING);
    },
    drain: () => takeDownTo(0),
    async abandon() {
      await Promise.allSettled(pending.splice(0));
    },
  };
}
