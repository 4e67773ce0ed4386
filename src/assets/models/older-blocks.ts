import {
  BLOCKS,
  type Block,
  blockByName,
  blockOf,
  getValue,
  type StateId,
  withValue,
} from '../../core/blocks/registry.ts';
import { collisionOf, outlineOf } from '../../core/blocks/traits.ts';
import { DIRECTIONS } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import { bakeModel } from './bake-model.ts';
import type { BakedModel, BakedPart } from './baked.ts';
import type { Element } from './model.ts';
import { defaultUv } from './parse-elements.ts';

const lastWord = ({ path }: Block): string => path.slice(path.lastIndexOf('_') + 1);
const propertyNames = ({ properties }: Block): string => properties.map(({ name }) => name).join();

/**
 * What is drawn for a block that the world holds and the base's version lacks: a block of the same kind, such as other
 * stairs, or else stone or grass.
 */
export function lookAlike(state: StateId, isDrawn: (block: Id) => boolean): StateId {
  const block = blockOf(state);
  const isSimilar = (other: Block): boolean =>
    lastWord(other) === lastWord(block) && propertyNames(other) === propertyNames(block) && isDrawn(other.name);
  const similar = block.path.includes('_') ? BLOCKS.find(isSimilar) : undefined;
  if (!similar) return (blockByName(collisionOf(state).length > 0 ? 'stone' : 'short_grass') as Block).defaultState;
  return block.properties.reduce(
    (at, { name }) => withValue(at, name, getValue(state, name) as string),
    similar.defaultState,
  );
}

/** By the highest index, which is 0 or 1. */
const capped = [new WeakMap<BakedModel, BakedModel>(), new WeakMap<BakedModel, BakedModel>()];

/** For a version that tinted a block at any `tintindex` but -1, and petals at any but -1 and 0. The same object for the same input. */
export function withTintsUpTo(model: BakedModel, highest: number): BakedModel {
  const result = capped[highest].get(model) ?? {
    ...model,
    quads: model.quads.map((quad) => ({
      ...quad,
      tintIndex: quad.tintIndex < -1 ? highest : Math.min(quad.tintIndex, highest),
    })),
  };
  capped[highest].set(model, result);
  return result;
}

/** Plain boxes in one sprite, for the icon of a block that has neither an item nor faces. */
export function outlinePart(state: StateId, sprite: Id): BakedPart {
  const elements = outlineOf(state).map((box): Element => {
    const [from, to] = [box.slice(0, 3), box.slice(3)].map((corner) => corner.map((value) => value * 16));
    const faces = DIRECTIONS.map((direction) => ({
      direction,
      slot: 0,
      uv: defaultUv(direction, from, to),
      turns: 0,
      tintIndex: -1,
    }));
    return { from, to, faces, emission: 0 };
  });
  const geometry = { slots: [], packed: JSON.stringify(elements) };
  const materials = [{ sprite, shape: undefined, translucent: false }];
  const model = bakeModel({ geometry, materials, ambientOcclusion: true, particle: sprite }, 0);
  return { models: [model], weights: [1], totalWeight: 1 };
}
