import { atlasesListener } from '../../../assets/atlases/listener.ts';
import type { AssetListener } from '../../../assets/listener.ts';
import { LISTENERS } from '../../../assets/listeners.ts';
import type { SceneSearch, Subject } from '../../../assets/scene.ts';
import { texturesListener } from '../../../assets/textures/listener.ts';
import { type Id, pathOf } from '../../../core/identifier.ts';
import { forEachSliced } from '../../../core/time-slice.ts';
import { listenersOf } from '../../advice/claims.ts';
import { blockUsing } from './blocks.ts';
import { builtInSubject } from './built-in.ts';
import { itemUsing } from './items.ts';
import { lookDrawing } from './looks.ts';
import { screenPainting } from './screens.ts';
import { once, type SceneSources } from './sources.ts';
import { glyphsSubject, soundSubject, textsSubject } from './words.ts';
import { wornSubject } from './worn.ts';

/** Of the files that one refers to, so many are tried. */
const MOST_REFERENCES = 8;

function searchOf(sources: SceneSources): SceneSearch {
  const { assets } = sources;
  const search: SceneSearch = {
    ...assets,
    async model(file) {
      const isOfItem = /^(items|(models|textures)\/item)\//.test(pathOf(file));
      const [first, second] = isOfItem ? [itemUsing, blockUsing] : [blockUsing, itemUsing];
      return (await first(assets, file)) ?? second(assets, file);
    },
    look: (file) => lookDrawing(sources, file),
    worn: (file) => wornSubject(sources, file),
    screen: (file) => screenPainting(sources, file),
    glyphs: (file) => glyphsSubject(sources, file),
    texts: (file) => textsSubject(sources, file),
    sound: (file) => soundSubject(sources, file),
    builtIn: builtInSubject,
    async sprite(file) {
      const { model, look, screen } = search;
      const folder = pathOf(file).split('/')[1];
      // The likeliest first, since each is slow the first time.
      const finders = /^(gui|mob_effect|map|misc)$/.test(folder)
        ? [screen, model]
        : folder === 'painting'
          ? [look, model]
          : [model, look, screen];
      for (const find of file.endsWith('.png') ? [builtInSubject, ...finders] : []) {
        const subject = await find(file);
        if (subject) return subject;
      }
      return undefined;
    },
  };
  return search;
}

const referencesOf = once(async ({ assets }) => {
  const all: { listener: AssetListener; from: Id; to: readonly Id[] }[] = [];
  for (const listener of LISTENERS.filter(assets.has)) {
    const references = (await listener.references?.(assets.valueOf(listener), assets)) ?? [];
    await forEachSliced(references, ([from, to]) => all.push({ listener, from, to }));
  }
  return all;
});

/** Those that claim it are asked first, then those that refer to it. Any image may be a sprite. */
async function named(sources: SceneSources, file: Id): Promise<Subject | undefined> {
  const { assets } = sources;
  const search = searchOf(sources);
  async function firstOf(listeners: Iterable<AssetListener>): Promise<Subject | undefined> {
    for (const listener of [...new Set(listeners)].filter(assets.has)) {
      const subject = await listener.scene?.(file, assets.valueOf(listener), search);
      if (subject) return subject;
    }
    return undefined;
  }
  const claiming = listenersOf(file);
  const referring = async (): Promise<AssetListener[]> =>
    (await referencesOf(sources)).filter(({ to }) => to.includes(file)).map(({ listener }) => listener);
  return (
    (await firstOf(claiming)) ??
    firstOf([...(await referring()), atlasesListener].filter((each) => !claiming.includes(each)))
  );
}

/** What shows a file that some pack has. An image that nothing draws is shown flat. */
export async function findSubject(sources: SceneSources, file: Id): Promise<Subject> {
  const subject = await named(sources, file);
  if (subject) return subject;
  const { assets } = sources;
  if (file.endsWith('.png')) {
    const [{ image }] = await assets.valueOf(texturesListener).load([file]);
    return { kind: 'flat', name: file, file, width: image.width, height: image.height };
  }
  // An unused model is not shown by its parent's blocks.
  const references = pathOf(file).startsWith('models/')
    ? []
    : (await referencesOf(sources)).filter(({ from }) => from === file);
  for (const other of references.flatMap(({ to }) => to).slice(0, MOST_REFERENCES)) {
    const found = assets.snapshot.get(other) && (await named(sources, other));
    if (found) return found;
  }
  return { kind: 'none', name: file };
}
