import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeLocation, type Problem } from '../../core/problem.ts';
import type { Store } from '../../core/store.ts';
import { plainText } from '../../core/text/runs.ts';
import { useStore, useStrings, useTranslate } from '../context.ts';
import type { PackActions, PackListing } from '../packs/listing.ts';
import { RestoreButtons, RetryButton } from '../packs/recovery-buttons.tsx';
import { IconButton } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Scrolling } from '../parts/scrolling.tsx';

interface BannersProps {
  readonly packs: Store<PackListing>;
  readonly actions: Pick<PackActions, 'restore' | 'dismissRollback' | 'retry'>;
  readonly stale: Store<Problem | undefined>;
  readonly inPackScreen: boolean;
}

/** Why the picture is not that of the chosen packs. No banner takes the focus or the pointer. */
export function Banners(props: BannersProps): JSX.Element {
  const { actions } = props;
  const t = useTranslate();
  const { rollback } = useStore(props.packs);
  const stale = useStore(props.stale);
  return (
    <>
      {rollback?.dismissed === false && (
        <Banner tone="error" title={t('restitch.rollback', rollback.culprit.pack)} {...told(rollback.culprit)}>
          <RestoreButtons actions={actions} rollback={rollback} />
          <IconButton icon="close" label={t('restitch.dismiss')} onClick={actions.dismissRollback} />
        </Banner>
      )}
      {stale && <Banner tone="warning" title={t('restitch.stale')} {...told(stale)} />}
      <SkippedBanner {...props} />
    </>
  );
}

/** One pack at a time, since a click can renew only one permission. The pack screen tells of each on its card. */
function SkippedBanner({ packs, actions, inPackScreen }: BannersProps): JSX.Element | null {
  const t = useTranslate();
  const lookup = useStrings();
  const { all, selection } = useStore(packs);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const skipped = all.filter(({ id, status }) => status !== 'ready' && status !== 'unread' && selection.includes(id));
  const ids = skipped.map(({ id }) => id);
  // A pack that has come back is told of again when it next goes.
  if (dismissed.some((id) => !ids.includes(id))) setDismissed(dismissed.filter((id) => ids.includes(id)));
  const pack = skipped.find(({ status }) => status === 'lapsed') ?? skipped.at(-1);
  if (!pack || inPackScreen || ids.every((id) => dismissed.includes(id))) return null;
  const title = t(
    ids.length > 1 ? 'restitch.skipped.more' : 'restitch.skipped',
    plainText(pack.title, lookup),
    ids.length - 1,
  );
  return (
    <Banner tone="warning" title={title} message={plainText(pack.description, lookup)}>
      <RetryButton actions={actions} pack={pack} />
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
