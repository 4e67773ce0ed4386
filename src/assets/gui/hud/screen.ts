import type { ScreenState } from '../screens/screen.ts';
import type { ScreenKind } from '../screens/widgets.ts';
import { drawHud } from './hud.ts';
import { readHudState } from './read-state.ts';
import { HUD_SAMPLES } from './samples.ts';

const HOTBAR_SLOTS = 9;

/** The HUD among the screens. Its state is a `HudState`, its slots are the hotbar's and then the off-hand. */
export const HUD_SCREEN: ScreenKind = {
  name: 'hud',
  group: 'hud',
  slotCount: HOTBAR_SLOTS + 1,
  states: Object.fromEntries(
    Object.entries(HUD_SAMPLES).map(([name, state]) => [name, { state: state as ScreenState }]),
  ),
  check: ({ state = {} }) => void readHudState(state),
  draw({ painter, screen: { state: given = {}, slots = {}, title } }) {
    const state = readHudState(given);
    const { hotbar, titles } = state;
    const carried = Array.from({ length: HOTBAR_SLOTS }, (_, slot) => slots[slot] ?? hotbar?.slots?.[slot]);
    drawHud(painter, {
      ...state,
      hotbar: { ...hotbar, slots: carried, offhand: slots[HOTBAR_SLOTS] ?? hotbar?.offhand },
      titles: title === undefined ? titles : { ...titles, title: { text: title } },
    });
  },
};
