import type { JSX } from 'preact';
import { useStore, useTranslate } from '../context.ts';
import { ProblemPanel } from '../problems/problem-panel.tsx';
import type { Bench } from './bench.ts';
import { ComparePanel } from './compare-panel.tsx';
import { ExportPanel } from './export-panel.tsx';
import { GalleriesPanel } from './galleries-panel.tsx';
import { InspectorPanel } from './inspector-panel.tsx';
import './bench.css';

const PANELS = { inspector: InspectorPanel, galleries: GalleriesPanel, compare: ComparePanel, export: ExportPanel };

export type PanelName = keyof typeof PANELS | 'problems';

export function Panel({ name, bench }: { name: PanelName; bench: Bench }): JSX.Element {
  const t = useTranslate();
  const assets = useStore(bench.assets);
  if (name === 'problems') return <ProblemPanel bench={bench} />;
  const Body = PANELS[name];
  return assets ? <Body bench={bench} assets={assets} /> : <p class="empty">{t('restitch.bench.not_loaded')}</p>;
}
