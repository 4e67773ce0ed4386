import type { Id } from '../../core/identifier.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { METADATA_SUFFIX } from '../../resources/layer-index.ts';
import type { Snapshot } from '../../resources/snapshot.ts';
import { todaysName } from '../version-rules.ts';
import { type BlockInState, blockCatalogOf, choicesIn } from './block-catalog.ts';
import type { LoadedAssets } from './loaded-assets.ts';
import { storyOf } from './model-story.ts';

/** The files on which a pack has an effect. An image stands for its `.mcmeta`. */
export function filesChangedBy(snapshot: Snapshot, pack: string): Set<Id> {
  const counts = (id: Id): boolean =>
    id.includes(':blockstates/')
      ? snapshot.stack(id).some((copy) => copy.pack === pack)
      : snapshot.get(id)?.pack === pack;
  const withoutSuffix = (id: Id): Id => (id.endsWith(METADATA_SUFFIX) ? id.slice(0, -METADATA_SUFFIX.length) : id);
  return new Set(snapshot.idsOf(pack).filter(counts).map(withoutSuffix));
}

function modelTest(assets: LoadedAssets, files: ReadonlySet<Id>): (mention: { readonly model: Id }) => boolean {
  const answers = new Map<Id, boolean>();
  function usesFiles(model: Id): boolean {
    const { links, textures } = storyOf(assets, model);
    return [...links, ...textures].some(({ file }) => file !== undefined && files.has(file));
  }
  return ({ model }) => {
    const answer = answers.get(model) ?? usesFiles(model);
    answers.set(model, answer);
    return answer;
  };
}

/** Each block that is drawn from one of the files, in a state that shows it. */
export async function blocksUsing(assets: LoadedAssets, files: ReadonlySet<Id>): Promise<BlockInState[]> {
  const uses = modelTest(assets, files);
  const found: BlockInState[] = [];
  await forEachSliced((await blockCatalogOf(assets)).values(), (block) => {
    if (block.mentions.some(uses)) {
      const choicesOf = choicesIn(block);
      const states = [block.defaultState, ...Array(block.space.stateCount).keys()];
      const state = states.find((each) => choicesOf(each).flat().some(uses));
      found.push({ block: block.id, state: state ?? block.defaultState });
    } else if (files.has(block.files[0].id)) found.push({ block: block.id, state: block.defaultState });
  });
  return found;
}

export async function itemsUsing(assets: LoadedAssets, files: ReadonlySet<Id>): Promise<Id[]> {
  const uses = modelTest(assets, files);
  const found: Id[] = [];
  await forEachSliced(assets.items.definitions, ([id, { file, mentions }]) => {
    if (files.has(file.id) || mentions.some(uses)) found.push(todaysName(assets.resourceFormat, id) ?? id);
  });
  return found;
}
