import type { Id } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { fieldOf, idIn } from '../entities/data-fields.ts';
import type { Registries } from '../entities/entities.ts';
import { mapQuads, type Piece, type Point, piece, type Quad, yawed } from '../entities/piece.ts';
import { clamp, numberOf } from './fields.ts';

/** One block of a painting, which has that block's light. */
export interface Tile {
  /** Both are in blocks from the centre of the painting's own block. */
  readonly centre: Point;
  readonly pieces: readonly Piece[];
}

const LONGEST_SIDE = 16;
const [BACK, FRONT] = [-0.5, -0.4375];
const STRIP = 1 / 16;

/** Corners from the bottom left, anticlockwise. */
function face(corners: readonly Point[], [u0, v0, u1, v1]: readonly number[]): Quad {
  return { positions: corners.flat(), uvs: [u0, v1, u1, v1, u1, v0, u0, v0] };
}

/** As in the game, a variant that no data pack has gives way to one that is there. */
function variantIn(data: Json | undefined, { painting_variant: variants = {} }: Registries): Json | undefined {
  const given = fieldOf(data, 'variant');
  if (fieldOf(given, 'asset_id')) return given;
  return fieldOf(variants, idIn(given) ?? 'minecraft:kebab') ?? Object.values(variants)[0];
}

export function paintingTiles(data: Json | undefined, registries: Registries): Tile[] {
  const variant = variantIn(data, registries);
  const picture = idIn(fieldOf(variant, 'asset_id'));
  if (!picture) return [];
  const [width, height] = ['width', 'height'].map((side) => clamp(numberOf(variant, side) | 0, 1, LONGEST_SIDE));
  const turn = yawed(90 * (numberOf(data, 'facing') & 3));
  const pieceOf = (quads: readonly Quad[], sprite: Id): Piece =>
    piece(mapQuads(quads, turn), { atlas: 'minecraft:paintings', sprite }, { pipeline: 'entitySolid' });

  return Array.from({ length: width * height }, (_, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    const [x, y] = [column - ((width - 1) >> 1), (height >> 1) - row];
    // By 1 for right, 2 for top and 4 for front.
    const corners = (...numbers: number[]): Point[] =>
      numbers.map((bits) => [x - 0.5 + (bits & 1), y - 0.5 + ((bits >> 1) & 1), bits & 4 ? FRONT : BACK]);
    const front = face(corners(4, 5, 7, 6), [column / width, row / height, (column + 1) / width, (row + 1) / height]);
    const rest = [face(corners(1, 0, 2, 3), [0, 0, 1, 1])];
    if (row === 0) rest.push(face(corners(6, 7, 3, 2), [0, 0, 1, STRIP]));
    if (row === height - 1) rest.push(face(corners(0, 1, 5, 4), [0, 0, 1, STRIP]));
    if (column === 0) rest.push(face(corners(0, 4, 6, 2), [0, 0, STRIP, 1]));
    if (column === width - 1) rest.push(face(corners(5, 1, 3, 7), [0, 0, STRIP, 1]));
    return { centre: turn([x, y, 0]), pieces: [pieceOf([front], picture), pieceOf(rest, 'minecraft:back')] };
  });
}
