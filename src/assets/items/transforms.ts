import { mat3, mat4, vec3, vec4 } from 'gl-matrix';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import { normalOf, type Piece, type Quad } from '../entities/piece.ts';
import type { DisplayTransform, Vector } from '../models/model.ts';
import type { DisplayContext } from './context.ts';

const RADIANS = Math.PI / 180;

function pose(rotation: Vector, translation: Vector, scale: number): DisplayTransform {
  return { rotation, translation, scale: [scale, scale, scale] };
}

/** For a block without an item, which has no model to say how it is held. */
export const BLOCK_DISPLAY = new Map([
  ['gui', pose([30, 225, 0], [0, 0, 0], 0.625)],
  ['firstperson_righthand', pose([0, 45, 0], [0, 0, 0], 0.4)],
  ['thirdperson_righthand', pose([75, 45, 0], [0, 2.5, 0], 0.375)],
]);

/** A node's `transformation` as a matrix, column by column. A file gives it row by row, or in four parts. */
export function parseTransformation(cursor: JsonCursor): number[] {
  if (Array.isArray(cursor.value)) return [...mat4.transpose(mat4.create(), cursor.numbers(16))];
  const matrix = mat4.fromTranslation(mat4.create(), cursor.at('translation').numbers(3));
  mat4.multiply(matrix, matrix, parseRotation(cursor.at('left_rotation')));
  mat4.scale(matrix, matrix, cursor.at('scale').numbers(3));
  return [...mat4.multiply(matrix, matrix, parseRotation(cursor.at('right_rotation')))];
}

function parseRotation(cursor: JsonCursor): mat4 {
  const matrix = mat4.create();
  if (Array.isArray(cursor.value)) return mat4.fromQuat(matrix, vec4.normalize(vec4.create(), cursor.numbers(4)));
  // An axis of no length leaves the matrix as it is.
  mat4.fromRotation(matrix, cursor.at('angle').number(), cursor.at('axis').numbers(3));
  return matrix;
}

/** From a model's own blocks to blocks about the point that holds it. */
export function displayMatrix(transforms: ReadonlyMap<string, DisplayTransform>, context: DisplayContext): mat4 {
  const matrix = mat4.create();
  const transform = transforms.get(context);
  if (transform) {
    const { translation, rotation, scale } = transform;
    const side = context.endsWith('lefthand') ? -1 : 1;
    mat4.translate(matrix, matrix, [(side * translation[0]) / 16, translation[1] / 16, translation[2] / 16]);
    mat4.rotateX(matrix, matrix, rotation[0] * RADIANS);
    mat4.rotateY(matrix, matrix, side * rotation[1] * RADIANS);
    mat4.rotateZ(matrix, matrix, side * rotation[2] * RADIANS);
    mat4.scale(matrix, matrix, scale);
  }
  return mat4.translate(matrix, matrix, [-0.5, -0.5, -0.5]);
}

function transformPoints(positions: readonly number[], m: ArrayLike<number>): number[] {
  return positions.map((_, at) => {
    const axis = at % 3;
    const start = at - axis;
    return (
      m[axis] * positions[start] +
      m[4 + axis] * positions[start + 1] +
      m[8 + axis] * positions[start + 2] +
      m[12 + axis]
    );
  });
}

/** Normals turn with their faces, so a mirrored model is still lit from outside. */
export function placed(pieces: readonly Piece[], matrix: mat4): Piece[] {
  return pieces.map(({ matrix: pose, ...piece }) => {
    const whole = pose ? mat4.multiply(mat4.create(), matrix, pose) : matrix;
    const turn = mat3.normalFromMat4(mat3.create(), whole) ?? mat3.create();
    const quads = piece.quads.map((quad): Quad => {
      const [x, y, z] = vec3.transformMat3(vec3.create(), quad.normal ?? normalOf(quad), turn);
      return { positions: transformPoints(quad.positions, whole), uvs: quad.uvs, normal: [x, y, z] };
    });
    return { ...piece, quads };
  });
}
