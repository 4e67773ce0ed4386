import { initPngInNode } from '../../../formats/png/testing/init-png.ts';
import { listenerOf, swapping } from '../../../reload/listener.ts';
import { eagerExecutor } from '../../../reload/main-executor.ts';
import { type Generation, startReload } from '../../../reload/reload.ts';
import { SharedState } from '../../../reload/shared-state.ts';
import { inlineRunner } from '../../../reload/tasks.ts';
import { snapshotOf } from '../../../resources/testing/snapshot-of.ts';
import { ASSET_SETTINGS } from '../../settings.ts';
import { atlasTasks } from '../tasks.ts';

await initPngInNode();

/** Each call reloads one preparer, warm, on packs whose paths are under `assets/minecraft`. */
export function reloader(preparer, settings = {}, runner = inlineRunner(atlasTasks), firstId = 'pack0') {
  let previous: Generation | undefined;
  return async (...packs) => {
    const stack = packs.map((files, at) => ({
      id: at === 0 ? firstId : `pack${at}`,
      files: Object.fromEntries(Object.entries(files).map(([path, file]) => [`assets/minecraft/${path}`, file])),
    }));
    const shared = new SharedState().set(ASSET_SETTINGS, {
      mipLevels: 4,
      maxPageSize: 4096,
      resourceFormat: 97,
      ...settings,
    });
    const values = [];
    const outcome = await startReload({
      snapshot: snapshotOf(stack, previous?.snapshot),
      listeners: [listenerOf(preparer, swapping(values.push.bind(values)))],
      executor: eagerExecutor(),
      runner,
      shared,
      previous,
    }).outcome;
    if (outcome.ok) previous = outcome.generation;
    return { ...outcome, value: values[0], shared, codes: outcome.problems.map(({ code }) => code) };
  };
}
