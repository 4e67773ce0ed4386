/** Work for the thread that owns live state. Each `yield` is a point where a frame may be drawn. */
export type Steps<Result> = Generator<void, Result, void>;

interface Job {
  readonly steps: Steps<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** A queue that its owner drains between frames or ticks. Jobs run one after another. */
export class MainExecutor {
  readonly #jobs: Job[] = [];
  readonly #onWork: () => void;

  /** `onWork` is called when a job is posted, so that a sleeping owner can wake. */
  constructor(onWork: () => void = () => {}) {
    this.#onWork = onWork;
  }

  get busy(): boolean {
    return this.#jobs.length > 0;
  }

  post<Result>(steps: Steps<Result>): Promise<Result> {
    return new Promise<unknown>((resolve, reject) => {
      this.#jobs.push({ steps, resolve, reject });
      this.#onWork();
    }) as Promise<Result>;
  }

  /** Runs steps until the budget is spent: always at least one, so that every job ends. */
  drain(budgetMs: number): void {
    const deadline = performance.now() + budgetMs;
    while (this.#jobs.length > 0) {
      const job = this.#jobs[0];
      try {
        const step = job.steps.next();
        if (step.done) this.#jobs.shift()?.resolve(step.value);
      } catch (error) {
        this.#jobs.shift()?.reject(error);
      }
      if (performance.now() >= deadline) return;
    }
  }
}

/** An executor for a thread with no frames to protect. */
export function eagerExecutor(): MainExecutor {
  const executor = new MainExecutor(() => queueMicrotask(() => executor.drain(Number.POSITIVE_INFINITY)));
  return executor;
}
