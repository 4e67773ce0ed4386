import type { Shell } from '../shell.ts';

export type Dock = Pick<Shell, 'screen' | 'panel' | 'panelNames' | 'canDock'>;

/** In CSS pixels. */
export const NARROWEST_PANEL = 420;
const NARROWEST_WORLD = 460;
const LOWEST_WINDOW = 520;
const USUAL_SHARE = 0.42;

export function hasRoomToDock(width: number, height: number): boolean {
  return width >= NARROWEST_PANEL + NARROWEST_WORLD && height >= LOWEST_WINDOW;
}

export function widestPanelIn(windowWidth: number): number {
  return windowWidth - NARROWEST_WORLD;
}

/** The user's choice, as far as this window allows. */
export function panelWidthIn(windowWidth: number, chosen = windowWidth * USUAL_SHARE): number {
  return Math.round(Math.max(NARROWEST_PANEL, Math.min(chosen, widestPanelIn(windowWidth))));
}

/** A panel opens when it is given the keys. Beside the world it stays when they go elsewhere; over the world it cannot. */
export function followPanels({ screen, panel, panelNames, canDock }: Dock): void {
  function follow(): void {
    const name = screen.get();
    if (name !== undefined && panelNames.get().has(name)) panel.set(name);
    else if (!canDock.get()) panel.set(undefined);
  }
  screen.subscribe(follow);
  canDock.subscribe(follow);
  follow();
}

export function panelHasKeys({ screen, panel }: Dock): boolean {
  return screen.get() !== undefined && screen.get() === panel.get();
}

/** A screen of the game's stays open beside it, where there is room. */
export function openPanel(dock: Dock, name: string): void {
  const isBesideScreen = dock.canDock.get() && dock.screen.get() !== undefined && !panelHasKeys(dock);
  (isBesideScreen ? dock.panel : dock.screen).set(name);
}

export function closePanel(dock: Dock): void {
  const hadKeys = panelHasKeys(dock);
  dock.panel.set(undefined);
  if (hadKeys) dock.screen.set(undefined);
}
