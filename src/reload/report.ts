import type { Problem } from '../core/problem.ts';
import type { Work } from './prepare-context.ts';

/** A drop or a new selection is 'manual'. */
export type ReloadReason = 'initial' | 'manual' | 'watch' | 'server' | 'recovery';

export interface ListenerTiming {
  readonly name: string;
  /** From the start of its prepare to its arrival at the barrier. */
  readonly prepareMs: number;
  /** What its stage and its commit took of the main thread. */
  readonly applyMs: number;
}

export interface ReloadReport {
  readonly ok: boolean;
  readonly reason: ReloadReason;
  readonly ms: number;
  /** In apply order. */
  readonly listeners: readonly ListenerTiming[];
  readonly work: Readonly<Work>;
  /** All of them: those of unchanged files are shared with earlier reports. */
  readonly problems: readonly Problem[];
}
