import type { ComponentChildren, JSX } from 'preact';
import type { HudState } from '../../assets/gui/hud/state.ts';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import type { KeyBindings } from '../options.ts';
import type { PackActions, PackListing } from '../packs/listing.ts';
import { Button } from '../parts/button.tsx';
import { Keys } from '../parts/keys.tsx';
import type { Reload, Shell } from '../shell.ts';
import { Chat, type ChatProps } from './chat.tsx';
import { FirstRunHint } from './hint.tsx';
import { type HotbarProps, HotbarView } from './hotbar-view.tsx';
import { SpokenHud } from './spoken-hud.tsx';

/** A clicked button that kept the focus would take the next Space, which is meant as a jump. */
function leaveFocusAlone(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button, summary')) event.preventDefault();
}

export interface HudProps extends HotbarProps, ChatProps {
  readonly shell: Pick<Shell, 'screen' | 'chatDraft' | 'hudHidden' | 'pointerLocked' | 'debugShown'>;
  readonly shownHud: Store<HudState | undefined>;
  readonly packs: Store<PackListing>;
  readonly actions: Pick<PackActions, 'useJar'>;
  /** The toolbar's buttons. */
  readonly children: ComponentChildren;
}

export function Hud({
  kit,
  shell,
  hotbar,
  shownHud,
  packs,
  actions,
  chat,
  link,
  gameScreens,
  children,
}: HudProps): JSX.Element {
  const t = useTranslate();
  const hidden = useStore(shell.hudHidden);
  const locked = useStore(shell.pointerLocked);
  const debugShown = useStore(shell.debugShown);
  const playing = useStore(shell.screen) === undefined;
  const { hintSeen } = useStore(kit.options);
  return (
    <div class="layer hud" data-locked={locked} onMouseDownCapture={leaveFocusAlone}>
      <h1 class="unseen">{t('restitch.name')}</h1>
      {!hidden && (
        <>
          <HotbarView kit={kit} hotbar={hotbar} />
          <SpokenHud shownHud={shownHud} />
          <nav class="card toolbar" aria-label={t('restitch.toolbar')}>
            {children}
          </nav>
          {playing && !locked && <p class="lock-prompt">{t('restitch.click_to_play')}</p>}
          {playing && !hintSeen && !debugShown && (
            <FirstRunHint options={kit.options} packs={packs} actions={actions} />
          )}
        </>
      )}
      <Chat kit={kit} shell={shell} chat={chat} link={link} gameScreens={gameScreens} />
    </div>
  );
}

export function ReloadButton({ keys, reload }: { keys: KeyBindings; reload: Reload }): JSX.Element {
  const t = useTranslate();
  const title = t('restitch.reload.help');
  return (
    <Button look="quiet" icon="reload" title={title} onClick={(event) => reload({ cold: event.shiftKey })}>
      {t('restitch.reload')}
      <span aria-hidden="true">
        <Keys keys={keys} of={['debug', 'reload']} />
      </span>
    </Button>
  );
}
