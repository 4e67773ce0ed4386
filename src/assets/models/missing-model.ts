import { DIRECTIONS } from '../../core/direction.ts';
import { MISSING_SPRITE } from '../atlases/atlas.ts';
import type { Element, Geometry, Model } from './model.ts';

const CUBE: Element = {
  from: [0, 0, 0],
  to: [16, 16, 16],
  emission: 0,
  faces: DIRECTIONS.map((direction) => ({
    direction,
    slot: 0,
    uv: [0, 0, 16, 16],
    turns: 0,
    cullface: direction,
    tintIndex: -1,
  })),
};

export const MISSING_GEOMETRY: Geometry = {
  slots: [{ name: 'missingno', firstFace: [0, 'down'] }],
  packed: JSON.stringify([CUBE]),
};

/** The checkered cube, which also stands in for a parent that is absent or broken. */
export const MISSING_MODEL: Readonly<Model> = {
  geometry: MISSING_GEOMETRY,
  textures: new Map([
    ['missingno', MISSING_SPRITE],
    ['particle', MISSING_SPRITE],
  ]),
};
