import { expect, test } from 'vitest';
import { EASE_NAMES, eased } from '../../core/easing.ts';
import { changed, sampleTrack } from './attributes.ts';

const COLOR = [200, 100, 50, 204];

test.each([
  [COLOR, 'multiply', [127, 255, 0, 255], [99, 100, 0, 204]],
  [COLOR, 'add', [100, 1, 0, 255], [255, 101, 50, 204]],
  [COLOR, 'subtract', [100, 1, 60, 255], [100, 99, 0, 204]],
  [COLOR, 'alpha_blend', [0, 0, 250, 51], [160, 80, 90, 214]],
  [COLOR, 'blend_to_gray', [0.5, 1], [62, 62, 62, 204]],
  [[4], 'alpha_blend', [8, 0.25], [5]],
  [[4], 'add', [1], [5]],
  [[4], 'subtract', [1], [3]],
  [[4], 'minimum', [3], [3]],
  [[4], 'maximum', [3], [4]],
])('%j by %s of %j', (value, modifier, argument, wanted) => {
  expect(changed(value, [modifier, argument])).toEqual(wanted);
});

test('a track wraps round its period, and without one holds its ends', () => {
  const track = {
    attribute: 'cloud_height',
    ease: 'linear',
    keyframes: [
      [20, [0]],
      [60, [6]],
    ],
  };
  const samples = (rest) => [0, 40, 60, 90, 140].map((time) => sampleTrack({ ...track, ...rest }, time)[0]);
  expect(samples({ period: 100 })).toEqual([2, 3, 6, 3, 3]);
  expect(samples({})).toEqual([0, 3, 6, 6, 6]);
  expect(samples({ ease: 'constant', period: 100 })).toEqual([6, 0, 6, 6, 0]);
});

test('two keyframes at one tick make a full turn', () => {
  const track = {
    attribute: 'sun_angle',
    ease: 'linear',
    period: 24_000,
    keyframes: [
      [6000, [360]],
      [6000, [0]],
    ],
  };
  expect([6000, 12_000, 0].map((time) => sampleTrack(track, time)[0])).toEqual([0, 90, 270]);
});

test('every ease runs from 0 to 1', () => {
  for (const ease of [...EASE_NAMES.slice(1), [0.4, 0, 0.2, 1]]) {
    expect([eased(ease, 0), eased(ease, 1)]).toEqual([expect.closeTo(0), expect.closeTo(1)]);
  }
  expect(['in_quad', 'out_quad', 'in_out_cubic'].map((ease) => eased(ease, 0.25))).toEqual([0.0625, 0.4375, 0.0625]);
});
