import { Fragment, type JSX } from 'preact';
import { useModel, useTranslate, useUiModel } from '../context.ts';
import type { StringKey } from '../model.ts';
import type { KeyAction } from '../options.ts';
import { Button } from '../parts/button.tsx';
import { Keys } from '../parts/keys.tsx';

const ROWS: readonly (readonly [StringKey, readonly KeyAction[]])[] = [
  ['restitch.hint.walk', ['forward', 'left', 'back', 'right']],
  ['restitch.hint.jump', ['jump']],
  ['restitch.key.blocks', ['blocks']],
  ['restitch.key.packs', ['packs']],
  ['restitch.hint.reload', ['debug', 'reload']],
];

export function FirstRunHint(): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const { jar } = useModel('base');
  return (
    <section class="card hint" aria-label={t('restitch.hint')}>
      <h2>{t('restitch.hint')}</h2>
      <p>{t('restitch.hint.drop')}</p>
      <dl>
        {ROWS.map(([label, actions]) => (
          <Fragment key={label}>
            <dt>{t(label)}</dt>
            <dd>
              <Keys of={actions} />
            </dd>
          </Fragment>
        ))}
      </dl>
      {jar === undefined && <p class="muted">{t('restitch.hint.jar')}</p>}
      <Button onClick={() => model.options.update((options) => ({ ...options, hintSeen: true }))}>
        {t('restitch.hint.dismiss')}
      </Button>
    </section>
  );
}
