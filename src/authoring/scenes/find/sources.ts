import type { EntityAssets } from '../../../assets/entities/entities.ts';
import type { Surface } from '../../../assets/gui/painter.ts';
import type { ScreenAssets } from '../../../assets/gui/screens/screen.ts';
import type { Language } from '../../../assets/languages/listener.ts';
import type { ModelAssets } from '../../../assets/models/model-assets.ts';
import type { SoundEvents } from '../../../assets/sounds/events.ts';
import type { Id } from '../../../core/identifier.ts';
import type { FileLocation } from '../../../core/problem.ts';

/** One reload's result, as scenes are found in it. */
export interface SceneSources {
  readonly assets: ModelAssets;
  readonly entities: EntityAssets;
  readonly surface: Surface;
  readonly screenAssets: ScreenAssets;
  /** As they were before the last save, to tell which of a file's many entries it changed. */
  readonly earlier?: { readonly language?: Language; readonly sounds?: SoundEvents };
  readText(file: FileLocation): Promise<string | undefined>;
}

/** Makes `derive` run once for each `sources`. */
export function once<Value>(derive: (sources: SceneSources) => Value): (sources: SceneSources) => Value {
  const known = new WeakMap<SceneSources, Value>();
  return (sources) => {
    if (!known.has(sources)) known.set(sources, derive(sources));
    return known.get(sources) as Value;
  };
}

/** 'stone', of 'minecraft:textures/block/stone.png'. */
export function stemOf(file: Id): string {
  return file.replace(/^.*[:/]|\..*$/g, '');
}

/** The one whose name is most like the file's: stone for `stone.png`, the furnace for `furnace_top.png`. */
export function namesakeOf<Entry>(file: Id, entries: readonly Entry[], idOf: (entry: Entry) => Id): Entry | undefined {
  const stem = stemOf(file);
  const likeness = (entry: Entry): number => (stem.startsWith(stemOf(idOf(entry))) ? stemOf(idOf(entry)).length : 0);
  return entries.toSorted((a, b) => likeness(b) - likeness(a))[0];
}
