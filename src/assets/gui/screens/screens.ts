import { CONTAINER_SCREENS } from '../containers/containers.ts';
import { HUD_SCREEN } from '../hud/screen.ts';
import { MENU_SCREENS } from '../menus/menus.ts';
import type { Painter } from '../painter.ts';
import { drawTooltip } from '../tooltips/tooltip.ts';
import type { GameScreen, ScreenAssets } from './screen.ts';
import { type ScreenKind, Widgets } from './widgets.ts';

/** Every screen of the game. This file and all that it imports load when one is first needed. */
export const SCREENS: readonly ScreenKind[] = [...CONTAINER_SCREENS, ...MENU_SCREENS, HUD_SCREEN];

/** Throws if there is none. */
export function screenKind(name: string): ScreenKind {
  const kind = SCREENS.find((each) => each.name === name.replace(/^minecraft:/, ''));
  if (kind) return kind;
  throw new Error(`There is no screen '${name}'. There are: ${SCREENS.map((each) => each.name).join(', ')}.`);
}

export type PaintedScreen = Pick<Widgets, 'controls' | 'said' | 'tooltip'>;

export function paintScreen(painter: Painter, screen: GameScreen, assets: ScreenAssets): Widgets {
  const widgets = new Widgets(painter, screen, assets);
  screenKind(screen.name).draw(widgets);
  if (widgets.tooltip) drawTooltip(painter, widgets.tooltip, assets);
  return widgets;
}
