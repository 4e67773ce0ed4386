import type { Id } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { BLOCKS_ATLAS, ITEMS_ATLAS, MISSING_SPRITE } from '../atlases/atlas.ts';
import { MISSING_CUBE } from '../models/appearance.ts';
import type { DisplayTransform, Geometry } from '../models/model.ts';
import { ENTITY_MODEL, GENERATED_MODEL, type Link, shaperOf, traceTexture } from '../models/model-chain.ts';
import { mixedAtlases } from '../models/model-faults.ts';
import { type ModelRow, type ResolvedModel, resolveModel } from '../models/resolve-model.ts';

/** A model that an item draws. */
export interface ResolvedItemModel extends ResolvedModel {
  /** A generated model's appearance has a material for each layer, and no elements. */
  readonly shape: 'elements' | 'generated' | 'entity';
  readonly atlas: typeof BLOCKS_ATLAS | typeof ITEMS_ATLAS;
  /** Why it fails to bake, which takes every definition that names it: a checker beside item sprites, or another fault. */
  readonly failure?: 'checker' | 'fault';
}

const LAYERS = ['layer0', 'layer1', 'layer2', 'layer3', 'layer4'];

export function resolveItemModel(row: ModelRow, rules: VersionRules): ResolvedItemModel {
  const resolved = resolveModel(row, rules, layersOf);
  const { chain, appearance, blames, unresolved } = resolved;
  const lost = { ...resolved, appearance: MISSING_CUBE, shape: 'elements', atlas: BLOCKS_ATLAS } as const;
  if (blames.some(({ spoils }) => spoils === 'bake')) return { ...lost, failure: 'fault' };

  const sprites = appearance.materials.map(({ sprite }) => sprite);
  const isItemSprite = (sprite: Id): boolean =>
    sprite !== MISSING_SPRITE && row.from('itemSprites', sprite) !== undefined;
  const ofItems = sprites.find(isItemSprite);
  const others = ofItems ? sprites.filter((sprite) => !isItemSprite(sprite)) : [];
  if (ofItems && others.length > 0) {
    const ofBlocks = others.find((sprite) => sprite !== MISSING_SPRITE);
    const isExplained = unresolved.length > 0 || blames.some(({ spoils }) => spoils === 'faces');
    if (!ofBlocks && isExplained) return { ...lost, failure: 'checker' };
    const mixed = mixedAtlases(chain.links, ofItems, ofBlocks ?? MISSING_SPRITE);
    return { ...lost, blames: [...blames, mixed], failure: 'fault' };
  }
  const shaper = chain.flaw ? undefined : shaperOf(chain.links, rules)?.id;
  const shape = shaper === ENTITY_MODEL ? 'entity' : shaper === GENERATED_MODEL ? 'generated' : 'elements';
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
