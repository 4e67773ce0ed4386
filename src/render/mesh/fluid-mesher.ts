import type { SpriteRect } from '../../assets/atlases/atlas.ts';
import { axisOf, cornersOf } from '../../assets/models/cube-faces.ts';
import { faceOf, WHOLE_FACE } from '../../core/blocks/face-masks.ts';
import { FLAGS, FLUID, JOINS_OWN_KIND, LEAVES, LIGHT_EMISSION, OCCLUSION } from '../../core/blocks/traits.ts';
import { DIRECTIONS, type Direction, DOWN, UP } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { MeshTools } from './block-mesher.ts';
import { CORNERS, STEP } from './faces.ts';
import { cornerHeight, flowOf } from './fluid-shape.ts';
import type { FluidLook, Look } from './job.ts';
import { uvsOnPage } from './mesh-builder.ts';

/** Keeps a fluid's faces clear of a block's that lie in the same plane. */
const INSET = 0.001;
const BACKWARDS = [0, 3, 2, 1];

const isClosed = (state: number, side: number): boolean => faceOf(OCCLUSION[state], side) === WHOLE_FACE;

/** Adds the faces of the fluid in a cell, which may hold a block as well. */
export function meshFluid(tools: MeshTools, look: Look, fluid: FluidLook, cell: number, position: Vec3): void {
  const { section, builder, lighter, blendTint, shades } = tools;
  const { states } = section;
  const state = states[cell];
  let heights: number[] | undefined;

  for (const side of DIRECTIONS) {
    const neighbour = states[cell + STEP[side]];
    if (FLUID[neighbour] === FLUID[state] || isClosed(state, side)) continue;
    if (side !== UP && isClosed(neighbour, side ^ 1)) continue;
    heights ??= CORNERS.map((corner) => cornerHeight(states, cell, corner & 1, corner >> 1));
    // A surface that stands below the block above it can be seen from the side.
    if (side === UP && isClosed(neighbour, DOWN) && Math.min(...heights) === 1) continue;

    const corners = surfaceCorners(side, heights);
    const flow = side === UP ? flowOf(states, cell) : undefined;
    const overlay = side > UP && FLAGS[neighbour] & (JOINS_OWN_KIND | LEAVES) ? fluid.overlay : undefined;
    const sprite: Id = overlay ?? (side > UP || flow ? fluid.flow : fluid.still);
    const rect = look.rects.get(sprite) as SpriteRect;
    const texture = uvsOnPage(
      corners.flatMap((corner, index) => uvOf(side, corner, index, flow)),
      rect,
      side === UP ? rect.shrink : 0,
    );
    const color = blendTint(fluid.tint, position[0], position[2]);
    lighter.flat(cell, cell + STEP[side === DOWN ? DOWN : UP], shades[side] * (side > UP ? shades[UP] : 1));
    lighter.raise(0, LIGHT_EMISSION[state]);
    for (const order of side === DOWN || overlay ? [CORNERS] : [CORNERS, BACKWARDS]) {
      const positions: number[] = [];
      const uvs: number[] = [];
      for (const index of order) {
        positions.push(...corners[index]);
        uvs.push(texture[2 * index], texture[2 * index + 1]);
      }
      builder.add(
        { positions, uvs, sprite, page: rect.page, layer: fluid.layer, normal: UP },
        position,
        color,
        lighter.corners,
      );
    }
  }
}

/** `heights` are by east + 2 × south. */
function surfaceCorners(side: Direction, heights: readonly number[]): number[][] {
  return cornersOf(side, [0, 0, 0], [1, 1, 1]).map(([x, y, z]) => {
    const corner = [x, y * heights[x + 2 * z], z];
    corner[axisOf(side)] += side & 1 ? -INSET : INSET;
    return corner;
  });
}

function uvOf(side: Direction, [x, y, z]: number[], index: number, flow?: readonly [number, number]): number[] {
  if (side > UP) return [index < 2 ? 0.5 : 0, (1 - y) / 2];
  if (!flow) return [x, z];
  const [east, south] = [2 * x - 1, 2 * z - 1];
  return [0.5 + (east * flow[1] - south * flow[0]) / 4, 0.5 + (east * flow[0] + south * flow[1]) / 4];
}
