import { type Deferred, deferred } from '../core/deferred.ts';

/** Knows whether anything is still under way, for `restitch.idle()`. */
export class Activity {
  #pending = 0;
  #idle: Deferred<void> | undefined;

  track<Result>(work: Promise<Result>): Promise<Result> {
    this.#pending++;
    return work.finally(() => this.#pending--);
  }

  /** Never before the next frame, so that what was set off just now is waited for. */
  idle(): Promise<void> {
    this.#idle ??= deferred();
    return this.#idle.promise;
  }

  /** Someone waits, and no tracked work is left. */
  get awaited(): boolean {
    return this.#idle !== undefined && this.#pending === 0;
  }

  settle(): void {
    this.#idle?.resolve();
    this.#idle = undefined;
  }
}
