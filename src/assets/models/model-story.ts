import { fileIdOf, type Id } from '../../core/identifier.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { type AtlasId, BLOCKS_ATLAS, ITEMS_ATLAS } from '../atlases/atlas.ts';
import { spriteFiles } from '../atlases/recipe.ts';
import { type Appearance, CHECKER, MISSING_CUBE } from './appearance.ts';
import type { ModelAssets } from './model-assets.ts';
import { BUILT_IN_MODELS, chainOf, ENTITY_MODEL, type ModelChain, shaperOf, traceTexture } from './model-chain.ts';

/** Where some of a model's texture variables lead. */
export interface TextureUse {
  readonly variables: readonly string[];
  /** Unset if they have no value. */
  readonly sprite?: Id;
  /** Unset if no atlas holds the sprite. */
  readonly atlas?: AtlasId;
  /** The image, or where it would be looked for. */
  readonly file?: Id;
}

export interface ModelStory {
  /** The model, then its parents. A built-in one has no file. */
  readonly links: readonly { readonly id: Id; readonly file?: Id }[];
  readonly flaw: ModelChain['flaw'];
  readonly textures: readonly TextureUse[];
}

function chainIn({ models, resourceFormat }: ModelAssets, model: Id): ModelChain {
  return chainOf(model, (id) => models.get(id), !rulesFor(resourceFormat).itemDefinitions);
}

function atlasOf({ atlases }: ModelAssets, sprite: Id): AtlasId | undefined {
  return ([BLOCKS_ATLAS, ITEMS_ATLAS] as const).find((id) => atlases[id].sprites.has(sprite));
}

/** A sprite's image, or where it would be looked for. */
export function textureFileOf(assets: ModelAssets, sprite: Id): Id {
  const atlas = atlasOf(assets, sprite);
  return (atlas && spriteFiles(assets.atlases[atlas], [sprite])[0]) ?? fileIdOf(sprite, 'textures', '.png');
}

export function storyOf(assets: ModelAssets, model: Id): ModelStory {
  const { links, flaw } = chainIn(assets, model);
  const drawn = shaperOf(links, rulesFor(assets.resourceFormat))?.model.geometry?.slots.map(({ name }) => name);
  const declared = links.flatMap((link) => [...(link.model.textures?.keys() ?? [])]);
  const used = [
    ...(drawn ?? []),
    ...declared.filter((name) => name === 'particle' || (!drawn && /^layer\d$/.test(name))),
  ];
  const bySprite = new Map<Id | undefined, string[]>();
  for (const variable of flaw ? [] : new Set(used)) {
    const trace = traceTexture(links, variable);
    const sprite = 'sprite' in trace ? trace.sprite : undefined;
    bySprite.set(sprite, [...(bySprite.get(sprite) ?? []), variable]);
  }
  const textures = [...bySprite].map(([sprite, variables]): TextureUse => {
    if (sprite === undefined) return { variables };
    return { variables, sprite, atlas: atlasOf(assets, sprite), file: textureFileOf(assets, sprite) };
  });
  const isBuiltIn = (id: Id): boolean => BUILT_IN_MODELS.has(id) || id === ENTITY_MODEL;
  return {
    links: links.map(({ id }) => ({ id, file: isBuiltIn(id) ? undefined : fileIdOf(id, 'models', '.json') })),
    flaw,
    textures,
  };
}

/** For a model that no block of the game uses, so that no reload has looked its textures up. */
export function appearanceOf(assets: ModelAssets, model: Id): Appearance {
  const { links, flaw } = chainIn(assets, model);
  const geometry = shaperOf(links, rulesFor(assets.resourceFormat))?.model.geometry;
  if (flaw || !geometry) return MISSING_CUBE;
  const materials = geometry.slots.map(({ name }) => {
    const trace = traceTexture(links, name);
    if (!('sprite' in trace)) return CHECKER;
    const shape = assets.atlases[BLOCKS_ATLAS].sprites.get(trace.sprite)?.shape;
    return shape ? { sprite: trace.sprite, shape, translucent: trace.translucent } : CHECKER;
  });
  return { ...MISSING_CUBE, geometry, materials };
}
