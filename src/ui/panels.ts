import type { ComponentType } from 'preact';
import type { Screen } from './model.ts';
import { PackPanel } from './packs/pack-panel.tsx';
import type { IconName } from './parts/icon.tsx';
import { ProblemCounts } from './problems/problem-counts.tsx';
import { ProblemPanel } from './problems/problem-panel.tsx';
import { OptionsPanel } from './settings/options-panel.tsx';

export const PANEL_NAMES = ['packs', 'options', 'problems'] as const satisfies readonly Screen[];
export type PanelName = (typeof PANEL_NAMES)[number];

interface Panel {
  readonly icon: IconName;
  readonly Body: ComponentType;
  readonly Badge?: ComponentType;
}

/** Each gets a tab in the workbench and a button in the toolbar, titled by the string `restitch.<name>`. */
export const PANELS: Readonly<Record<PanelName, Panel>> = {
  packs: { icon: 'layers', Body: PackPanel },
  options: { icon: 'sliders', Body: OptionsPanel },
  problems: { icon: 'warning', Body: ProblemPanel, Badge: ProblemCounts },
};

export function isPanel(screen: Screen | undefined): screen is PanelName {
  return PANEL_NAMES.some((name) => name === screen);
}
