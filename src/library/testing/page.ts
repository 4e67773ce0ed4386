import { storedSource } from '../../browser/stored-source.ts';
import { ContentError } from '../../core/problem.ts';
import { archiveSource } from '../../packs/pack-source.ts';
import { zipOf } from '../../packs/testing/zip-of.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { listenerOf, swapping } from '../../reload/listener.ts';
import { eagerExecutor } from '../../reload/main-executor.ts';
import { startReload } from '../../reload/reload.ts';
import { inlineRunner } from '../../reload/tasks.ts';
import { idMatcherOf } from '../../resources/id-matcher.ts';
import { openSnapshot } from '../../resources/open-snapshot.ts';
import { resourceTasks } from '../../resources/tasks.ts';
import { blobSource } from '../../zpak/range-source.ts';
import { newIdentity, parseCatalog } from '../catalog.ts';
import { Library } from '../library.ts';
import { memoryCatalogStore } from '../saved-catalog.ts';

const MARK = 'assets/minecraft/mark.txt';
const MCMETA = JSON.stringify({ pack: { description: '', min_format: 97, max_format: 97 } });

/** A pack that holds one line of text. A mark that starts with "bad" fails the reload. */
export const packZip = (mark) => zipOf({ 'pack.mcmeta': MCMETA, [MARK]: mark });

export function pack(name, mark) {
  return { entry: { name, identity: newIdentity(), kind: 'archive' }, content: new Blob([packZip(mark)]) };
}

export function jar(name, mark, id = '26.3') {
  const formats = { resource_major: 97, resource_minor: 0, data_major: 107, data_minor: 0 };
  const content = new Blob([zipOf({ 'version.json': JSON.stringify({ id, pack_version: formats }), [MARK]: mark })]);
  return { entry: { name, identity: newIdentity(), kind: 'archive', gameVersion: id }, content };
}

/** An offer whose mark can be edited, as a folder's files can. */
export function editable(id, mark, more = {}) {
  const locate = async () => ({ bytes: blobSource(new Blob([packZip(offer.mark)])), identity: offer.mark });
  const offer = { id, name: id, kind: 'bundled', mark, source: archiveSource({ name: id, locate }), ...more };
  return offer;
}

/** Outlasts a page. It hands back what storage would: a parsed copy. */
export function browserStore() {
  const store = memoryCatalogStore();
  return {
    ...store,
    isFull: false,
    async changeCatalog(change, added) {
      if (this.isFull) throw new Error('Full.');
      return store.changeCatalog((catalog) => parseCatalog(structuredClone(change(catalog))), added);
    },
  };
}

/** A library with one real listener, which shows the marks of the stack, bottom first. */
export async function openPage(store, { builtIn = [], bridged } = {}) {
  const page = { shown: [], notices: [], verdicts: [], onLoad: () => {} };
  const runner = inlineRunner(resourceTasks);
  const marks = listenerOf(
    {
      name: 'marks',
      prepare: (context) =>
        context.memo('marks', [], async (reader) => {
          const files = reader.stack('minecraft:mark.txt');
          const read = (await context.read(files)).map((raw) => new TextDecoder().decode(unpackFile(raw)));
          const bad = read.findIndex((mark) => mark.startsWith('bad'));
          if (bad >= 0) throw new ContentError(files[bad], { code: 'test/bad', message: read[bad] });
          return read;
        }),
    },
    swapping((read) => {
      // The first is that of the permanent layer.
      page.shown = read.slice(1);
    }),
  );
  page.library = new Library({
    store,
    catalog: await store.catalog(),
    origins: {
      builtIn: [editable('restitch', ''), editable('vanilla', 'art'), ...builtIn],
      listBridge: bridged && (async () => ({ named: [], found: [], built_in: [], base: [], ...bridged })),
      storedSource,
      fillsIn: () => false,
    },
    overlay: { shown: false, onRemoved() {}, show: async () => {} },
    overlayStyle() {},
    launch() {},
    load(opening, _request, previous) {
      const snapshot = opening.then(async ({ packs }) => {
        await page.onLoad();
        return openSnapshot({ packs, tree: 'assets', match: idMatcherOf(runner), previous: previous?.snapshot });
      });
      return startReload({ snapshot, listeners: [marks], runner, executor: eagerExecutor(), previous });
    },
    events: {
      listChanged() {},
      reported() {},
      ended: ({ kind }) => page.verdicts.push(kind),
      notice: (notice) => notice.kind === 'installed' || page.notices.push(notice),
    },
  });
  page.drop = (...packs) => page.library.install(Promise.resolve(packs));
  /** The page is closed as the nth reload from now opens its packs. */
  page.dieAtLoad = (nth = 1) =>
    new Promise((died) => {
      page.onLoad = () => (--nth > 0 ? undefined : new Promise(died));
    });
  await page.library.reloads.request({ reason: 'initial' });
  return page;
}
