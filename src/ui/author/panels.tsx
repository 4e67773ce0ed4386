import type { JSX } from 'preact';
import { useStore, useTranslate } from '../context.ts';
import { lazy } from '../parts/lazy.tsx';
import { ProblemPanel } from '../problems/problem-panel.tsx';
import type { Bench } from './bench.ts';
import { ComparePanel } from './compare-panel.tsx';
import type { CoverageProps } from './coverage-panel.tsx';
import { ExportPanel } from './export-panel.tsx';
import { GalleriesPanel } from './galleries-panel.tsx';
import { InspectorPanel } from './inspector-panel.tsx';
import type { UpgradeProps } from './upgrade-panel.tsx';
import './bench.css';

const PANELS = {
  inspector: InspectorPanel,
  galleries: GalleriesPanel,
  compare: ComparePanel,
  coverage: lazy<CoverageProps>(async () => (await import('./coverage-panel.tsx')).CoveragePanel),
  upgrade: lazy<UpgradeProps>(async () => (await import('./upgrade-panel.tsx')).UpgradePanel),
  export: ExportPanel,
};

export type PanelName = keyof typeof PANELS | 'problems';

export function Panel({ name, bench }: { name: PanelName; bench: Bench }): JSX.Element {
  const t = useTranslate();
  const assets = useStore(bench.assets);
  if (name === 'problems') return <ProblemPanel bench={bench} />;
  const Body = PANELS[name];
  return assets ? <Body bench={bench} assets={assets} /> : <p class="empty">{t('restitch.bench.not_loaded')}</p>;
}
