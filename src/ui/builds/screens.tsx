import type { Store } from '../../core/store.ts';
import { useStore } from '../context.ts';
import type { UiExtension } from '../extension.ts';
import { lazy } from '../parts/lazy.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import type { BuildDesk, BuildScreenParts } from './desk.ts';

const BUILDS_SCREEN = 'builds';

const BuildBar = lazy(async () => (await import('./build-bar.tsx')).BuildBar);
const BuildsPanel = lazy(async () => (await import('./builds-panel.tsx')).BuildsPanel);
const HOUSE = { path: 'M2 8l6-5.5L14 8M3.5 7v6.5h9V7M6.5 13.5v-4h3v4' };

export function buildScreens<Desk extends BuildDesk>(
  parts: BuildScreenParts,
  loaded: Store<Desk | undefined>,
  load: () => Promise<Desk>,
): UiExtension {
  return {
    screens: [
      {
        kind: 'panel',
        name: BUILDS_SCREEN,
        label: 'restitch.builds',
        icon: HOUSE,
        inToolbar: true,
        Body() {
          const { value, error } = useAwaited(load, []);
          return value ? <BuildsPanel {...parts} desk={value} /> : <p class="empty">{error}</p>;
        },
      },
    ],
    Layer() {
      const desk = useStore(loaded);
      return desk ? <BuildBar shell={parts.shell} desk={desk} panel={BUILDS_SCREEN} /> : null;
    },
  };
}
