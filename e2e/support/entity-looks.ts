import { listFixtureLooks } from '../../src/assets/block-entities/list-looks.ts';
import { entityRenderersListener } from '../../src/assets/entities/entity-listener.ts';
import { listLooks } from '../../src/assets/entities/mobs/looks.ts';
import { equipmentListener } from '../../src/assets/equipment/listener.ts';
import { assetTasks } from '../../src/assets/listeners.ts';
import { palettesListener } from '../../src/assets/palettes/listener.ts';
import { ASSET_SETTINGS } from '../../src/assets/settings.ts';
import { texturesListener } from '../../src/assets/textures/listener.ts';
import { initPngInNode } from '../../src/node/init-png.ts';
import { openJar } from '../../src/node/open-jar.ts';
import { listenerOf, swapping } from '../../src/reload/listener.ts';
import { eagerExecutor } from '../../src/reload/main-executor.ts';
import { startReload } from '../../src/reload/reload.ts';
import { SharedState } from '../../src/reload/shared-state.ts';
import { inlineRunner } from '../../src/reload/tasks.ts';
import { idMatcherOf } from '../../src/resources/id-matcher.ts';
import { openSnapshot } from '../../src/resources/open-snapshot.ts';
import { initHash } from '../../src/zpak/hash.ts';
import { whyNoLookDraws } from './undrawn.ts';

/** A jar's looks, and its entity textures that none of them draws, by the reason. */
export async function looksOfJar(path) {
  await Promise.all([initHash(), initPngInNode()]);
  const { files, version } = await openJar(path);
  const runner = inlineRunner(assetTasks);
  const preparers = [texturesListener, entityRenderersListener, equipmentListener, palettesListener];
  const settings = { mipLevels: 0, maxPageSize: 4096, language: 'en_us', declaredLanguages: [] };
  const packs = [{ id: 'vanilla', layers: [{ files }] }];
  const outcome = await startReload({
    snapshot: openSnapshot({ packs, tree: 'assets', match: idMatcherOf(runner) }),
    listeners: preparers.map((preparer) =>
      listenerOf<unknown, never>(
        preparer,
        swapping(() => {}),
      ),
    ),
    runner,
    executor: eagerExecutor(),
    shared: new SharedState().set(ASSET_SETTINGS, { ...settings, resourceFormat: version.formats.assets[0] }),
  }).outcome;
  if ('error' in outcome) throw outcome.error;
  const { snapshot, valueOf: value } = outcome.generation;
  const has = (file) => snapshot.get(file) !== undefined;
  const renderers = value(entityRenderersListener);
  const looks = [
    ...listLooks({ renderers, equipment: value(equipmentListener), palettes: value(palettesListener), has }),
    ...listFixtureLooks({ ...renderers, has, list: (folder) => snapshot.list(folder, '.png') }),
  ];
  const drawn = new Set(looks.flatMap((look) => look.files));
  const all = snapshot.list('textures/entity', '.png');
  const undrawn = new Map();
  for (const file of all.filter((each) => !drawn.has(each))) {
    undrawn.set(whyNoLookDraws(file), [...(undrawn.get(whyNoLookDraws(file)) ?? []), file]);
  }
  return { looks, count: all.length, undrawn };
}
