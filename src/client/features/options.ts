import { warnlistListener } from '../../assets/warnlist/listener.ts';
import type { GpuMatch } from '../../assets/warnlist/tasks.ts';
import { createStore } from '../../core/store.ts';
import { optionsScreen } from '../../ui/screens.tsx';
import type { Feature, Parts } from './feature.ts';
/** The options panel. */
export function startOptions(parts: Parts<'options' | 'languages' | 'shell' | 'assets' | 'view'>): Feature {
  const { options, languages, shell, assets } = parts;
  const { defaultViewDistance } = parts.view;
  const gpuMatches = createStore<readonly GpuMatch[]>([]);
  assets.onCommit(warnlistListener, gpuMatches.set);
  function goToTitle(): void {
    shell.atTitle.set(true);
    shell.screen.set(undefined);
  }
  return { ui: { screens: [optionsScreen({ options, languages, gpuMatches, defaultViewDistance, goToTitle })] } };
}
