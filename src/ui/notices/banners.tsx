import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeLocation, type Problem } from '../../core/problem.ts';
import { plainText } from '../../core/text/runs.ts';
import { useAttempt, useClient, useModel, useTranslate } from '../context.ts';
import { RestoreButtons, RetryButton } from '../packs/recovery-buttons.tsx';
import { IconButton } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Scrolling } from '../parts/scrolling.tsx';

/** Why the picture is not that of the chosen packs. No banner takes the focus or the pointer. */
export function Banners(): JSX.Element {
  const { actions } = useClient();
  const t = useTranslate();
  const attempt = useAttempt();
  const rollback = useModel('rollback');
  const stale = useModel('stale');
  return (
    <>
      {rollback?.dismissed === false && (
        <Banner tone="error" title={t('restitch.rollback', rollback.culprit.pack)} {...told(rollback.culprit)}>
          <RestoreButtons rollback={rollback} />
          <IconButton icon="close" label={t('restitch.dismiss')} onClick={() => attempt(actions.dismissRollback())} />
        </Banner>
      )}
      {stale && <Banner tone="warning" title={t('restitch.stale')} {...told(stale)} />}
      <SkippedBanner />
    </>
  );
}

/** One pack at a time, since a click can renew only one permission. The pack screen tells of each on its card. */
function SkippedBanner(): JSX.Element | null {
  const t = useTranslate();
  const lookup = useModel('strings');
  const { all, selection } = useModel('packs');
  const screen = useModel('screen');
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const skipped = all.filter(({ id, status }) => status !== 'ready' && status !== 'unread' && selection.includes(id));
  const ids = skipped.map(({ id }) => id);
  // A pack that has come back is told of again when it next goes.
  if (dismissed.some((id) => !ids.includes(id))) setDismissed(dismissed.filter((id) => ids.includes(id)));
  const pack = skipped.find(({ status }) => status === 'lapsed') ?? skipped.at(-1);
  if (!pack || screen === 'packs' || ids.every((id) => dismissed.includes(id))) return null;
  const title = t(
    ids.length > 1 ? 'restitch.skipped.more' : 'restitch.skipped',
    plainText(pack.title, lookup),
    ids.length - 1,
  );
  return (
    <Banner tone="warning" title={title} message={plainText(pack.description, lookup)}>
      <RetryButton pack={pack} />
      <IconButton icon="close" label={t('restitch.dismiss')} onClick={() => setDismissed(ids)} />
    </Banner>
  );
}

function told(problem: Problem): Pick<BannerProps, 'place' | 'message'> {
  return { place: describeLocation(problem), message: problem.message };
}

interface BannerProps {
  readonly tone: 'error' | 'warning';
  readonly title: string;
  readonly place?: string;
  readonly message: string;
  readonly children?: ComponentChildren;
}

export function Banner({ tone, title, place, message, children }: BannerProps): JSX.Element {
  return (
    <div class="card notice banner" role="alert" data-tone={tone}>
      <Icon name={tone} />
      <div class="notice-text">
        <strong>{title}</strong>
        {place && <code>{place}</code>}
        <Scrolling text={message} />
      </div>
      {children}
    </div>
  );
}
