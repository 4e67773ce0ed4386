import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeMessage, encodeMessage } from './wire.ts';

const chunkOf = (sections) => ({
  type: 'chunk',
  x: -3,
  z: 7,
  biomes: Uint8Array.of(1, 1, 2),
  packed: { palette: ['minecraft:air', 'é'], sections },
});

test('any chunk comes back as it was sent', () => {
  const section = fc.record(
    { states: fc.oneof(fc.nat(), fc.uint16Array()), light: fc.oneof(fc.nat(), fc.uint8Array({ max: 2 })) },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(fc.array(section), (sections) => {
      expect(decodeMessage(encodeMessage(chunkOf(sections)).buffer)).toEqual(chunkOf(sections));
    }),
  );
});

test('runs of one block take little room, however long', () => {
  const chunk = chunkOf([{ states: new Uint16Array(70_000).fill(9, 5), light: 0 }]);
  const frame = encodeMessage(chunk);
  expect(frame.length).toBeLessThan(250);
  expect(decodeMessage(frame.buffer)).toEqual(chunk);
});

test("a player's data is never taken for an array", () => {
  const message = { type: 'chat', text: { text: '', cells: [1, 2, 0] } };
  expect(decodeMessage(encodeMessage(message))).toEqual(message);
});
