import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Problem } from '../../core/problem.ts';
import type { BenchStatus } from '../author/bench.ts';
import { useStore, useTranslate } from '../context.ts';

export const TONES = ['error', 'warning', 'info'] as const;
export type Tone = (typeof TONES)[number];

export function toneOf({ severity }: Problem): Tone {
  return severity === 'fatal' ? 'error' : severity;
}

export type ProblemSources = Pick<BenchStatus, 'report' | 'dataProblems'>;

/** Those of the last reload, then the data packs'. */
export function useProblems(sources: ProblemSources): { all: readonly Problem[]; counts: Record<Tone, number> } {
  const report = useStore(sources.report);
  const more = useStore(sources.dataProblems);
  return useMemo(() => {
    const all = [...(report?.problems ?? []), ...more];
    const counts = { error: 0, warning: 0, info: 0 };
    for (const problem of all) counts[toneOf(problem)]++;
    return { all, counts };
  }, [report, more]);
}

export function ProblemCounts(sources: ProblemSources): JSX.Element {
  const t = useTranslate();
  const { counts } = useProblems(sources);
  return (
    <>
      {TONES.filter((tone) => tone !== 'info' && counts[tone] > 0).map((tone) => (
        <span key={tone} class="tag" data-tone={tone}>
          <span class="unseen">{t(`restitch.problems.${tone}`)} </span>
          {counts[tone].toLocaleString()}
        </span>
      ))}
    </>
  );
}
