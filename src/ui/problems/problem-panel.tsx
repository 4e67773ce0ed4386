import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeLocation, type Problem, type Severity } from '../../core/problem.ts';
import { useModel, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { VirtualList } from '../parts/virtual-list.tsx';
import { matchesSearch } from '../search.ts';
import { TONES, toneOf, useProblemCounts } from './problem-counts.tsx';

const RANKS: Readonly<Record<Severity, number>> = { fatal: 0, error: 1, warning: 2, info: 3 };

export function ProblemPanel(): JSX.Element {
  const t = useTranslate();
  const report = useModel('report');
  const counts = useProblemCounts();
  const [tones, setTones] = useState({ error: true, warning: true, info: true });
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<Problem>();
  const problems = useMemo(() => {
    const matches = matchesSearch(search);
    return (report?.problems ?? [])
      .filter((problem) => tones[toneOf(problem)])
      .filter((problem) => matches(`${describeLocation(problem)} ${problem.code} ${problem.message}`))
      .sort((a, b) => RANKS[a.severity] - RANKS[b.severity]);
  }, [report, tones, search]);
  const active = chosen === undefined ? 0 : Math.max(problems.indexOf(chosen), 0);

  return (
    <div class="panel problems">
      <div class="row">
        {TONES.map((tone) => (
          <Button
            key={tone}
            icon={tone}
            data-tone={tone}
            aria-pressed={tones[tone]}
            onClick={() => setTones({ ...tones, [tone]: !tones[tone] })}
          >
            {t(`restitch.problems.${tone}`)} <span class="muted">{counts[tone].toLocaleString()}</span>
          </Button>
        ))}
        <input
          type="search"
          aria-label={t('restitch.problems.search')}
          placeholder={t('restitch.problems.search')}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      {problems.length === 0 ? (
        <p class="empty">{t(report?.problems.length ? 'restitch.problems.none_match' : 'restitch.problems.none')}</p>
      ) : (
        <>
          <VirtualList
            id="problem-list"
            label={t('restitch.problems')}
            items={problems}
            columns={1}
            rowHeight={52}
            active={active}
            onActive={(index) => setChosen(problems[index])}
          >
            {(problem) => <ProblemView problem={problem} />}
          </VirtualList>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long message scrolls */}
          <section class="well problem-detail" tabIndex={0} aria-label={t('restitch.problems.detail')}>
            <ProblemView problem={problems[active]} />
          </section>
        </>
      )}
    </div>
  );
}

function ProblemView({ problem }: { problem: Problem }): JSX.Element {
  const t = useTranslate();
  return (
    <div class="problem" data-tone={toneOf(problem)}>
      <span class="problem-severity">
        <Icon name={toneOf(problem)} />
        {t(`restitch.severity.${problem.severity}`)}
      </span>
      <span class="problem-message">{problem.message}</span>
      <code class="problem-place">{describeLocation(problem)}</code>
      <code class="muted">{problem.code}</code>
    </div>
  );
}
