import { isCloud } from '../../assets/clouds/listener.ts';
import { DIRECTION_VECTORS, DIRECTIONS, type Direction, DOWN, UP } from '../../core/direction.ts';
import type { Value } from '../../core/environment.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { packNormal, VertexWriter, vertexFormat } from '../gl/vertices.ts';

export const CELL_SIZE = [12, 4, 12] as const;
export const CLOUD_FORMAT = vertexFormat('Position', 'UV0', 'Color', 'Normal');
/** Before 1.21.2 the texture spans so many cells, whatever its size. */
export const TEXTURE_CELLS = 256;

/** The cell that the camera is over, and its side of the layer. */
export interface CloudPlace {
  readonly x: number;
  readonly z: number;
  readonly side: 'below' | 'inside' | 'above';
}

/** Cells count from the camera's. */
export type CloudFace = readonly [x: number, z: number, direction: Direction, isInside: boolean];

const SHADES = [0.7, 1, 0.8, 0.8, 0.9, 0.9];
/** By direction, the corners of a unit cube's face as xyz, counter-clockwise from outside. */
const CORNERS = [
  '100 101 001 000',
  '010 011 111 110',
  '000 010 110 100',
  '101 111 011 001',
  '001 011 010 000',
  '100 110 111 101',
].map((face) => face.split(' ').map((corner) => [...corner].map(Number)));

function isTurnedAway(direction: Direction, { side }: CloudPlace): boolean {
  return (direction === UP && side === 'below') || (direction === DOWN && side === 'above');
}

/** Those that can be seen within a radius of cells. The nearest come first, so that their depth hides the rest. */
export function cloudFaces(pattern: RgbaImage, place: CloudPlace, radius: number): CloudFace[] {
  const faces: CloudFace[] = [];
  function addCell(x: number, z: number): void {
    if (x * x + z * z > radius * radius || !isCloud(pattern, place.x + x, place.z + z)) return;
    for (const direction of DIRECTIONS) {
      const [dx, dy, dz] = DIRECTION_VECTORS[direction];
      const isSeen = dy
        ? !isTurnedAway(direction, place)
        : dx * x + dz * z < 0 && !isCloud(pattern, place.x + x + dx, place.z + z + dz);
      if (isSeen) faces.push([x, z, direction, false]);
    }
    if (Math.abs(x) <= 1 && Math.abs(z) <= 1) for (const direction of DIRECTIONS) faces.push([x, z, direction, true]);
  }
  for (let ring = 0; ring <= 2 * radius; ring++) {
    for (let x = -ring; x <= ring; x++) {
      const z = ring - Math.abs(x);
      if (z > 0) addCell(x, -z);
      addCell(x, z);
    }
  }
  return faces;
}

/** From 1.21.6: the `CloudFaces` buffer, three bytes to a face. */
export function faceBytes(faces: readonly CloudFace[]): Int8Array {
  const bytes = new Int8Array(3 * faces.length);
  for (const [at, [x, z, direction, isInside]] of faces.entries()) {
    bytes.set([x >> 1, z >> 1, direction | (isInside ? 16 : 0) | ((z & 1) << 6) | ((x & 1) << 7)], 3 * at);
  }
  return bytes;
}

function shaded([red, green, blue]: Value, direction: Direction): number {
  return [red, green, blue].reduce((argb, each) => (argb << 8) | (each * SHADES[direction] * 255), 0xcc);
}

/** From 1.21.2 to 1.21.5: the same faces as vertices, in the colours of their cells. */
export function faceVertices(pattern: RgbaImage, place: CloudPlace, faces: readonly CloudFace[]): Int32Array {
  const writer = new VertexWriter(CLOUD_FORMAT);
  const wrapped = (cell: number, side: number): number => cell - Math.floor(cell / side) * side;
  for (const [x, z, direction, isInside] of faces) {
    const texel =
      pattern.pixels[wrapped(place.z + z, pattern.height) * pattern.width + wrapped(place.x + x, pattern.width)];
    const tint = [0, 8, 16].map((shift) => ((texel >> shift) & 255) / 255);
    for (const [dx, dy, dz] of isInside ? CORNERS[direction].toReversed() : CORNERS[direction]) {
      writer.vertex((x + dx) * CELL_SIZE[0], dy * CELL_SIZE[1], (z + dz) * CELL_SIZE[2]).color(shaded(tint, direction));
    }
  }
  return writer.data;
}

const TILE = 8;

/**
 * Before 1.21.2: textured sheets and walls in tiles of 8 × 8 cells, which the shader cuts to shape. x and z are in
 * cells, and `floor` is the height of the underside.
 */
export function sheetVertices(place: CloudPlace, floor: number, color: Value): Int32Array {
  const writer = new VertexWriter(CLOUD_FORMAT);
  function addFace(direction: Direction, x: number, z: number): void {
    const [nx, ny, nz] = DIRECTION_VECTORS[direction];
    // The far walls of one cell would fight with the near walls of the next.
    const inset = (normal: number): number => (normal > 0 ? 2 ** -10 : 0);
    for (const [dx, dy, dz] of CORNERS[direction]) {
      const [across, along] = [x + dx * (nx ? 1 : TILE), z + dz * (nz ? 1 : TILE)];
      writer.vertex(across - inset(nx), floor + dy * CELL_SIZE[1] - inset(ny), along - inset(nz));
      writer.uv(
        (place.x + (nx ? x + 0.5 : across)) / TEXTURE_CELLS,
        (place.z + (nz ? z + 0.5 : along)) / TEXTURE_CELLS,
      );
      writer.color(shaded(color, direction)).normal(packNormal(nx, ny, nz));
    }
  }
  for (let x = -3 * TILE; x <= 4 * TILE; x += TILE) {
    for (let z = -3 * TILE; z <= 4 * TILE; z += TILE) {
      for (const direction of DIRECTIONS) {
        const [nx, ny, nz] = DIRECTION_VECTORS[direction];
        if (isTurnedAway(direction, place) || nx * x + nz * z > (nx + nz > 0 ? TILE : 0)) continue;
        for (let cell = 0; cell < (ny ? 1 : TILE); cell++) addFace(direction, x + (nx && cell), z + (nz && cell));
      }
    }
  }
  return writer.data;
}
