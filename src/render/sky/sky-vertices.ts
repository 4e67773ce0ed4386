import { vec3 } from 'gl-matrix';
import type { SpriteRect } from '../../assets/atlases/atlas.ts';
import { VertexWriter, vertexFormat } from '../gl/vertices.ts';

export const SKY_FORMAT = vertexFormat('Position', 'UV0', 'Color');
/** Of the sun, the moon, the stars and the End's walls. */
export const SKY_DISTANCE = 100;

const WHITE = 0xffffffff;
const STAR_SEED = 10842n;
const STAR_TRIES = 1500;
const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** A fan that faces the eye from above or below. */
export function discVertices(y: number): Int32Array {
  const writer = new VertexWriter(SKY_FORMAT).vertex(0, y, 0);
  for (let step = -4; step <= 4; step++) {
    const angle = (step * Math.PI) / 4;
    writer.vertex(Math.sign(y) * 512 * Math.cos(angle), y, 512 * Math.sin(angle));
  }
  return writer.data;
}

/** A fan that fades to its rim. */
export function sunriseVertices(): Int32Array {
  const writer = new VertexWriter(SKY_FORMAT).vertex(0, SKY_DISTANCE, 0).color(WHITE);
  for (let step = 0; step <= 16; step++) {
    const angle = (step * Math.PI) / 8;
    writer.vertex(120 * Math.sin(angle), 120 * Math.cos(angle), -40 * Math.cos(angle)).color(0x00ffffff);
  }
  return writer.data;
}

/** The sun's square, or the moon's, whose sprite is turned half round. `reach` is half its side. */
export function bodyVertices(rect: SpriteRect, isMoon: boolean, reach: number, y: number): Int32Array {
  const writer = new VertexWriter(SKY_FORMAT);
  const turn = isMoon ? -0.5 : 0.5;
  for (const [x, z] of SQUARE) {
    writer.vertex(x * reach, y, z * reach).color(WHITE);
    writer.uv(rect.u + (0.5 + turn * x) * rect.width, rect.v + (0.5 + turn * z) * rect.height);
  }
  return writer.data;
}

/** `java.util.Random`: each call gives so many bits, as a fraction. */
function javaRandom(seed: bigint): (bits: number) => number {
  const multiplier = 0x5deece66dn;
  let state = seed ^ multiplier;
  return (bits) => {
    state = BigInt.asUintN(48, state * multiplier + 11n);
    return Number(state >> BigInt(48 - bits)) / 2 ** bits;
  };
}

export function starVertices(): Int32Array {
  const writer = new VertexWriter(SKY_FORMAT);
  const next = javaRandom(STAR_SEED);
  for (let tries = 0; tries < STAR_TRIES; tries++) {
    const point = vec3.fromValues(2 * next(24) - 1, 2 * next(24) - 1, 2 * next(24) - 1);
    const reach = 0.15 + 0.1 * next(24);
    if (vec3.length(point) <= 0.1 || vec3.length(point) >= 1) continue;
    const spin = 2 * Math.PI * (next(26) + next(27) / 2 ** 26);
    const [cos, sin] = [reach * Math.cos(spin), reach * Math.sin(spin)];
    vec3.normalize(point, point);
    const right = vec3.normalize(vec3.create(), [-point[2], 0, point[0]]);
    const up = vec3.cross(vec3.create(), right, point);
    for (const [x, y] of [...SQUARE.slice(1), SQUARE[0]]) {
      const along = (axis: number): number =>
        SKY_DISTANCE * point[axis] + (x * cos + y * sin) * right[axis] + (y * cos - x * sin) * up[axis];
      writer.vertex(along(0), along(1), along(2));
    }
  }
  return writer.data;
}

/** A cube seen from inside: its floor, and that turned to each other side. */
export function endSkyVertices(): Int32Array {
  const writer = new VertexWriter(SKY_FORMAT);
  const quarterTurns = [
    [0, 0],
    [1, 0],
    [-1, 0],
    [2, 0],
    [0, 1],
    [0, -1],
  ];
  for (const [aboutX, aboutZ] of quarterTurns) {
    for (const [z, x] of SQUARE) {
      const point = vec3.scale(vec3.create(), [x, -1, z], SKY_DISTANCE);
      vec3.rotateX(point, point, [0, 0, 0], (aboutX * Math.PI) / 2);
      vec3.rotateZ(point, point, [0, 0, 0], (aboutZ * Math.PI) / 2);
      writer.vertex(point[0], point[1], point[2]).color(0xff282828);
      writer.uv(8 * (x + 1), 8 * (z + 1));
    }
  }
  return writer.data;
}
