import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellImage } from './packed-rows.ts';
import { spriteOf } from './testing/sprite-of.ts';
import { kernelsOn } from './texel-kernels.ts';

function alphaCoverage(pixels, width, threshold, scale) {
  const { exports, start } = kernelsOn(pixels, 8 * pixels.length);
  const end = start + pixels.byteLength;
  return exports.alphaCoverage(start, end, 4 * width, end, threshold, scale);
}

function mipmapsOf(pixels, mipmap_strategy, alpha_cutoff_bias = 0) {
  const sprite = spriteOf(Math.sqrt(pixels.length), pixels, { levels: 1, mipmap_strategy, alpha_cutoff_bias });
  return [0, 1].flatMap((level) => [...cellImage(sprite, 0, level).pixels]);
}

test('two black and two white texels average to 187', () => {
  expect(mipmapsOf([0xff000000, 0xff000000, 0xffffffff, 0xffffffff], 'auto')[4]).toBe(0xffbbbbbb);
});

test('mean floors alpha, and does not weight colour by it', () => {
  expect(mipmapsOf([0, 0, 0xffffffff, 0xffffffff], 'mean')[4]).toBe(0x7fbbbbbb);
});

test('cutout floods clear texels, and lifts alpha by 0.025 and the bias', () => {
  const texels = [0xff0000ff, 0, 0, 0];
  expect(mipmapsOf(texels, 'auto')).toEqual([0xff0000ff, 0xff, 0xff, 0xff, 0x450000ff]);
  expect(mipmapsOf(texels, 'cutout', 0.2)[4] >>> 24).toBe(120);
});

test('dark cutout fills with three quarters of the darkest colour, and averages alpha in linear light', () => {
  const mipmaps = mipmapsOf([0xff404040, 0xffffffff, 0, 0], 'dark_cutout');
  expect(mipmaps[2]).toBe(0x303030);
  expect(mipmaps[4] >>> 24).toBe(187 + 6);
});

test.each([
  ['cutout', 0.5],
  ['strict_cutout', 0.3],
])('%s keeps sparse leaves nearer to their coverage than mean does', (strategy, threshold) => {
  const leaves = Array.from({ length: 1024 }, (_, at) => (Math.sin(at * at) > 0.8 ? 0xff00ff00 : 0));
  const wanted = alphaCoverage(Uint32Array.from(leaves), 32, threshold, 1);
  const error = (name) =>
    Math.abs(alphaCoverage(Uint32Array.from(mipmapsOf(leaves, name).slice(1024)), 16, threshold, 1) - wanted);
  expect(error(strategy)).toBeLessThan(error('mean'));
});

const anySide = fc.integer({ min: 2, max: 12 });
/** Only a sprite that halves is flooded. */
const evenSide = fc.integer({ min: 1, max: 6 }).map((half) => 2 * half);
/** Mostly clear texels. Each one's colour is its own index. */
const sparseImage = (side) =>
  fc.tuple(side, side).chain(([width, height]) => {
    const alpha = fc.oneof({ arbitrary: fc.constant(0), weight: 4 }, fc.constant(255), fc.nat(255));
    const alphas = fc.array(alpha, { minLength: width * height, maxLength: width * height });
    return alphas.map((all) => ({ width, height, pixels: Uint32Array.from(all, (each, at) => (each << 24) | at) }));
  });

test('the flood takes each colour from a nearest visible texel, and never round an edge', () => {
  fc.assert(
    fc.property(sparseImage(evenSide), ({ width, pixels }) => {
      const steps = (a, b) => Math.abs((a % width) - (b % width)) + Math.abs(((a / width) | 0) - ((b / width) | 0));
      const visible = [...pixels.keys()].filter((at) => pixels[at] >>> 24 !== 0);
      const nearest = (at) => visible.toSorted((a, b) => steps(a, at) - steps(b, at))[0] ?? at;
      const flooded = cellImage(spriteOf(width, pixels, { levels: 1, mipmap_strategy: 'cutout' }), 0, 0).pixels;
      expect(flooded).toEqual(pixels.map((pixel, at) => (pixel & 0xff000000) | nearest(at)));
    }),
  );
});

test('coverage is the share of 4×4 bilinear samples that pass', () => {
  fc.assert(
    fc.property(sparseImage(anySide), fc.constantFrom(0.5, 1, 1.75), ({ width, height, pixels }, scale) => {
      const alphaAt = (x, y) => Math.min(255, (pixels[y * width + x] >>> 24) * scale);
      const between = (place, valueAt) =>
        valueAt(place | 0) * (1 - (place % 1)) + valueAt((place | 0) + 1) * (place % 1);
      const places = (side) => Array.from({ length: 4 * (side - 1) }, (_, at) => (at + 0.5) / 4);
      const samples = places(height).flatMap((v) =>
        places(width).map((u) => between(v, (y) => between(u, (x) => alphaAt(x, y)))),
      );
      const passed = samples.filter((alpha) => alpha > 127.5);
      expect(alphaCoverage(pixels, width, 0.5, scale)).toBe(passed.length / samples.length);
    }),
  );
});
