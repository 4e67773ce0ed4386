import type { Id } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Row } from '../../reload/table.ts';
import { BLOCKS_ATLAS, ITEMS_ATLAS, MISSING_SPRITE } from '../atlases/atlas.ts';
import { MISSING_CUBE } from '../models/appearance.ts';
import type { DisplayTransform, Geometry } from '../models/model.ts';
import { ENTITY_MODEL, GENERATED_MODEL, type Link, traceTexture } from '../models/model-chain.ts';
import { mixedAtlases } from '../models/model-faults.ts';
import { type ModelSources, type ResolvedModel, resolveModel } from '../models/resolve-model.ts';

/** A model that an item draws. */
export interface ResolvedItemModel extends ResolvedModel {
  /** A generated model's appearance has a material for each layer, and no elements. */
  readonly shape: 'elements' | 'generated' | 'entity';
  readonly atlas: typeof BLOCKS_ATLAS | typeof ITEMS_ATLAS;
}

const LAYERS = ['layer0', 'layer1', 'layer2', 'layer3', 'layer4'];

export function resolveItemModel(row: Row<unknown, ModelSources>, rules: VersionRules): ResolvedItemModel {
  const resolved = resolveModel(row, { layersOf, hasEntityModel: !rules.itemDefinitions });
  const { chain, appearance } = resolved;
  const sprites = appearance.materials.map(({ sprite }) => sprite).filter((sprite) => sprite !== MISSING_SPRITE);
  const isItemSprite = (sprite: Id): boolean => row.from('itemSprites', sprite) !== undefined;
  const [ofItems, ofBlocks] = [sprites.find(isItemSprite), sprites.find((sprite) => !isItemSprite(sprite))];
  if (ofItems && ofBlocks) {
    const blames = [...resolved.blames, mixedAtlases(chain.links, ofItems, ofBlocks)];
    return { ...resolved, blames, appearance: MISSING_CUBE, shape: 'elements', atlas: BLOCKS_ATLAS };
  }
  const root = chain.links[chain.links.length - 1].id;
  const isGenerated = root === GENERATED_MODEL && !chain.links.some(({ model }) => model.geometry);
  const shape = root === ENTITY_MODEL && !chain.flaw ? 'entity' : isGenerated ? 'generated' : 'elements';
  const { blames, unresolved } = resolved;
  return { chain, appearance, blames, unresolved, shape, atlas: ofItems ? ITEMS_ATLAS : BLOCKS_ATLAS };
}

/** The layers up to the first that is not set. */
function layersOf(links: readonly Link[]): Geometry {
  const gap = LAYERS.findIndex((name) => 'unresolved' in traceTexture(links, name));
  return {
    slots: LAYERS.slice(0, gap < 0 ? undefined : gap).map((name) => ({ name, firstFace: [0, 'south'] })),
    packed: '[]',
  };
}

/** Each context's transform comes whole from the nearest model that sets it. */
export function displayOf(links: readonly Link[]): ReadonlyMap<string, DisplayTransform> {
  return new Map(links.toReversed().flatMap(({ model }) => [...(model.display ?? [])]));
}
