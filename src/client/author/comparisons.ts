import { Comparer, heldIn } from '../../authoring/diff/comparer.ts';
import { webWorkers } from '../../browser/spawn-worker.ts';
import type { Store } from '../../core/store.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import { WorkerPool } from '../../reload/worker-pool.ts';
import type { Comparisons } from '../../ui/author/comparisons.ts';
import type { Parts } from '../features/feature.ts';

const WORKERS = 2;

export function createComparisons(
  { library, notifier, report, launch }: Parts<'library' | 'notifier' | 'report' | 'launch'>,
  tinted: Store<boolean>,
): Comparisons {
  const spawn = webWorkers(() => new Worker(new URL('./compare-worker.ts', import.meta.url), { type: 'module' }));
  const comparer = new Comparer(new WorkerPool(spawn, { size: WORKERS }));

  async function filesOf(id: string): Promise<PackFiles> {
    const { offers } = library.stack;
    const offer = offers?.packs.get(id) ?? offers?.jars.find((jar) => jar.id === id);
    if (!offer) throw new Error(notifier.translate('restitch.compare.absent', id));
    return (await offer.source.open({})).files;
  }
  return {
    comparer,
    filesOf,
    heldAt({ pack, path }) {
      const layers = library.loaded?.stack.packs.find(({ id }) => id === pack)?.layers ?? [];
      return layers.flatMap(({ files }) => heldIn(files, path) ?? []).at(-1);
    },
    async coverage(jar, onProgress) {
      const [{ coverageOf }, since] = await Promise.all([
        import('../../authoring/coverage/coverage.ts'),
        jar === undefined ? undefined : filesOf(jar),
      ]);
      if (!library.loaded) throw new Error(notifier.translate('restitch.bench.not_loaded'));
      const { stack, generation } = library.loaded;
      const problems = report.get()?.problems ?? [];
      return coverageOf(
        { base: stack.base, packs: stack.packs, loaded: generation, problems, since },
        comparer,
        onProgress,
      );
    },
    tint(isOn) {
      tinted.set(isOn);
      library.stack.disguise = isOn
        ? async (packs, base) =>
            (await import('../../authoring/coverage/tint.ts')).withVanillaTinted(packs, base, comparer)
        : undefined;
      return launch(library.reloads.request({ reason: 'manual', overlay: 'thin' }));
    },
  };
}
