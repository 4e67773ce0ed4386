import { vec3 } from 'gl-matrix';
import type { Atlases } from '../../assets/atlases/atlas.ts';
import { spriteFiles } from '../../assets/atlases/recipe.ts';
import type { Piece, Skin } from '../../assets/entities/piece.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { lookVector, RADIANS } from '../../world/pose.ts';
import type { Viewpoint } from './orbit.ts';

export const FIELD_OF_VIEW = 50;
/** From the south-east, where mobs face, then from behind, and then both from below. */
const ANGLES = [150, 330, 150, 330].map((yaw, at) => ({ yaw, pitch: at < 2 ? 22 : -30 }));
/** An earlier angle is kept if it sees this share of what the best one does. */
const GOOD_ENOUGH = 0.4;
const SMALLEST_RADIUS = 0.35;
const MARGIN = 1.15;

export function filesOfSkin(skin: Skin, atlases: Atlases): Id[] {
  if ('sprite' in skin) return spriteFiles(atlases[skin.atlas], [skin.sprite]);
  const file = 'file' in skin ? skin.file : skin.source;
  return file ? [file] : [];
}

function cornersOf({ quads, matrix }: Piece): vec3[][] {
  return quads.map(({ positions }) =>
    [0, 3, 6, 9].map((at) => {
      const corner = positions.slice(at, at + 3);
      return matrix ? vec3.transformMat4(corner, corner, matrix) : corner;
    }),
  );
}

/** Sees the whole of a box. */
export function viewOfBox(from: Vec3, to: Vec3, angle = ANGLES[0]): Viewpoint {
  const radius = Math.max(SMALLEST_RADIUS, vec3.distance(from, to) / 2);
  const [x, y, z] = vec3.lerp([], from, to, 0.5);
  return { ...angle, centre: [x, y, z], distance: (MARGIN * radius) / Math.sin((FIELD_OF_VIEW / 2) * RADIANS) };
}

/** The angle from which the faces of some pieces show. */
export function angleOn(pieces: readonly Piece[]): Pick<Viewpoint, 'yaw' | 'pitch'> {
  const areas = pieces.flatMap(cornersOf).map(([a, b, , d]) => vec3.cross([], vec3.sub([], b, a), vec3.sub([], d, a)));
  const seen = ANGLES.map(({ yaw, pitch }) =>
    areas.reduce((sum, area) => sum + Math.max(0, -vec3.dot(area, lookVector(yaw, pitch))), 0),
  );
  return ANGLES[seen.findIndex((area) => area >= GOOD_ENOUGH * Math.max(...seen))] ?? ANGLES[0];
}

/** The box round some pieces, or one block if they are none. */
export function boxOf(pieces: readonly Piece[]): [Vec3, Vec3] {
  const corners = pieces.flatMap(cornersOf).flat();
  if (corners.length === 0)
    return [
      [0, 0, 0],
      [1, 1, 1],
    ];
  const [least, most] = [vec3.min, vec3.max].map((pick) => corners.reduce((end, corner) => pick([], end, corner)));
  return [
    [least[0], least[1], least[2]],
    [most[0], most[1], most[2]],
  ];
}
