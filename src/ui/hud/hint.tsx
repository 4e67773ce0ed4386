import { Fragment, type JSX } from 'preact';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import type { StringKey } from '../notifier.ts';
import { KEY_ACTIONS, type KeyAction, type KeyBindings, type Options } from '../options.ts';
import type { PackActions, PackListing } from '../packs/listing.ts';
import { VersionWarning, WhereTheJarIs } from '../packs/version-advice.tsx';
import { Button } from '../parts/button.tsx';
import { Keys } from '../parts/keys.tsx';
import './hint.css';

type Row = readonly [label: StringKey, actions: readonly KeyAction[]];

const FIRST_ROWS: readonly Row[] = [
  ['restitch.hint.walk', ['forward', 'left', 'back', 'right']],
  ['restitch.hint.jump', ['jump']],
  ['restitch.key.blocks', ['blocks']],
  ['restitch.key.packs', ['packs']],
  ['restitch.hint.reload', ['debug', 'reload']],
];

const SLOTS = KEY_ACTIONS.filter((action) => action.startsWith('slot'));
const OTHERS = KEY_ACTIONS.filter(
  (action) => !SLOTS.includes(action) && !FIRST_ROWS.some(([, actions]) => actions.includes(action)),
);
const OTHER_ROWS: readonly Row[] = [
  ...[...OTHERS, 'debug' as const].map((action): Row => [`restitch.key.${action}`, [action]]),
  ['restitch.hint.slots', SLOTS],
];

interface HintProps {
  readonly options: Store<Options>;
  readonly packs: Store<PackListing>;
  readonly actions: Pick<PackActions, 'useJar'>;
}

export function FirstRunHint({ options, packs, actions }: HintProps): JSX.Element {
  const t = useTranslate();
  const listing = useStore(packs);
  const { jar } = listing.base;
  const { keys } = useStore(options);
  return (
    <section class="card hint" aria-label={t('restitch.hint')}>
      <h2>{t('restitch.hint')}</h2>
      <p>{t('restitch.hint.drop')}</p>
      <VersionWarning listing={listing} actions={actions} />
      <KeyList keys={keys} rows={FIRST_ROWS} />
      <details>
        <summary>{t('restitch.hint.more')}</summary>
        <KeyList keys={keys} rows={OTHER_ROWS} />
      </details>
      {jar === undefined && <p class="muted">{t('restitch.hint.jar')}</p>}
      {jar === undefined && <WhereTheJarIs />}
      <Button onClick={() => options.update((before) => ({ ...before, hintSeen: true }))}>
        {t('restitch.hint.dismiss')}
      </Button>
    </section>
  );
}

function KeyList({ keys, rows }: { keys: KeyBindings; rows: readonly Row[] }): JSX.Element {
  const t = useTranslate();
  return (
    <dl>
      {rows.map(([label, actions]) => (
        <Fragment key={label}>
          <dt>{t(label)}</dt>
          <dd>
            <Keys keys={keys} of={actions} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
