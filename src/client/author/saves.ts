import { languagesListener } from '../../assets/languages/listener.ts';
import { soundsListener } from '../../assets/sounds/listener.ts';
import type { SceneSources } from '../../authoring/scenes/find/sources.ts';
import type { Id } from '../../core/identifier.ts';
import { sameItems } from '../../reload/recorder.ts';
import { METADATA_SUFFIX } from '../../resources/layer-index.ts';
import type { Snapshot } from '../../resources/snapshot.ts';
import type { Parts } from '../features/feature.ts';

export interface Save extends Pick<SceneSources, 'earlier'> {
  /** An image stands for its `.mcmeta`. */
  readonly files: ReadonlySet<Id>;
}

export function withoutMetadataSuffix(file: Id): Id {
  return file.endsWith(METADATA_SUFFIX) ? file.slice(0, -METADATA_SUFFIX.length) : file;
}

/**
 * Gives the last save, of which one that changed no resource is none. `onCommit` is called after each reload that gave
 * other packs, and told whether a save caused it.
 */
export function followSaves(
  { report, library, launch }: Parts<'report' | 'library' | 'launch'>,
  onCommit: (isSave: boolean) => unknown,
): () => Promise<Save> {
  let shown: (Pick<Save, 'earlier'> & { readonly snapshot: Snapshot }) | undefined;
  let saved = Promise.resolve<Save>({ files: new Set() });
  report.subscribe((ended) => {
    const [before, last] = [shown, saved];
    const generation = library.loaded?.generation;
    if (!generation || generation.snapshot === before?.snapshot) return;
    const { snapshot } = generation;
    const language = generation.has(languagesListener) ? generation.valueOf(languagesListener) : undefined;
    const sounds = generation.has(soundsListener) ? generation.valueOf(soundsListener) : undefined;
    shown = { snapshot, earlier: { language, sounds } };
    if (ended?.reason === 'watch' && before && sameItems(before.snapshot.packIds, snapshot.packIds)) {
      saved = snapshot.changedSince(before.snapshot).then(({ stacks }) => {
        return stacks.size > 0
          ? { files: new Set([...stacks].map(withoutMetadataSuffix)), earlier: before.earlier }
          : last;
      });
    }
    launch(Promise.all([last, saved]).then(([a, b]) => onCommit(a !== b)));
  });
  return () => saved;
}
