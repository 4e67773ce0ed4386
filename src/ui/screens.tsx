import type { UiScreen } from './extension.ts';
import type { ScreenWindowProps } from './game-screens/screen-window.tsx';
import { CRAFTING_SCREEN, GAME_SCREEN } from './game-screens/state.ts';
import type { PackPanelProps } from './packs/pack-panel.tsx';
import { lazy } from './parts/lazy.tsx';
import type { OptionsPanelProps } from './settings/options-panel.tsx';
import type { Worlds } from './worlds/worlds.ts';

export const WORLDS_SCREEN = 'worlds';

const PackPanel = lazy(async () => (await import('./packs/pack-panel.tsx')).PackPanel);
const OptionsPanel = lazy(async () => (await import('./settings/options-panel.tsx')).OptionsPanel);
const WorldsPanel = lazy(async () => (await import('./worlds/worlds-panel.tsx')).WorldsPanel);
const ScreenWindow = lazy(async () => (await import('./game-screens/screen-window.tsx')).ScreenWindow);

const PANEL = { kind: 'panel', inToolbar: true } as const;
const WINDOW = { kind: 'window', inToolbar: false } as const;
const GLOBE = { path: 'M8 2a6 6 0 1 0 0 12A6 6 0 1 0 8 2M2 8h12M8 2c-3 3-3 9 0 12M8 2c3 3 3 9 0 12' };
const GRID = { path: 'M2 2h12v12H2zM2 6h12M2 10h12M6 2v12M10 2v12' };

export function packsScreen(props: PackPanelProps): UiScreen {
  const Body: UiScreen['Body'] = () => <PackPanel {...props} />;
  return { ...PANEL, name: 'packs', label: 'restitch.packs', icon: 'layers', key: 'packs', Body };
}

export function optionsScreen(props: OptionsPanelProps): UiScreen {
  const Body: UiScreen['Body'] = () => <OptionsPanel {...props} />;
  return { ...PANEL, name: 'options', label: 'restitch.options', icon: 'sliders', key: 'options', Body };
}

export function worldsScreen(worlds: Worlds): UiScreen {
  const Body: UiScreen['Body'] = ({ close }) => <WorldsPanel worlds={worlds} close={close} />;
  return { ...PANEL, name: WORLDS_SCREEN, label: 'restitch.worlds', icon: GLOBE, key: 'worlds', Body };
}

/** One key opens the inventory and closes any of the game's screens. Another opens a crafting table. */
export function gameScreens(props: ScreenWindowProps): UiScreen[] {
  const Body: UiScreen['Body'] = ({ close }) => <ScreenWindow {...props} close={close} />;
  return [
    { ...WINDOW, name: GAME_SCREEN, label: 'restitch.items', icon: 'cube', key: 'blocks', Body },
    { ...WINDOW, name: CRAFTING_SCREEN, label: 'restitch.crafting', icon: GRID, key: 'craft', Body },
  ];
}
