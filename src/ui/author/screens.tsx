import type { JSX } from 'preact';
import { useStore, useTranslate } from '../context.ts';
import type { UiExtension, UiScreen } from '../extension.ts';
import { useAwaited } from '../parts/use-awaited.ts';
import { ProblemCounts } from '../problems/problem-counts.tsx';
import type { Bench, BenchStatus } from './bench.ts';
import type { PanelName } from './panels.tsx';
import { SceneBar } from './scene-bar.tsx';
import './status.css';

const LENS = { path: 'M7 2.5a4.5 4.5 0 1 0 .01 0M10.3 10.3L14 14' };
const GRID = { path: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z' };
const PIE = { path: 'M8 2a6 6 0 1 0 .01 0M8 2v6l4.2 4.2' };
const RISE = { path: 'M3.5 8L8 3.5 12.5 8M3.5 12.5L8 8l4.5 4.5' };
const HALVES = { path: 'M8 1.5v13M5.5 3.5h-3v9h3M10.5 3.5h3v9h-3' };

/** Only this much is in the first script: the panels and their bench are fetched when one is opened. */
export function authorScreens(status: BenchStatus, openBench: () => Promise<Bench>): UiExtension {
  function screen(name: PanelName, icon: UiScreen['icon'], more?: Partial<UiScreen>): UiScreen {
    function Body(): JSX.Element {
      const { value, error } = useAwaited(() => Promise.all([openBench(), import('./panels.tsx')]), []);
      if (!value) return <p class="empty">{error}</p>;
      const [bench, { Panel }] = value;
      return <Panel name={name} bench={bench} />;
    }
    return { kind: 'panel', name, label: `restitch.${name}`, icon, inToolbar: false, Body, ...more };
  }
  return {
    screens: [
      screen('problems', 'warning', { inToolbar: true, Badge: () => <ProblemCounts {...status} /> }),
      screen('inspector', LENS, { key: 'inspect' }),
      screen('galleries', GRID, { key: 'gallery', inToolbar: true }),
      screen('compare', HALVES),
      screen('coverage', PIE),
      screen('upgrade', RISE),
      screen('export', 'drop'),
    ],
    Layer: () => (
      <>
        <Status status={status} openBench={openBench} />
        <AimRing inspected={status.inspected} />
      </>
    ),
  };
}

function AimRing({ inspected }: Pick<BenchStatus, 'inspected'>): JSX.Element | null {
  const aim = useStore(inspected);
  return aim ? <div class="aim-ring" style={{ left: `${aim[0]}px`, top: `${aim[1]}px` }} /> : null;
}

/** Says so whenever the picture is not simply the user's world with the user's packs. */
function Status({ status, openBench }: { status: BenchStatus; openBench: () => Promise<Bench> }): JSX.Element {
  const t = useTranslate();
  const leftOut = useStore(status.leftOut);
  const isTinted = useStore(status.tinted);
  const version = useStore(status.askedVersion);
  async function leave(): Promise<void> {
    status.scenes.dayTime.set(undefined);
    if (status.scenes.shown.get()) status.scenes.leave();
    else (await openBench()).leaveShowroom();
    status.scenes.climate.set({});
  }
  return (
    <div class="bench-status">
      <SceneBar status={status} onLeave={leave} />
      {leftOut && <p class="card row">{t('restitch.compare.without', leftOut)}</p>}
      {isTinted && <p class="card row">{t('restitch.coverage.tinted')}</p>}
      {version && <p class="card row">{t('restitch.compare.judged_as', version.id)}</p>}
    </div>
  );
}
