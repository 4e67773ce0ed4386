import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Problem } from '../../core/problem.ts';
import { useModel, useTranslate } from '../context.ts';

export const TONES = ['error', 'warning', 'info'] as const;
export type Tone = (typeof TONES)[number];

export function toneOf({ severity }: Problem): Tone {
  return severity === 'fatal' ? 'error' : severity;
}

export function useProblemCounts(): Readonly<Record<Tone, number>> {
  const report = useModel('report');
  return useMemo(() => {
    const counts = { error: 0, warning: 0, info: 0 };
    for (const problem of report?.problems ?? []) counts[toneOf(problem)]++;
    return counts;
  }, [report]);
}

export function ProblemCounts(): JSX.Element {
  const t = useTranslate();
  const counts = useProblemCounts();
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
