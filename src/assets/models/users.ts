import { fileIdOf, type Id } from '../../core/identifier.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { todaysName } from '../../core/version-rules.ts';
import type { References } from '../listener.ts';
import { type BlockInState, blockCatalogOf, choicesIn } from './block-catalog.ts';
import type { ModelAssets } from './model-assets.ts';
import { storyOf, textureFileOf } from './model-story.ts';

type Mention = { readonly model: Id };

/** Tells the files that a model is drawn from: its own, its parents', and the textures that show. */
function filesOfModels(assets: ModelAssets): (mention: Mention) => Id[] {
  const known = new Map<Id, Id[]>();
  return ({ model }) => {
    if (!known.has(model)) {
      const { links, textures } = storyOf(assets, model);
      known.set(
        model,
        [...links, ...textures].flatMap(({ file }) => file ?? []),
      );
    }
    return known.get(model) as Id[];
  };
}

export function* itemFiles(assets: ModelAssets): References {
  const filesOf = filesOfModels(assets);
  for (const [id, { file, mentions }] of assets.items.definitions) {
    yield [todaysName(assets.resourceFormat, id) ?? id, [file.id, ...mentions.flatMap(filesOf)]];
  }
}

/** Each block that is drawn from one of the files, in a state that shows it. */
export async function blocksUsing(assets: ModelAssets, files: ReadonlySet<Id>): Promise<BlockInState[]> {
  const filesOf = filesOfModels(assets);
  const uses = (mention: Mention): boolean => filesOf(mention).some((file) => files.has(file));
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

export function* modelReferences(assets: ModelAssets): References {
  const fileOf = ({ model }: Mention): Id => fileIdOf(model, 'models', '.json');
  for (const { files, mentions } of assets.blockstates.values()) yield [files[0].id, mentions.map(fileOf)];
  for (const { file, mentions } of assets.items.definitions.values()) {
    // Before 1.21.4 an item's definition is its model, which follows.
    if (!file.id.includes(':models/')) yield [file.id, mentions.map(fileOf)];
  }
  for (const { file, content } of assets.models.values()) {
    if ('fault' in content || content.modded) continue;
    const { parent, overrides = [], textures = [] } = content;
    const sprites = [...textures].map(([, value]) => (typeof value === 'string' ? value : value.translucent));
    const images = sprites.filter((sprite) => !sprite.startsWith('#')).map((sprite) => textureFileOf(assets, sprite));
    yield [file.id, [...[...overrides, ...(parent ? [{ model: parent }] : [])].map(fileOf), ...images]];
  }
}
