import type { UiScreen } from './extension.ts';
import { PackPanel } from './packs/pack-panel.tsx';
import { ProblemCounts } from './problems/problem-counts.tsx';
import { ProblemPanel } from './problems/problem-panel.tsx';
import { OptionsPanel } from './settings/options-panel.tsx';

const PANEL = { kind: 'panel', inToolbar: true } as const;

export const CORE_SCREENS: readonly UiScreen[] = [
  { ...PANEL, name: 'packs', label: 'restitch.packs', icon: 'layers', key: 'packs', Body: PackPanel },
  { ...PANEL, name: 'options', label: 'restitch.options', icon: 'sliders', key: 'options', Body: OptionsPanel },
  { ...PANEL, name: 'problems', label: 'restitch.problems', icon: 'warning', Body: ProblemPanel, Badge: ProblemCounts },
];
