import { UNHARMED } from '../../../core/hud.ts';
import type { Painter } from '../painter.ts';
import { drawBar, drawBossBars, drawLevel } from './bars.ts';
import { drawEffects } from './effects.ts';
import { drawCrosshair, drawHotbar } from './hotbar.ts';
import { drawOverlays, drawSurroundings } from './overlays.ts';
import { drawSidebar } from './sidebar.ts';
import type { HudState } from './state.ts';
import { drawMountHearts, drawStatus } from './status.ts';
import { drawTabList } from './tab-list.ts';
import { drawActionBar, drawItemName, drawTitle } from './titles.ts';
import { drawToasts } from './toasts.ts';

/** Under the hotbar, in the eras whose GUI has depth. */
const OVERLAY_Z = -90;

/** For a view that is not the player's: what lies before the player's eyes must not cover it. */
export function withoutOverlays({ overlays: _, ...state }: HudState): HudState {
  return { ...state, vitals: { ...state.vitals, burning: false, frozen: 0, portal: 0 } };
}

/** All of the HUD but the chat. */
export function drawHud(painter: Painter, state: HudState): void {
  const { gameMode = 'survival', overlays = {}, itemName, sidebar, tabList, titles = {} } = state;
  const vitals = { ...UNHARMED, ...state.vitals };
  const isMortal = gameMode === 'survival' || gameMode === 'adventure';
  const isBodily = gameMode !== 'spectator';
  painter.part('overlays', () =>
    painter.lifted(OVERLAY_Z, () => {
      if (isBodily && !state.thirdPerson) drawSurroundings(painter, overlays, vitals);
      if (!state.hidden)
        drawOverlays(painter, state.thirdPerson ? { brightness: overlays.brightness } : overlays, vitals);
    }),
  );
  if (state.hidden) return;
  if (!state.thirdPerson) painter.part('crosshair', () => drawCrosshair(painter, state));
  painter.part('hotbar', () => {
    if (isBodily) drawHotbar(painter, state);
    if (isMortal) drawStatus(painter, state, vitals);
    drawMountHearts(painter, vitals);
  });
  painter.part('bar', () => drawBar(painter, state, isMortal ? vitals.progress : undefined));
  // The level goes with the experience bar until the locator bar came, and stays since.
  const hasLevel = isMortal && vitals.level > 0 && (!state.jump || painter.rules.locatorBar);
  if (hasLevel) painter.part('level', () => drawLevel(painter, vitals.level));
  const nameY = painter.height - (isMortal ? 59 : 45);
  if (itemName && isBodily) painter.part('itemName', () => drawItemName(painter, itemName, nameY));
  painter.part('effects', () => drawEffects(painter, vitals.effects));
  painter.part('bossBars', () => drawBossBars(painter, state.bossBars ?? []));
  if (sidebar) painter.part('sidebar', () => drawSidebar(painter, sidebar));
  painter.part('actionBar', () => titles.actionBar && drawActionBar(painter, titles.actionBar));
  painter.part('title', () => drawTitle(painter, titles));
  if (tabList) painter.part('playerList', () => drawTabList(painter, tabList));
  painter.part('toasts', () => drawToasts(painter, state.toasts ?? []));
}
