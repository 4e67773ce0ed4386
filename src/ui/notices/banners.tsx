import type { ComponentChildren, JSX } from 'preact';
import { describeLocation, type Problem } from '../../core/problem.ts';
import { useClient, useModel, useTranslate, useUiModel } from '../context.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Scrolling } from '../parts/scrolling.tsx';

/** What a failed reload left behind. Neither banner takes the focus or the pointer. */
export function Banners(): JSX.Element {
  const model = useUiModel();
  const { actions } = useClient();
  const t = useTranslate();
  const rollback = useModel('rollback');
  const stale = useModel('stale');

  function restore(which: 'all' | 'without_culprit'): void {
    actions.restore(which);
    model.rollback.set(undefined);
  }

  return (
    <>
      {rollback && (
        <Banner tone="error" title={t('restitch.rollback', rollback.culprit.pack)} problem={rollback.culprit}>
          {rollback.removed.includes(rollback.culprit.pack) && (
            <Button look="primary" onClick={() => restore('without_culprit')}>
              {t('restitch.rollback.restore_without')}
            </Button>
          )}
          <Button onClick={() => restore('all')}>{t('restitch.rollback.restore_all')}</Button>
          <IconButton icon="close" label={t('restitch.dismiss')} onClick={() => model.rollback.set(undefined)} />
        </Banner>
      )}
      {stale && <Banner tone="warning" title={t('restitch.stale')} problem={stale} />}
    </>
  );
}

interface BannerProps {
  readonly tone: 'error' | 'warning';
  readonly title: string;
  readonly problem: Problem;
  readonly children?: ComponentChildren;
}

function Banner({ tone, title, problem, children }: BannerProps): JSX.Element {
  return (
    <div class="card notice banner" role="alert" data-tone={tone}>
      <Icon name={tone} />
      <div class="notice-text">
        <strong>{title}</strong>
        <code>{describeLocation(problem)}</code>
        <Scrolling text={problem.message} />
      </div>
      {children}
    </div>
  );
}
