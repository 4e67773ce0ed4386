import type { UiScreen } from './extension.ts';
import { PackPanel } from './packs/pack-panel.tsx';
import { OptionsPanel } from './settings/options-panel.tsx';

const PANEL = { kind: 'panel', inToolbar: true } as const;

export const CORE_SCREENS: readonly UiScreen[] = [
  { ...PANEL, name: 'packs', label: 'restitch.packs', icon: 'layers', key: 'packs', Body: PackPanel },
  { ...PANEL, name: 'options', label: 'restitch.options', icon: 'sliders', key: 'options', Body: OptionsPanel },
];
