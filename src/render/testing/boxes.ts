import type { BakedQuad, BakedState, RenderLayer } from '../../assets/models/baked.ts';
import { cornersOf, uvAt } from '../../assets/models/cube-faces.ts';
import type { Box, Shape } from '../../core/blocks/shapes.ts';
import { DIRECTIONS, type Direction } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';

/** Plain boxes in one sprite. */
export function boxesOf(shape: Shape, sprite: Id, layer: RenderLayer): BakedState {
  const quadOf = (box: Box, face: Direction): BakedQuad => {
    const inPixels = box.map((value) => value * 16);
    const corners = cornersOf(face, inPixels.slice(0, 3), inPixels.slice(3));
    const positions = corners.flat().map((value) => value / 16);
    const uvs = corners.flatMap((corner) => uvAt(face, corner)).map((value) => value / 16);
    return { positions, uvs, sprite, face, cullface: undefined, shade: face, tintIndex: -1, layer, emission: 0 };
  };
  const quads = shape.flatMap((box) => DIRECTIONS.map((face) => quadOf(box, face)));
  const common = { ambientOcclusion: true, particle: sprite };
  const part = { models: [{ ...common, quads }], weights: [1], totalWeight: 1 };
  return { ...common, parts: [part], multipart: false, seedOffset: [0, 0, 0] };
}
