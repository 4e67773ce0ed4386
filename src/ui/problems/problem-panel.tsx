import { Fragment, type JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeLocation, type Problem } from '../../core/problem.ts';
import type { Uses } from '../author/bench.ts';
import { Pane } from '../author/parts.tsx';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { matchesSearch, SearchField } from '../parts/search-field.tsx';
import { VirtualList } from '../parts/virtual-list.tsx';
import { groupProblems, type ProblemGroup } from './groups.ts';
import { TONES, toneOf, useProblems } from './problem-counts.tsx';
import { ProblemDetail, ProblemView } from './problem-detail.tsx';

/** Unlike the object, this outlasts a reload that finds the problem again. */
const textOf = (problem: Problem): string => `${describeLocation(problem)} ${problem.code} ${problem.message}`;

export function ProblemPanel({ bench }: Uses<'report' | 'dataProblems' | 'readText'>): JSX.Element {
  const t = useTranslate();
  const { all, counts } = useProblems(bench);
  const [tones, setTones] = useState({ error: true, warning: true, info: true });
  const [search, setSearch] = useState('');
  const [groupKey, setGroupKey] = useState<string>();
  const [marked, setMarked] = useState<Problem>();
  const groups = useMemo(() => {
    const matches = matchesSearch(search);
    return groupProblems(all.filter((problem) => tones[toneOf(problem)] && matches(textOf(problem))));
  }, [all, tones, search]);
  const group = groups.find(({ key }) => key === groupKey);
  const problems = useMemo(() => group?.problems ?? groups.flatMap((each) => each.problems), [groups, group]);
  const active = Math.max(
    0,
    problems.findIndex((each) => each.path === marked?.path && textOf(each) === textOf(marked)),
  );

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
        <SearchField label={t('restitch.problems.search')} value={search} onSearch={setSearch} />
      </div>
      {problems.length === 0 ? (
        <p class="empty">{t(all.length > 0 ? 'restitch.problems.none_match' : 'restitch.problems.none')}</p>
      ) : (
        <div class="row problem-body">
          <Groups groups={groups} current={group} onChoose={setGroupKey} />
          <div class="column grow">
            <VirtualList
              id="problem-list"
              label={t('restitch.problems')}
              items={problems}
              columns={1}
              rowHeight={52}
              active={active}
              onActive={(index) => setMarked(problems[index])}
            >
              {(problem) => <ProblemView problem={problem} />}
            </VirtualList>
            <Pane label={t('restitch.problems.detail')}>
              <ProblemDetail key={textOf(problems[active])} bench={bench} problem={problems[active]} />
            </Pane>
          </div>
        </div>
      )}
    </div>
  );
}

interface GroupsProps {
  readonly groups: readonly ProblemGroup[];
  readonly current: ProblemGroup | undefined;
  onChoose(key: string | undefined): void;
}

function Groups({ groups, current, onChoose }: GroupsProps): JSX.Element {
  const t = useTranslate();
  return (
    <nav class="well pane problem-groups" aria-label={t('restitch.problems.groups')}>
      <Button look="quiet" aria-current={!current} onClick={() => onChoose(undefined)}>
        {t('restitch.problems.all')}
      </Button>
      {groups.map(({ key, pack, code, problems }, at) => (
        <Fragment key={key}>
          {pack !== groups[at - 1]?.pack && <h2>{pack}</h2>}
          <Button look="quiet" title={code} aria-current={key === current?.key} onClick={() => onChoose(key)}>
            <code class="clipped grow">{code}</code>
            <span class="tag" data-tone={toneOf(problems[0])}>
              {problems.length.toLocaleString()}
            </span>
          </Button>
        </Fragment>
      ))}
    </nav>
  );
}
