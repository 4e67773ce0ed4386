import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Painter } from '../../assets/gui/painter.ts';
import type { Control, GameScreen } from '../../assets/gui/screens/screen.ts';
import { paintScreen } from '../../assets/gui/screens/screens.ts';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import { ControlView } from '../game-screens/control-view.tsx';
import type { GameScreens } from '../game-screens/state.ts';
import { GuiLayer } from '../hud/gui/gui-layer.tsx';
import { SpokenText } from '../hud/gui/gui-text.tsx';
import type { GuiKit } from '../hud/gui/state.ts';
import { useSurface } from '../hud/gui/surface.ts';
import { Button } from '../parts/button.tsx';
import { Logo } from '../parts/logo.tsx';

export interface TitleScreenProps {
  readonly kit: GuiKit;
  readonly gameScreens: GameScreens;
  readonly splashes: Store<readonly string[]>;
  /** The toolbar's buttons. */
  readonly children: ComponentChildren;
}

/** Where no reload has succeeded, there is no art to draw the game's with. */
function BareTitle({ onPlay }: { onPlay(): void }): JSX.Element {
  const t = useTranslate();
  return (
    <div class="layer cloth">
      <Logo />
      <Button look="primary" onClick={onPlay}>
        {t('restitch.title.play')}
      </Button>
    </div>
  );
}

/** The game's title screen. Unlike its other screens it is no window, so it stays while panels come and go. */
export function TitleScreen({ kit, gameScreens, splashes, children }: TitleScreenProps): JSX.Element {
  const t = useTranslate();
  const surface = useSurface(kit);
  const assets = useStore(gameScreens.assets);
  const isCovered = [useStore(gameScreens.open), useStore(gameScreens.staged)].some(Boolean);
  const texts = useStore(splashes);
  // Picked anew at each visit.
  const [pick] = useState(Math.random);
  const [since] = useState(() => (matchMedia('(prefers-reduced-motion)').matches ? -1 : performance.now()));
  const [focus, setFocus] = useState<string>();
  const splash = texts[Math.floor(pick * texts.length)] ?? '';
  const screen: GameScreen = { name: 'title', focus, state: { splash, since } };
  const isShown = surface && assets && !isCovered;

  function press({ action = {} }: Control): void {
    if (action.open) void gameScreens.show(action.open);
    if (action.request) gameScreens.request.set({ ...action.request });
  }

  const follow = ({ target }: Event): void => setFocus((target as HTMLElement).dataset.control);
  return (
    <div class="layer title-screen" onPointerOver={follow} onFocusIn={follow}>
      <h1 class="unseen">{t('restitch.name')}</h1>
      <p class="splash">
        <SpokenText text={splash} />
      </p>
      {!surface && <BareTitle onPlay={() => gameScreens.request.set({ action: 'play' })} />}
      {isShown && <GuiLayer kit={kit} part="screen" draw={(painter) => paintScreen(painter, screen, assets)} />}
      {isShown &&
        paintScreen(new Painter(surface, 0), screen, assets).controls.map((control) => (
          <ControlView
            key={control.id}
            control={control}
            surface={surface}
            state={{}}
            onState={() => {}}
            onPress={() => press(control)}
          />
        ))}
      <nav class="card toolbar" aria-label={t('restitch.toolbar')}>
        {children}
      </nav>
    </div>
  );
}
