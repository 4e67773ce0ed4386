import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Control, GameScreen, ScreenState } from '../../assets/gui/screens/screen.ts';
import { WORN_SLOTS } from '../../protocol/play-state.ts';
import { useStore, useTranslate } from '../context.ts';
import type { ScreenProps } from '../extension.ts';
import { SpokenText } from '../hud/gui/gui-text.tsx';
import type { GuiKit } from '../hud/gui/state.ts';
import { useSurface } from '../hud/gui/surface.ts';
import { Dialog } from '../parts/dialog.tsx';
import type { ServerLine } from '../use-message.ts';
import { controlAfterKey, lineAfterKey } from './arrow-keys.ts';
import { ControlView, type Press } from './control-view.tsx';
import { type Move, moveItems } from './item-moves.ts';
import { ModeNote } from './mode-note.tsx';
import type { GameScreens } from './state.ts';
import './game-screens.css';

export interface ScreenWindowProps {
  readonly kit: GuiKit;
  readonly screens: GameScreens;
  readonly link: ServerLine;
}

/** By mouse button. */
const WAYS = ['left', 'clone', 'right'] as const;
/** The menus that do here all that they do in the game. */
const AT_WORK = /^(generic_.*|inventory|creative|crafting|shulker_box|hopper|horse|nautilus)$/;
const WHEEL_PIXELS_PER_ROW = 40;

/** The canvas shows the screen. This takes the mouse and the keys for it. */
export function ScreenWindow({ kit, screens, link, close }: ScreenWindowProps & ScreenProps): JSX.Element {
  const t = useTranslate();
  const surface = useSurface(kit);
  const screen = useStore(screens.open);
  const painted = useStore(screens.painted);
  const { controls = [], said = [] } = (screen && painted) ?? {};
  const { keys } = useStore(kit.options);
  const root = useRef<HTMLDivElement>(null);
  const wheelPixels = useRef(0);
  const change = (part: Partial<GameScreen>): void => screens.open.update((open) => open && { ...open, ...part });
  const onState = (state: ScreenState): void => change({ state: { ...screens.open.get()?.state, ...state } });
  const named = (id: unknown): Control | undefined => controls.find((control) => control.id === id);
  const focus = (id: string): void =>
    root.current?.querySelector<HTMLElement>(`[data-control="${CSS.escape(id)}"]`)?.focus();

  function press(control: Control, { button, shiftKey }: Press): void {
    const { action = {} } = control;
    moveItems(screens, link, control, { way: shiftKey ? 'shift' : (WAYS[button] ?? 'left') });
    if (action.state) onState(action.state);
    if (action.command) void link.request({ kind: 'command', text: action.command });
    if (action.recipe && screen?.menu !== undefined) void link.request({ kind: 'place_recipe', id: action.recipe });
    if (action.open !== undefined) void screens.show(action.open ?? undefined);
    if (action.request) screens.request.set({ ...action.request });
  }

  function leave(): void {
    const request = controls.find(({ escapes }) => escapes)?.action?.request;
    close();
    if (request) screens.request.set({ ...request });
  }

  function moveOfKey(code: string): Move | undefined {
    const slot = Object.entries(keys).find(([action, key]) => key === code && action.startsWith('slot'))?.[0];
    if (slot) return { way: 'swap', with: Number(slot.at(-1)) - 1 };
    return code === 'KeyF' ? { way: 'swap', with: WORN_SLOTS.offhand } : code === 'KeyR' ? { way: 'right' } : undefined;
  }

  /** What was typed last may not be painted yet. */
  async function takeFirst(): Promise<void> {
    const open = screens.open.get();
    await screens.show(open && { ...open });
    const first = screens.painted.get()?.controls.find(({ isOffer, stack }) => isOffer && stack);
    if (!first) return;
    moveItems(screens, link, first, { way: 'swap', with: Number(open?.state?.selected ?? 0) });
    close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    // A docked panel may have the keys.
    if (!root.current?.parentElement?.contains(event.target as Node)) return;
    const focused = named((event.target as HTMLElement).dataset.control);
    const isTyping = focused?.field !== undefined;
    const takesArrows = !focused?.range && (!isTyping || (focused.id === 'search' && event.key === 'ArrowDown'));
    const next =
      takesArrows &&
      event.key.startsWith('Arrow') &&
      (focused ? controlAfterKey(event.key, focused, controls) : controls[0]);
    const pointed = screen?.pointer
      ? named(root.current?.querySelector<HTMLElement>('button:hover')?.dataset.control)
      : focused;
    const move = isTyping ? undefined : moveOfKey(event.code);
    const line = focused && !event.isComposing && lineAfterKey(event.key, focused, controls);
    if (next) focus(next.id);
    else if (line) focus(line.id);
    else if (move && pointed) moveItems(screens, link, pointed, move);
    else if (focused?.id === 'search' && event.key === 'Enter') void takeFirst();
    else return;
    event.preventDefault();
  }

  function onWheel({ deltaY }: WheelEvent): void {
    const { range, value = 0 } = controls.find((control) => control.range?.vertical) ?? {};
    wheelPixels.current += deltaY;
    if (!range || Math.abs(wheelPixels.current) < WHEEL_PIXELS_PER_ROW) return;
    const row =
      Math.min(Number(screens.open.get()?.state?.[range.key] ?? value), range.most) + Math.sign(wheelPixels.current);
    wheelPixels.current = 0;
    onState({ [range.key]: Math.max(0, Math.min(row, range.most)) });
  }

  /** The keys take over from the pointer, as it does from them. */
  function onFocusIn(event: FocusEvent): void {
    const element = event.target as HTMLElement;
    change({ focus: element.dataset.control, ...(element.matches('button:focus-visible') && { pointer: undefined }) });
  }

  useLayoutEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });
  const typedIn = controls.find(({ id, isLine }) => id === 'search' || isLine)?.id;
  useLayoutEffect(() => void (typedIn && focus(typedIn)), [typedIn, screen?.name]);

  const unitsOf = (pixels: number): number => (surface ? Math.floor((pixels * surface.ratio) / surface.scale) : 0);
  return (
    <Dialog class="game-screen" label={t('restitch.screen', screen?.name ?? '')} onClose={leave}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only follows what happens to the controls in it */}
      <div
        ref={root}
        onPointerMove={({ clientX, clientY }) => change({ pointer: [unitsOf(clientX), unitsOf(clientY)] })}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={onWheel}
        onFocusIn={onFocusIn}
      >
        <SpokenText text={['', ...said.flatMap((text) => [text, '\n'])]} />
        <p class="unseen" role="status">
          {screen?.carried && t('restitch.screen.holding', screen.carried.count, screen.carried.id)}
        </p>
        {surface &&
          controls.map((control) => (
            <ControlView
              key={control.id}
              control={control}
              surface={surface}
              state={screen?.state ?? {}}
              onState={(state) => onState(control.field === 'search' ? { ...state, scroll: 0, page: 0 } : state)}
              onPress={(how) => press(control, how)}
            />
          ))}
        {screen?.name === 'inventory' && screen.menu !== undefined && <ModeNote link={link} />}
        {screen?.menu !== undefined && !AT_WORK.test(screen.name) && (
          <p class="mode-note card">{t('restitch.screen.idle')}</p>
        )}
      </div>
    </Dialog>
  );
}
