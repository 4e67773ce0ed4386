import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../assets/image/image-fault.ts';
import { decodePlainPng } from './plain-png.ts';
import { checkPng, decodePng } from './png.ts';
import { pixelChunks } from './png-chunks.ts';
import { runCodec } from './png-codec.ts';
import { initPngInNode } from './testing/init-png.ts';
import { headerChunk, pngOfChunks } from './testing/png-of.ts';

await initPngInNode();

const FORMATS = [
  ...[1, 2, 4, 8].flatMap((depth) => [0, 3].map((type) => ({ type, depth, channels: 1 }))),
  { type: 2, depth: 8, channels: 3 },
  { type: 4, depth: 8, channels: 2 },
  { type: 6, depth: 8, channels: 4 },
];
const bytesOfLength = (length) => fc.uint8Array({ minLength: length, maxLength: length });

/** Random samples under random filters, with a palette that may be too short for them. */
const png = fc
  .tuple(
    fc.constantFrom(...FORMATS),
    fc.integer({ min: 1, max: 48 }),
    fc.integer({ min: 1, max: 6 }),
    fc.integer({ min: 1, max: 256 }),
  )
  .chain(([{ type, depth, channels }, width, height, entries]) => {
    const colors = Math.min(entries, 2 ** depth);
    const row = fc.tuple(fc.nat(4), bytesOfLength(Math.ceil((width * channels * depth) / 8)));
    const clearGray = fc.nat(2 ** depth - 1).map((gray) => Uint8Array.of(0, gray));
    const alphas = type === 3 ? fc.uint8Array({ minLength: 1, maxLength: colors }) : clearGray;
    return fc
      .tuple(fc.array(row, { minLength: height, maxLength: height }), bytesOfLength(3 * colors), fc.option(alphas))
      .map(([rows, palette, trns]) => {
        const data = deflateSync(Uint8Array.from(rows.flatMap(([filter, samples]) => [filter, ...samples])));
        return pngOfChunks([
          headerChunk(width, height, depth, type),
          ...(type === 3 ? [['PLTE', palette]] : []),
          ...(trns && channels === 1 ? [['tRNS', trns]] : []),
          ['IDAT', data.subarray(0, width)],
          ['IDAT', data.subarray(width)],
        ]);
      });
  });

const decodeBy = (decoder, bytes) => decoder(bytes, pixelChunks(bytes));

test('every plain image decodes as the library decodes it', () => {
  fc.assert(
    fc.property(png, (bytes) => {
      const image = decodeBy(decodePlainPng, bytes);
      expect(image).toBeDefined();
      expect(image).toEqual(decodeBy(runCodec, bytes));
    }),
    { numRuns: 400 },
  );
});

test('a damaged image is left to the library, or decodes as it does there', () => {
  fc.assert(
    fc.property(png, fc.nat(), fc.nat(7), (intact, place, bit) => {
      const bytes = intact.slice();
      // From the bit depth on: the size has been checked before either decoder runs.
      bytes[24 + (place % (bytes.length - 24))] ^= 1 << bit;
      const image = attempt([], false, () => decodeBy(decodePlainPng, bytes));
      // The library refuses a stream that has lost only its checksum, which the game never reads.
      if (image) expect(image).toEqual(decodeBy(runCodec, bytes) ?? decodeBy(runCodec, intact));
    }),
    { numRuns: 400 },
  );
});

test('checking an image finds the faults that decoding it does', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(png, fc.nat(), fc.nat(8), (intact, place, bit) => {
      const bytes = intact.slice();
      bytes[24 + (place % (bytes.length - 24))] ^= 1 << bit;
      const [checked, decoded] = [checkPng, decodePng].map((read) => {
        const faults = [];
        return [attempt(faults, false, () => read(bytes))?.width, faults];
      });
      expect(checked).toEqual(decoded);
      verdicts.add(decoded[1].length);
    }),
    { numRuns: 600 },
  );
  expect(verdicts).toEqual(new Set([0, 1]));
});
