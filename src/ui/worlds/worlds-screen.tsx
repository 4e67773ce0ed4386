import type { UiScreen } from '../extension.ts';
import { lazy } from '../parts/lazy.tsx';
import type { Worlds } from './worlds.ts';

export const WORLDS_SCREEN = 'worlds';

const WorldsPanel = lazy(async () => (await import('./worlds-panel.tsx')).WorldsPanel);

export function worldsScreen(worlds: Worlds): UiScreen {
  return {
    name: WORLDS_SCREEN,
    label: 'restitch.worlds',
    icon: { path: 'M8 2a6 6 0 1 0 0 12A6 6 0 1 0 8 2M2 8h12M8 2c-3 3-3 9 0 12M8 2c3 3 3 9 0 12' },
    kind: 'panel',
    inToolbar: true,
    key: 'worlds',
    Body: () => <WorldsPanel worlds={worlds} />,
  };
}
