import type { JSX } from 'preact';
import type { Control, GameScreen, ScreenState } from '../../assets/gui/screens/screen.ts';
import { useStore, useTranslate } from '../context.ts';
import type { ScreenProps } from '../extension.ts';
import { SpokenText } from '../hud/gui/gui-text.tsx';
import type { GuiKit } from '../hud/gui/state.ts';
import { useSurface } from '../hud/gui/surface.ts';
import { Dialog } from '../parts/dialog.tsx';
import type { ServerLine } from '../use-message.ts';
import { ControlView } from './control-view.tsx';
import type { GameScreens } from './state.ts';
import './game-screens.css';

export interface ScreenWindowProps {
  readonly kit: GuiKit;
  readonly screens: GameScreens;
  readonly link: ServerLine;
}

/** The canvas shows the screen. This takes the mouse and the keys for it. */
export function ScreenWindow({ kit, screens, link, close }: ScreenWindowProps & ScreenProps): JSX.Element | null {
  const t = useTranslate();
  const surface = useSurface(kit);
  const screen = useStore(screens.open);
  const painted = useStore(screens.painted);
  if (!surface || !screen || !painted) return null;
  const change = (part: Partial<GameScreen>): void => screens.open.update((open) => open && { ...open, ...part });
  const onState = (state: ScreenState): void => change({ state: { ...screens.open.get()?.state, ...state } });

  function press({ action = {} }: Control): void {
    if (action.state) onState(action.state);
    if (action.command) void link.request({ kind: 'command', text: action.command });
    if (action.open !== undefined) void screens.show(action.open ?? undefined);
  }

  const unitsOf = (pixels: number): number => Math.floor((pixels * surface.ratio) / surface.scale);
  return (
    <Dialog class="game-screen" label={t('restitch.screen', screen.name)} onClose={close}>
      <div onPointerMove={({ clientX, clientY }) => change({ pointer: [unitsOf(clientX), unitsOf(clientY)] })}>
        <SpokenText text={['', ...painted.said.flatMap((text) => [text, '\n'])]} />
        {painted.controls.map((control) => (
          <ControlView
            key={control.id}
            control={control}
            surface={surface}
            state={screen.state ?? {}}
            onState={onState}
            onPress={() => press(control)}
          />
        ))}
      </div>
    </Dialog>
  );
}
