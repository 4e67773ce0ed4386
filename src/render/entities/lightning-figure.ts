import { piece, type Quad } from '../../assets/entities/piece.ts';
import { FULL_BRIGHT } from '../gl/vertices.ts';
import type { Presenter } from './figure.ts';

const SEGMENTS = 8;
const SEGMENT_HEIGHT = 16;
const WHITE = { image: { width: 1, height: 1, pixels: Uint32Array.of(0xffffffff) }, blur: false, clamp: true };
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
  [1, 1],
];

function tube(radius: number): Quad[] {
  const at = (level: number, [x, z]: readonly number[]): number[] => [
    4 * Math.sin(level * level * 1.7) + x * radius,
    level * SEGMENT_HEIGHT,
    4 * Math.sin(level * 2.3) + z * radius,
  ];
  return Array.from({ length: SEGMENTS * 4 }, (_, face) => {
    const [level, from, to] = [face >> 2, CORNERS[face & 3], CORNERS[(face & 3) + 1]];
    const positions = [...at(level, from), ...at(level, to), ...at(level + 1, to), ...at(level + 1, from)];
    return { positions, uvs: [0, 0, 1, 0, 1, 1, 0, 1] };
  });
}

/** A jagged column with no texture: tubes within tubes, whose light adds up. */
const BOLT = [0.1, 0.3, 0.5, 0.7].map((radius) => piece(tube(radius), WHITE, { pipeline: 'swirl', color: 0x222226 }));

export const lightningFigure: Presenter = () => ({
  reach: SEGMENTS * SEGMENT_HEIGHT,
  range: Infinity,
  add({ batches, matrix }) {
    batches.add(BOLT, matrix, FULL_BRIGHT);
    return false;
  },
});
