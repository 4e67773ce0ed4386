import type { JSX } from 'preact';
import type { HudState } from '../../assets/gui/hud/state.ts';
import { UNHARMED } from '../../core/hud.ts';
import { pathOf } from '../../core/identifier.ts';
import type { Store } from '../../core/store.ts';
import type { TextComponent } from '../../core/text/component.ts';
import { plainText } from '../../core/text/runs.ts';
import { useStore, useStrings, useTranslate } from '../context.ts';
import { SpokenText } from './gui/gui-text.tsx';

type ShownHud = { readonly shownHud: Store<HudState | undefined> };

function SpokenList({ label, lines }: { label: string; lines?: readonly TextComponent[] }): JSX.Element | null {
  const lookup = useStrings();
  return lines ? (
    <ul class="unseen" aria-label={label}>
      {lines.map((line, at) => (
        <li key={at}>{plainText(line, lookup)}</li>
      ))}
    </ul>
  ) : null;
}

/** What the canvas shows of the HUD, for screen readers. */
export function SpokenHud({ shownHud }: ShownHud): JSX.Element {
  const t = useTranslate();
  const {
    gameMode = 'creative',
    titles = {},
    locator,
    bossBars = [],
    sidebar,
    tabList,
    ...state
  } = useStore(shownHud) ?? {};
  const vitals = { ...UNHARMED, ...state.vitals };
  const figures = (['health', 'absorption', 'armor', 'food', 'level'] as const)
    .filter(() => gameMode === 'survival' || gameMode === 'adventure')
    .map((name) => t(`restitch.hud.${name}`, Math.ceil(vitals[name])));
  const effects = vitals.effects.map(({ id }) => ({
    translate: `effect.${id.replace(':', '.')}`,
    fallback: pathOf(id),
  }));
  const bars = bossBars.map(({ name, progress }) => ['', name, ` ${Math.round(100 * progress)}%`]);
  const status = [...figures, ...effects, ...bars];
  const scored = ({ name, score }: { name: TextComponent; score?: TextComponent }): TextComponent =>
    score === undefined ? name : ['', name, ': ', score];
  return (
    <>
      <SpokenList label={t('restitch.hud.status')} lines={status.length > 0 ? status : undefined} />
      <SpokenList label={t('restitch.locator')} lines={locator?.map(({ name }) => name)} />
      <SpokenList label={t('restitch.hud.sidebar')} lines={sidebar && [sidebar.title, ...sidebar.rows.map(scored)]} />
      <SpokenList label={t('restitch.hud.players')} lines={tabList?.players.map(scored)} />
      <div role="log" aria-label={t('restitch.titles')}>
        {titles.title && <SpokenText text={['', titles.title.text, '\n', titles.subtitle ?? '']} />}
        {titles.actionBar && <SpokenText text={titles.actionBar.text} />}
      </div>
    </>
  );
}

export function SpokenToasts({ shownHud }: ShownHud): JSX.Element {
  const t = useTranslate();
  return (
    <div role="log" aria-label={t('restitch.game_toasts')}>
      {useStore(shownHud)?.toasts?.map((toast) => (
        <SpokenText key={toast} text={['', toast.title, '\n', toast.message ?? '']} />
      ))}
    </div>
  );
}
