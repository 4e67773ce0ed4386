import type { JSX } from 'preact';
import type { GameScreen } from '../../assets/gui/screens/screen.ts';
import { SCREENS } from '../../assets/gui/screens/screens.ts';
import { readScreen } from '../../authoring/scenes/read-screen.ts';
import { messageOf } from '../../core/problem.ts';
import { createStore } from '../../core/store.ts';
import { Choice } from '../author/parts.tsx';
import { useStore, useTranslate } from '../context.ts';
import type { GuiKit } from '../hud/gui/state.ts';
import { Button } from '../parts/button.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import { readStack, stackReaderFor } from './read-stack.ts';
import { slotsOf, titleOf } from './screen-form.ts';
import { ScreenPreview } from './screen-preview.tsx';
import type { GameScreens } from './state.ts';
import './screen-gallery.css';

/** Up to what a 4K display allows. */
const SCALES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Outlasts the panel, which opens where it was closed. */
const lastForm = createStore({ name: 'generic_9x6', state: '', scale: 2, title: '', items: '' });

export interface ScreenGalleryProps {
  readonly bench: { readonly kit: GuiKit; readonly gameScreens: GameScreens };
}

export function ScreenGallery({ bench: { kit, gameScreens } }: ScreenGalleryProps): JSX.Element {
  const t = useTranslate();
  const form = useStore(lastForm);
  const assets = useStore(gameScreens.assets);
  const format = assets?.resourceFormat ?? Infinity;
  const { value: read = readStack } = useAwaited(() => stackReaderFor(format), [format]);
  const change = (part: Partial<typeof form>): void => lastForm.update((before) => ({ ...before, ...part }));
  const { name, states, slotCount } = SCREENS.find((kind) => kind.name === form.name) ?? SCREENS[0];
  const state = Object.hasOwn(states, form.state) ? form.state : Object.keys(states)[0];

  let screen: GameScreen = { ...states[state], name };
  let fault: string | undefined;
  try {
    const slots = slotCount ? slotsOf(form.items, (line) => t('restitch.screen.bad_line', line)) : {};
    const typed = readScreen(name, { title: titleOf(form.title), slots }, read);
    screen = { ...screen, title: typed.title ?? screen.title, slots: { ...screen.slots, ...typed.slots } };
  } catch (error) {
    fault = messageOf(error);
  }

  const field = (key: 'title' | 'items', example: string): JSX.Element => (
    <label class="column">
      <span class="muted">{t(`restitch.screen.${key}`)}</span>
      <textarea
        class="well"
        rows={2}
        spellcheck={false}
        placeholder={example}
        value={form[key]}
        onInput={(event) => change({ [key]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="screen-gallery">
      <div class="row wrapping">
        <Choice
          label={t('restitch.screen.which')}
          options={SCREENS.map((kind) => kind.name)}
          value={name}
          onChange={(next) => change({ name: next })}
        />
        <Choice
          label={t('restitch.screen.state')}
          options={Object.keys(states)}
          value={state}
          onChange={(next) => change({ state: next })}
        />
        <Choice
          label={t('restitch.screen.scale')}
          options={SCALES}
          value={form.scale}
          onChange={(scale) => change({ scale })}
        />
        <Button onClick={() => gameScreens.show(screen)}>{t('restitch.screen.open')}</Button>
      </div>
      <div class="row wrapping">
        {field('title', '{"text": "\\uE001", "font": "my:menus", "color": "white"}')}
        {slotCount !== undefined && field('items', '0 diamond 3')}
      </div>
      {fault && <p role="alert">{fault}</p>}
      <div class="row wrapping">
        {assets && <ScreenPreview kit={kit} screen={screen} assets={assets} scale={form.scale} />}
      </div>
    </div>
  );
}
