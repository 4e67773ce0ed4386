import { fileIdOf, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { Row } from '../../reload/table.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { BLOCKS_ATLAS, ITEMS_ATLAS, MISSING_SPRITE } from '../atlases/atlas.ts';
import type { PlacedSource } from '../atlases/recipe.ts';
import type { SpriteShape } from '../atlases/sprite-shape.ts';
import { type Appearance, CHECKER, type Material, MISSING_CUBE } from './appearance.ts';
import type { Blame } from './findings.ts';
import type { Geometry, ModelFile, SlotUse } from './model.ts';
import { chainOf, GENERATED_MODEL, type Link, type ModelChain, traceTexture } from './model-chain.ts';
import * as blame from './model-faults.ts';

export type ModelSources = {
  readonly models: LayeredMap<ModelFile>;
  readonly blockSprites: LayeredMap<SpriteShape>;
  readonly itemSprites: LayeredMap<SpriteShape>;
  readonly atlasSources: LayeredMap<readonly PlacedSource[]>;
};

/** How a model is read for an item, which may use either atlas and needs no particle. */
export interface ItemUse {
  /** The texture variables that a generated model extrudes. */
  layersOf(links: readonly Link[]): Geometry;
  readonly hasEntityModel: boolean;
}

export interface ResolvedModel {
  readonly chain: ModelChain;
  readonly appearance: Appearance;
  readonly blames: readonly Blame[];
  /** Who is to blame for these shows only beside the other models that share their parent. */
  readonly unresolved: readonly blame.UnresolvedVariable[];
}

interface Resolution {
  readonly item: ItemUse | undefined;
  readonly row: Row<unknown, ModelSources>;
  readonly chain: ModelChain;
  readonly blames: Blame[];
  readonly unresolved: blame.UnresolvedVariable[];
}

const NO_GEOMETRY: Geometry = { slots: [], packed: '[]' };

/** Follows a model's parents and textures, and finds every fault that baking it would meet. */
export function resolveModel(row: Row<unknown, ModelSources>, item?: ItemUse): ResolvedModel {
  const chain = chainOf(row.key, (id) => row.from('models', id), item?.hasEntityModel);
  const resolution: Resolution = { item, row, chain, blames: [], unresolved: [] };
  return { chain, appearance: appearanceOf(resolution), blames: resolution.blames, unresolved: resolution.unresolved };
}

function appearanceOf(resolution: Resolution): Appearance {
  const { item, chain, blames } = resolution;
  const { links, flaw } = chain;
  if (flaw === 'cycle') {
    blames.push(blame.parentCycle(links));
    return MISSING_CUBE;
  }
  const shaper = links.find(({ id, model }) => model.geometry || id === GENERATED_MODEL);
  if (flaw === 'absent' && links.length > 1) blames.push(blame.absentParent(links));
  const isGenerated = shaper?.id === GENERATED_MODEL;
  if (isGenerated && !item && links.length > 1) blames.push(blame.generatedBlock(links));

  const geometry = (isGenerated ? item?.layersOf(links) : shaper?.model.geometry) ?? NO_GEOMETRY;
  const file = shaper?.file;
  if (file && geometry.findings) blames.push(...blame.ignoredFields(file, geometry.findings));
  const materials = geometry.slots.map((slot) => materialOf(resolution, shaper as Link, slot));
  const particle = item ? MISSING_SPRITE : particleOf(resolution, geometry);
  if (!materials.every((material) => material !== undefined)) return MISSING_CUBE;
  const ambientOcclusion = links.find(({ model }) => model.ambientOcclusion !== undefined)?.model.ambientOcclusion;
  return { geometry, materials, particle, ambientOcclusion: ambientOcclusion ?? true };
}

/** Undefined when the game would give up on the whole model. */
function materialOf(resolution: Resolution, shaper: Link, slot: SlotUse): Material | undefined {
  const { row, chain, blames } = resolution;
  const trace = traceTexture(chain.links, slot.name);
  if ('unresolved' in trace) {
    // The lost parent may well have set it, and has been reported.
    if (!chain.flaw) resolution.unresolved.push(blame.unresolvedVariable(chain.links, trace, shaper, slot));
    return CHECKER;
  }
  const { sprite, translucent } = trace;
  if (sprite === MISSING_SPRITE) return { ...CHECKER, translucent };
  const itemShape = row.from('itemSprites', sprite);
  if (itemShape && !resolution.item) {
    blames.push(blame.itemSprite(trace, imageOf(row, sprite)));
    return undefined;
  }
  const shape = itemShape ?? row.from('blockSprites', sprite);
  if (!shape) {
    blames.push(lostPermutation(row, sprite) ?? blame.missingSprite(trace, imageOf(row, sprite), 'error'));
    return { ...CHECKER, translucent };
  }
  if (slot.overshoot && shape.alpha !== 0 && !translucent) {
    blames.push(blame.overshoot(shaper, slot.overshoot, trace, imageOf(row, sprite)));
    return undefined;
  }
  return { sprite, shape, translucent };
}

function particleOf(resolution: Resolution, geometry: Geometry): Id {
  const { row, chain, blames } = resolution;
  const trace = traceTexture(chain.links, 'particle');
  if ('unresolved' in trace) {
    const explained = chain.flaw || resolution.unresolved.some(({ name }) => name === trace.unresolved);
    if (!explained && geometry.slots.length > 0) blames.push(...blame.noParticle(chain.links));
    return MISSING_SPRITE;
  }
  const { sprite } = trace;
  if (sprite === MISSING_SPRITE || row.from('blockSprites', sprite) || row.from('itemSprites', sprite)) return sprite;
  const isOnFace = geometry.slots.some(({ name }) => {
    const other = traceTexture(chain.links, name);
    return 'sprite' in other && other.sprite === sprite;
  });
  if (!isOnFace) blames.push(blame.missingSprite(trace, imageOf(row, sprite), 'warning'));
  return MISSING_SPRITE;
}

/** One absent palette can cost thousands of models a sprite. The atlas has the error, so they share one note. */
function lostPermutation(row: Row<unknown, ModelSources>, sprite: Id): Blame | undefined {
  const sources = [ITEMS_ATLAS, BLOCKS_ATLAS].flatMap((atlas) => row.from('atlasSources', atlas) ?? []);
  const source = sources.find(
    (each) =>
      each.type === 'paletted_permutations' &&
      each.textures.some(
        (texture) =>
          sprite.startsWith(texture) &&
          sprite.startsWith(each.separator, texture.length) &&
          Object.hasOwn(each.permutations, sprite.slice(texture.length + each.separator.length)),
      ),
  );
  if (!source) return undefined;
  const { pack, path } = source.origin;
  const file = row
    .stack(`minecraft:${path.slice(path.lastIndexOf('atlases/'))}`)
    .find((copy) => copy.pack === pack && copy.path === path);
  return file && blame.lostSprites(file, source.line);
}

function imageOf(row: Row<unknown, ModelSources>, sprite: Id): ResourceFile | undefined {
  return row.get(fileIdOf(sprite, 'textures', '.png'));
}
