import type { UiScreen } from './extension.ts';
import { lazy } from './parts/lazy.tsx';

const PackPanel = lazy(async () => (await import('./packs/pack-panel.tsx')).PackPanel);
const OptionsPanel = lazy(async () => (await import('./settings/options-panel.tsx')).OptionsPanel);

const PANEL = { kind: 'panel', inToolbar: true } as const;

export const CORE_SCREENS: readonly UiScreen[] = [
  { ...PANEL, name: 'packs', label: 'restitch.packs', icon: 'layers', key: 'packs', Body: PackPanel },
  { ...PANEL, name: 'options', label: 'restitch.options', icon: 'sliders', key: 'options', Body: OptionsPanel },
];
