export interface ReloadRecord {
  readonly reason: 'initial' | 'manual' | 'unknown';
  readonly packs: readonly string[];
  readonly finished: boolean;
  /** Why a recovery was started, if one was. */
  readonly recoveryError?: unknown;
}

/** Remembers what kind of reload ran last, and with which packs, so that a crash report can say. */
export class StateTracker {
  count = 0;
  current: ReloadRecord | undefined;
  readonly #warn: (message: string) => void;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  start(reason: ReloadRecord['reason'], packs: readonly string[]): void {
    if (this.current && !this.current.finished) this.#warn('A reload started while the one before was unfinished.');
    this.count++;
    this.current = { reason, packs, finished: false };
  }

  /** A recovery belongs to the reload that failed, and is not counted. */
  startRecovery(error: unknown): void {
    this.current = { ...(this.current ?? { reason: 'unknown', packs: [], finished: false }), recoveryError: error };
  }

  finish(): void {
    if (this.current) this.current = { ...this.current, finished: true };
  }
}
