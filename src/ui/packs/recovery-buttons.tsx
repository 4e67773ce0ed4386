import type { JSX } from 'preact';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import type { PackActions, PackEntry, RollbackView } from './listing.ts';

interface RestoreButtonsProps {
  readonly rollback: RollbackView;
  readonly actions: Pick<PackActions, 'restore'>;
}

export function RestoreButtons({ rollback, actions }: RestoreButtonsProps): JSX.Element {
  const t = useTranslate();
  return (
    <>
      {rollback.canLeaveOut && (
        <Button look="primary" onClick={() => actions.restore('without_culprits')}>
          {t('restitch.rollback.restore_without')}
        </Button>
      )}
      <Button onClick={() => actions.restore('all')}>{t('restitch.rollback.restore_all')}</Button>
    </>
  );
}

/** For a pack that is skipped. */
export function RetryButton({ pack, actions }: { pack: PackEntry; actions: Pick<PackActions, 'retry'> }): JSX.Element {
  const t = useTranslate();
  return (
    <Button look="primary" onClick={() => actions.retry(pack.id)}>
      {t(pack.status === 'lapsed' ? 'restitch.reconnect' : 'restitch.retry')}
    </Button>
  );
}
