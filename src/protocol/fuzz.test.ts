import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, mutated, seeded } from '../packs/testing/fuzz.ts';
import { decodeMessage, encodeMessage } from './wire.ts';

test("any frame of a server's gives a message, if only the one that ends the visit", () => {
  const sections = [{ states: new Uint16Array(4096).fill(1, 900), light: Uint8Array.of(1, 2, 2) }];
  const chunk = encodeMessage({ type: 'chunk', x: 0, z: 0, packed: { palette: ['minecraft:air'], sections } });
  const frames = fc.oneof(
    damaged(chunk).map(({ buffer }) => buffer),
    mutated({ type: 'chat', text: { text: 'a' } }),
  );
  fc.assert(
    fc.property(frames, (frame) => void expect(decodeMessage(frame).type).toBeTypeOf('string')),
    seeded(500),
  );
  expect(decodeMessage('{')).toEqual({ type: 'disconnect', reason: expect.stringContaining('is damaged') });
});
