import type { JSX } from 'preact';
import { useAttempt, useClient, useTranslate } from '../context.ts';
import type { PackEntry, RollbackView } from '../model.ts';
import { Button } from '../parts/button.tsx';

export function RestoreButtons({ rollback }: { rollback: RollbackView }): JSX.Element {
  const { actions } = useClient();
  const t = useTranslate();
  const attempt = useAttempt();
  return (
    <>
      {rollback.canLeaveOut && (
        <Button look="primary" onClick={() => attempt(actions.restore('without_culprits'))}>
          {t('restitch.rollback.restore_without')}
        </Button>
      )}
      <Button onClick={() => attempt(actions.restore('all'))}>{t('restitch.rollback.restore_all')}</Button>
    </>
  );
}

/** For a pack that is skipped. */
export function RetryButton({ pack }: { pack: PackEntry }): JSX.Element {
  const { actions } = useClient();
  const t = useTranslate();
  const attempt = useAttempt();
  return (
    <Button look="primary" onClick={() => attempt(actions.retry(pack.id))}>
      {t(pack.status === 'lapsed' ? 'restitch.reconnect' : 'restitch.retry')}
    </Button>
  );
}
