import { VANILLA } from '../core/built-in.ts';
import { type Deferred, deferred } from '../core/deferred.ts';
import { ContentError, messageOf, type Problem, SurroundingsError } from '../core/problem.ts';
import type { ReloadOutcome, RunningReload } from '../reload/reload.ts';
import type { ReloadReport } from '../reload/report.ts';
import { mergeRequests, type OverlayStyle, type ReloadRequest } from './request.ts';
import { isNoUseRetrying } from './url-source.ts';

/** What covers the world during a reload. */
export interface Overlay {
  /** Fading out counts. */
  readonly shown: boolean;
  onRemoved(listener: () => void): void;
  /** Resolves when the outcome is to be handled. */
  show(style: OverlayStyle, progress: () => number, finished: Promise<unknown>): Promise<void>;
}

export interface Attempt extends RunningReload {
  /** What to do about its failure, if a pack's content was the cause. */
  rollBack(culprit: Problem): Promise<RollbackResult>;
}

/**
 * - `cleared`: something was taken off the stack, so a recovery is due.
 * - `nothing_to_clear`: only packs that cannot be deselected were in use.
 * - `superseded`: the user has chosen other packs since, which the next reload will try.
 */
export type RollbackResult = 'cleared' | 'nothing_to_clear' | 'superseded';

/** How a reload ended, once every retry and rollback is over. */
export type Verdict =
  | { readonly kind: 'loaded' }
  /** The last good state is still shown. */
  | { readonly kind: 'stale' | 'out_of_reach'; readonly problem: Problem }
  | { readonly kind: 'crashed' | 'recovery_failed'; readonly problem: Problem; readonly error: unknown };

export interface ReloadHost {
  /** `skipped` are packs that are out of reach, with the cause of each. */
  start(request: ReloadRequest, skipped: ReadonlyMap<string, string>): Attempt;
  /** For a fault in what is loaded now. */
  readonly rollBack: Attempt['rollBack'];
  reported(report: ReloadReport): void;
  ended(verdict: Verdict): Promise<void>;
}

interface Ended {
  readonly attempt: Attempt;
  readonly outcome: ReloadOutcome;
  readonly report: ReloadReport;
}

const REPORTS_KEPT = 100;

/** Runs one reload at a time, parks one request, and decides what a failure leads to. */
export class ReloadQueue {
  /** Oldest first. */
  readonly reports: ReloadReport[] = [];
  readonly #host: ReloadHost;
  readonly #overlay: Overlay;
  #running = false;
  #loading = false;
  #parked: { request: ReloadRequest; readonly result: Deferred<ReloadReport> } | undefined;

  constructor(host: ReloadHost, overlay: Overlay) {
    this.#host = host;
    this.#overlay = overlay;
    overlay.onRemoved(() => this.#startParked());
  }

  /** A reload is at work, rather than waiting for its overlay. */
  get loading(): boolean {
    return this.#loading;
  }

  get hasParked(): boolean {
    return this.#parked !== undefined;
  }

  get busy(): boolean {
    return this.#running || this.hasParked || this.#overlay.shown;
  }

  /** Resolves at the commit; on failure, with the failed report, after the rollback. */
  request(request: ReloadRequest): Promise<ReloadReport> {
    if (this.#parked) this.#parked.request = mergeRequests(this.#parked.request, request);
    else this.#parked = { request, result: deferred() };
    const { promise } = this.#parked.result;
    this.#startParked();
    return promise;
  }

  #startParked(): void {
    const parked = this.#parked;
    // A save is not made to wait for a logo to fade.
    if (!parked || this.#running || (this.#overlay.shown && parked.request.reason !== 'watch')) return;
    this.#parked = undefined;
    this.#running = true;
    const run = this.#run(parked.request).finally(() => {
      this.#running = false;
      this.#startParked();
    });
    run
      .then(({ report, recovery }) => Promise.resolve(recovery).then(() => report))
      .then(parked.result.resolve, parked.result.reject);
  }

  async #run(request: ReloadRequest): Promise<{ report: ReloadReport; recovery?: Promise<unknown> }> {
    const watched = request.reason === 'watch';
    const first = await this.#attempt(request);
    const { report } = first;
    let ended = first;
    // Each rollback takes something off the stack, so this ends.
    while (!watched && !ended.outcome.ok && ended.outcome.error instanceof ContentError) {
      const rollback = await ended.attempt.rollBack(ended.outcome.error.problem);
      if (rollback === 'nothing_to_clear') break;
      // As in the game, a parked request takes the recovery's place. It must not be one that forgives a failure.
      if (this.#parked || rollback === 'superseded') return { report, recovery: this.request({ reason: 'manual' }) };
      const overlay = request.overlay === 'fade_in' ? 'opaque' : request.overlay;
      ended = await this.#attempt({ reason: 'recovery', overlay });
    }
    await this.#host.ended(verdictOf(ended, ended === first ? 'crashed' : 'recovery_failed', watched));
    return { report };
  }

  /** An attempt that has failed already. */
  #failed(problem: Problem): Attempt {
    const error = new ContentError(problem, problem);
    const problems = [error.problem, ...(this.reports.at(-1)?.problems ?? [])];
    const work = { filesRead: 0, imagesDecoded: 0, sectionsInvalidated: 0 };
    const outcome = Promise.resolve({ ok: false as const, error, problems, listeners: [], work });
    return { progress: () => 1, outcome, rollBack: this.#host.rollBack };
  }

  /** One reload, with its retries. Resolves when the overlay allows the outcome to be handled. */
  async #attempt(request: ReloadRequest): Promise<Ended> {
    const start = performance.now();
    const skipped = new Map<string, string>();
    const retried = new Set<string | undefined>();
    let attempt = request.failure ? this.#failed(request.failure) : this.#host.start(request, skipped);
    this.#loading = true;

    const finish = async (): Promise<Ended> => {
      const outcome = await attempt.outcome;
      if (!outcome.ok && outcome.error instanceof SurroundingsError) {
        const { pack, message, cause } = outcome.error;
        const skips = (retried.has(pack) || isNoUseRetrying(cause)) && pack !== undefined && !skipped.has(pack);
        if (skips) skipped.set(pack, message);
        if (skips || !retried.has(pack)) {
          retried.add(pack);
          attempt = this.#host.start({ ...request, rescan: true }, skipped);
          return finish();
        }
      }
      this.#loading = false;
      const report = reportOf(request, outcome, performance.now() - start);
      this.reports.push(report);
      if (this.reports.length > REPORTS_KEPT) this.reports.shift();
      this.#host.reported(report);
      return { attempt, outcome, report };
    };

    const ended = finish();
    if (request.overlay) await this.#overlay.show(request.overlay, () => attempt.progress(), ended);
    return ended;
  }
}

function reportOf({ reason }: ReloadRequest, outcome: ReloadOutcome, ms: number): ReloadReport {
  const { ok, listeners, work } = outcome;
  if (outcome.ok || outcome.error instanceof ContentError) {
    return { ok, reason, ms, listeners, work, problems: outcome.problems };
  }
  const surroundings = outcome.error instanceof SurroundingsError ? outcome.error : undefined;
  const problem: Problem = {
    severity: 'fatal',
    code: surroundings ? 'reload/surroundings' : 'reload/internal',
    pack: surroundings?.pack ?? VANILLA,
    path: '',
    message: `${messageOf(outcome.error)} This is no fault of a pack, so the selection stays as it is.`,
  };
  return { ok, reason, ms, listeners, work, problems: [problem, ...outcome.problems] };
}

function verdictOf({ outcome, report }: Ended, failure: 'crashed' | 'recovery_failed', watched: boolean): Verdict {
  if (outcome.ok) return { kind: 'loaded' };
  const [problem] = report.problems;
  if (outcome.error instanceof SurroundingsError) return { kind: 'out_of_reach', problem };
  return watched ? { kind: 'stale', problem } : { kind: failure, problem, error: outcome.error };
}
