import { describeLocation, messageOf, type Problem } from '../../core/problem.ts';
import type { StateTracker } from '../../reload/state-tracker.ts';
import type { BaseInfo } from '../packs/listing.ts';

export interface CrashFacts {
  readonly problem?: Problem;
  readonly error?: unknown;
  readonly base?: BaseInfo;
  readonly tracker?: StateTracker;
  readonly renderer?: string;
}

/** Plain English text, made to be pasted into a bug report. */
export function crashReport({ problem, error, base, tracker, renderer }: CrashFacts): string {
  const reload = tracker?.current;
  const rows = {
    Cause: problem?.message ?? messageOf(error),
    Where: problem && `${describeLocation(problem)} (${problem.code})`,
    Base: base && `${base.jar ?? 'built-in art'}, version ${base.version}`,
    Reload: reload && `number ${tracker.count}, ${reload.reason}, ${reload.finished ? 'finished' : 'unfinished'}`,
    Packs: reload?.packs.join(', '),
    'Recovering from': reload?.recoveryError && messageOf(reload.recoveryError),
    Renderer: renderer,
    Browser: navigator.userAgent,
    Stack: error instanceof Error ? error.stack : undefined,
  };
  const lines = Object.entries(rows).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  return ['Restitch crash report', '', ...lines].join('\n');
}
