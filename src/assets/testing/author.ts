import { filesOf, type TestFiles } from '../../packs/testing/files-of.ts';
import { listenerOf, swapping } from '../../reload/listener.ts';
import { eagerExecutor } from '../../reload/main-executor.ts';
import { type Generation, startReload } from '../../reload/reload.ts';
import { SharedState } from '../../reload/shared-state.ts';
import { runTask } from '../../reload/tasks.ts';
import { openSnapshot } from '../../resources/open-snapshot.ts';
import { inlineMatcher } from '../../resources/testing/snapshot-of.ts';
import { assetTasks } from '../listeners.ts';
import { BASE_TRUST } from '../models/put-off.ts';
import { ASSET_SETTINGS } from '../settings.ts';

const SETTINGS = { mipLevels: 0, maxPageSize: 1024, language: 'en_us', declaredLanguages: [], resourceFormat: 97 };

/**
 * Edits packs and reloads them, each reload building on the last. The value is that of the last preparer.
 * Results are cloned, as they are on leaving a worker.
 */
export function author(preparers) {
  const packs = new Map();
  let previous: Generation | undefined;

  async function reload({ cold = false, trust = undefined, ...settings } = {}) {
    let value: unknown;
    const keep = swapping((prepared) => {
      value = prepared;
    });
    const earlier = cold ? undefined : previous;
    const stack = [...packs].map(([id, files]) => ({ id, layers: [{ files }] }));
    const outcome = await startReload({
      snapshot: openSnapshot({ packs: stack, tree: 'assets', match: inlineMatcher, previous: earlier?.snapshot }),
      listeners: preparers.map((preparer) => listenerOf(preparer, keep)),
      runner: {
        run: async (name, input) => structuredClone(await runTask(assetTasks, name, input, { transfer() {} })),
      },
      executor: eagerExecutor(),
      previous: earlier,
      shared: new SharedState().set(ASSET_SETTINGS, { ...SETTINGS, ...settings }).set(BASE_TRUST, trust),
    }).outcome;
    if (!outcome.ok) throw outcome.error;
    if (!cold) previous = outcome.generation;
    return { value, problems: outcome.problems, filesRead: outcome.work.filesRead, generation: outcome.generation };
  }

  /** By pack, new ones going on top. Paths are under assets/minecraft unless they begin with 'assets/'. */
  async function save(edits: Record<string, TestFiles>, settings?) {
    for (const [id, files] of Object.entries(edits)) {
      const inPack = Object.entries(files).map(([path, content]) => [
        path.startsWith('assets/') ? path : `assets/minecraft/${path}`,
        content,
      ]);
      packs.set(id, await filesOf(Object.fromEntries(inPack), packs.get(id)));
    }
    return reload(settings);
  }

  return { save, reload };
}

/** 'error model/invalid mine models/block/a.json:3' */
export function outlineOf({ severity, code, pack, path, line }): string {
  return `${severity} ${code} ${pack} ${path.replace('assets/minecraft/', '')}${line ? `:${line}` : ''}`;
}
