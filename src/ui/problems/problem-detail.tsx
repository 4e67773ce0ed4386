import type { JSX } from 'preact';
import { pathOf } from '../../core/identifier.ts';
import { describeLocation, type Problem } from '../../core/problem.ts';
import type { Uses } from '../author/bench.ts';
import { useStore, useTranslate } from '../context.ts';
import { Icon } from '../parts/icon.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import { excerptOf } from './groups.ts';
import { toneOf } from './problem-counts.tsx';

export function ProblemView({ problem }: { problem: Problem }): JSX.Element {
  const t = useTranslate();
  return (
    <div class="problem" data-tone={toneOf(problem)}>
      <span class="problem-severity">
        <Icon name={toneOf(problem)} />
        {t(`restitch.severity.${problem.severity}`)}
      </span>
      <span class="problem-message">{problem.message}</span>
      <code class="problem-place">{describeLocation(problem)}</code>
    </div>
  );
}

/** The file is read only for the problem that is marked. */
export function ProblemDetail({ bench, problem }: Uses<'report' | 'readText'> & { problem: Problem }): JSX.Element {
  const report = useStore(bench.report);
  const { value: lines = [] } = useAwaited(async () => {
    const text = problem.line && (await bench.readText(problem));
    const absent = problem.missing?.id;
    return text && problem.line ? excerptOf(text, problem.line, absent && `${pathOf(absent)}"`) : [];
  }, [problem, report]);
  return (
    <>
      <ProblemView problem={problem} />
      {lines.length > 0 && (
        <div class="excerpt" data-tone={toneOf(problem)}>
          {lines.map(({ number, text }) => (
            <div key={number} aria-current={number === problem.line}>
              <code class="muted">{number}</code>
              <code>{text}</code>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
