import { expect, test } from 'vitest';
import { atmosphereOf } from '../atmosphere.ts';
import { bodiesOf, moonPhase } from './celestials.ts';
import { CLOUD_VERTEX_FLOATS, cloudMesh, inPattern } from './cloud-mesh.ts';

const sunAt = (dayTime) => atmosphereOf({ dayTime, viewDistance: 2 }).SunDirection;
const rounded = ({ axes }) => axes.map((axis) => axis.map((value) => Math.round(value) + 0));

test('overhead, the sun has u south and v west, and the moon u north and v east', () => {
  expect(rounded(bodiesOf(sunAt(6000), '')[0])).toEqual([
    [0, 100, 0],
    [0, 0, 30],
    [-30, 0, 0],
  ]);
  expect(rounded(bodiesOf(sunAt(18_000), '')[1])).toEqual([
    [0, 100, 0],
    [0, 0, -20],
    [20, 0, 0],
  ]);
});

test.each([0.1, 0.25, 0.4, 0.7, 0.9])("the sun circles westward along the game's easing curve, at %d", (t) => {
  const bezier = (a, b) => 3 * (1 - t) ** 2 * t * a + 3 * (1 - t) * t ** 2 * b + t ** 3;
  const angle = 2 * Math.PI * bezier(0.241, 0.759);
  const [x, y] = sunAt(6000 + 24_000 * bezier(0.362, 0.638));
  expect(Math.hypot(x + Math.sin(angle), y - Math.cos(angle))).toBeLessThan(0.005);
});

test('the moon has eight phases, one a day', () => {
  const phases = [0, 1, 4, 7, 8].map((day) => moonPhase({ day }).split('/')[1]);
  expect(phases).toEqual(['full_moon', 'waning_gibbous', 'new_moon', 'waxing_gibbous', 'full_moon']);
});

test('in 400 ticks the clouds drift one cell to the west', () => {
  expect(inPattern(-12, 0, 400)).toEqual(inPattern(0, 0, 0));
});

test('a cell is 12 by 4 by 12, and only its faces that look at the eye are made', () => {
  const pattern = { width: 8, height: 8, pixels: new Uint32Array(64).fill(0xff000000, 1, 3) };
  const floats = cloudMesh(pattern, [0, 0], 3, 'below');
  const along = (axis) =>
    [...new Set(floats.filter((_, at) => at % CLOUD_VERTEX_FLOATS === axis))].sort((a, b) => a - b);
  expect([0, 1, 2].map(along)).toEqual([
    [12, 24, 36],
    [0, 4],
    [0, 12],
  ]);
  // Two bottoms and one side.
  expect(floats.length / CLOUD_VERTEX_FLOATS).toBe(3 * 6);
});
