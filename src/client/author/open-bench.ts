import { modelsListener } from '../../assets/models/listener.ts';
import { type ModelAssets, modelAssetsOf } from '../../assets/models/model-assets.ts';
import { isCompared } from '../../authoring/inspection/compare.ts';
import { Showroom } from '../../authoring/scenes/showroom.ts';
import type { SoundPlayer } from '../../browser/audio/sound-player.ts';
import { openStackStore } from '../../browser/stack-store.ts';
import { createStore } from '../../core/store.ts';
import type { Bench, BenchStatus } from '../../ui/author/bench.ts';
import { createComparisons } from './comparisons.ts';
import type { ExportParts } from './export-packs.ts';
import { createInspector, type InspectorParts } from './inspector.ts';
import { readText } from './pack-files.ts';

export interface BenchParts extends ExportParts, InspectorParts, Pick<Bench, 'select'> {
  readonly sounds: SoundPlayer;
}

export interface OpenBench extends Bench {
  readonly showroom: Showroom;
}

export function openBench(parts: BenchParts, status: BenchStatus): OpenBench {
  const { view, library, launch, sounds, hotbar, packs, select, stale } = parts;
  const showroom = new Showroom(status.showroomCaption.set, () => [
    status.scenes.climate.get(),
    status.scenes.environment.get(),
  ]);
  const { items, spriteFrame } = view.stage;
  const itemModels = createStore(items.models());
  const assets = createStore<ModelAssets>();

  function followReload(): void {
    if (!library.loaded || library.loaded.generation.snapshot === assets.get()?.snapshot) return;
    const { generation } = library.loaded;
    const loaded = modelAssetsOf(generation.valueOf(modelsListener), generation);
    itemModels.set(items.models());
    assets.set(loaded);
    if (showroom.visitor) launch(showroom.refresh(loaded, isCompared(packs.get().selection, loaded)));
  }
  followReload();
  status.scenes.shown.subscribe((shown) => shown && showroom.leave());
  status.report.subscribe(followReload);
  status.scenes.climate.subscribe(() => {
    const loaded = assets.get();
    if (loaded) launch(showroom.refresh(loaded, false));
  });

  const comparisons = createComparisons(parts, status.tinted);
  const stopSounds = (): void => sounds.stop({ source: 'ui' });
  return {
    ...status,
    screen: parts.shell.screen,
    hotbar,
    packs,
    select,
    stale,
    showroom,
    assets,
    itemModels,
    comparisons,
    stacks: openStackStore(),
    spriteFrame,
    stopSounds,
    readText: (location) => readText(library, location),
    leaveShowroom: () => showroom.leave(),
    async enterShowroom(show) {
      const loaded = assets.get();
      const hasEntered = loaded !== undefined && (await showroom.enter(show, loaded));
      if (hasEntered) status.scenes.leave();
      return hasEntered;
    },
    inspector: createInspector(parts, status.inspected),
    playSound(sound) {
      stopSounds();
      return sounds.play({ sound, source: 'ui' });
    },
    askVersion(version) {
      library.stack.askedVersion = version;
      status.askedVersion.set(version);
      launch(library.reloads.request({ reason: 'manual', overlay: 'thin' }));
    },
    upgradePack: async (wish) => (await import('./upgrade-pack.ts')).upgradePack(parts, wish),
    async exportPacks(request) {
      // A stack is flattened from what is loaded.
      if (status.tinted.get() || library.loaded?.stack.disguised) await comparisons.tint(false);
      return (await import('./export-packs.ts')).exportPacks(parts, request);
    },
  };
}
