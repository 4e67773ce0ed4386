import type { Id } from '../../core/identifier.ts';
import { MISSING_SPRITE } from '../atlases/atlas.ts';
import { ALPHA_PARTIAL, alphaWithin, type SpriteShape } from '../atlases/sprite-shape.ts';
import type { RenderLayer } from './baked.ts';
import { MISSING_GEOMETRY } from './missing-model.ts';
import { elementsOf, type Face, type Geometry } from './model.ts';

export interface Material {
  readonly sprite: Id;
  /** Undefined for the checker. */
  readonly shape: SpriteShape | undefined;
  readonly translucent: boolean;
}

/** All that baking needs of a model, with its parents and textures looked up. */
export interface Appearance {
  readonly geometry: Geometry;
  /** One for each of the geometry's slots. */
  readonly materials: readonly Material[];
  readonly ambientOcclusion: boolean;
  readonly particle: Id;
}

export const CHECKER: Material = { sprite: MISSING_SPRITE, shape: undefined, translucent: false };

export const MISSING_CUBE: Appearance = {
  geometry: MISSING_GEOMETRY,
  materials: [CHECKER],
  ambientOcclusion: true,
  particle: MISSING_SPRITE,
};

export function layerOf({ shape, translucent }: Material, { uv }: Face): RenderLayer {
  const alpha = shape ? alphaWithin(shape, uv[0] / 16, uv[1] / 16, uv[2] / 16, uv[3] / 16) : 0;
  if (translucent || alpha & ALPHA_PARTIAL) return 'translucent';
  return alpha === 0 ? 'solid' : 'cutout';
}

/** Whether both bake to the same quads. A sprite's new shape counts only if it moves a face to another layer. */
export function looksTheSame(a: Appearance, b: Appearance): boolean {
  if (a.geometry.packed !== b.geometry.packed || a.ambientOcclusion !== b.ambientOcclusion) return false;
  if (a.particle !== b.particle || a.materials.some(({ sprite }, at) => sprite !== b.materials[at].sprite))
    return false;
  const sameMaterials = a.materials.every(
    ({ shape, translucent }, at) => shape === b.materials[at].shape && translucent === b.materials[at].translucent,
  );
  const sameLayer = (face: Face): boolean =>
    layerOf(a.materials[face.slot], face) === layerOf(b.materials[face.slot], face);
  return sameMaterials || elementsOf(a.geometry).every(({ faces }) => faces.every(sameLayer));
}
