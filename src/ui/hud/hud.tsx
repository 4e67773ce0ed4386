import type { JSX } from 'preact';
import { useClient, useModel, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Keys } from '../parts/keys.tsx';
import { ScreenButtons } from '../workbench.tsx';
import { Chat } from './chat.tsx';
import { LocatorBar } from './gui/locator-bar.tsx';
import { TitlesView } from './gui/titles.tsx';
import { FirstRunHint } from './hint.tsx';
import { HotbarView } from './hotbar-view.tsx';

/** A clicked button that kept the focus would take the next Space, which is meant as a jump. */
function leaveFocusAlone(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button, summary')) event.preventDefault();
}

export function Hud(): JSX.Element {
  const t = useTranslate();
  const hidden = useModel('hudHidden');
  const locked = useModel('pointerLocked');
  const debugShown = useModel('debugShown');
  const playing = useModel('screen') === undefined;
  const { hintSeen } = useModel('options');
  return (
    <div class="layer hud" data-locked={locked} onMouseDownCapture={leaveFocusAlone}>
      <h1 class="unseen">{t('restitch.name')}</h1>
      {!hidden && (
        <>
          <HotbarView />
          <LocatorBar />
          <TitlesView />
          <Toolbar />
          {playing && !locked && <p class="lock-prompt">{t('restitch.click_to_play')}</p>}
          {playing && !hintSeen && !debugShown && <FirstRunHint />}
        </>
      )}
      <Chat />
    </div>
  );
}

function Toolbar(): JSX.Element {
  const { actions } = useClient();
  const t = useTranslate();
  return (
    <nav class="card toolbar" aria-label={t('restitch.toolbar')}>
      <Button
        look="quiet"
        icon="reload"
        title={t('restitch.reload.help')}
        onClick={(event) => actions.reload({ cold: event.shiftKey })}
      >
        {t('restitch.reload')}
        <span aria-hidden="true">
          <Keys of={['debug', 'reload']} />
        </span>
      </Button>
      <ScreenButtons only={({ inToolbar }) => inToolbar} />
    </nav>
  );
}
