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

  /** Called after each frame, with whether it showed all that there is to show. */
  frameEnded(complete: boolean): void {
    if (!complete || this.#pending > 0) return;
    this.#idle?.resolve();
    this.#idle = undefined;
  }
}
