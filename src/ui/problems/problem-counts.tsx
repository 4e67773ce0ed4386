import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Problem } from '../../core/problem.ts';
import { useModel, useStore, useTranslate } from '../context.ts';
import type { Store } from '../store.ts';

export const TONES = ['error', 'warning', 'info'] as const;
export type Tone = (typeof TONES)[number];

export function toneOf({ severity }: Problem): Tone {
  return severity === 'fatal' ? 'error' : severity;
}

/** Those of the last reload, then `others`: the data packs'. */
export function useProblems(others: Store<readonly Problem[]>): {
  readonly all: readonly Problem[];
  readonly counts: Readonly<Record<Tone, number>>;
} {
  const report = useModel('report');
  const more = useStore(others);
  return useMemo(() => {
    const all = [...(report?.problems ?? []), ...more];
    const counts = { error: 0, warning: 0, info: 0 };
    for (const problem of all) counts[toneOf(problem)]++;
    return { all, counts };
  }, [report, more]);
}

export function ProblemCounts({ others }: { others: Store<readonly Problem[]> }): JSX.Element {
  const t = useTranslate();
  const { counts } = useProblems(others);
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
