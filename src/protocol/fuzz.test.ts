import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, mutated, seeded } from '../packs/testing/fuzz.ts';
import { decodeMessage, encodeMessage } from './wire.ts';

const DAMAGED = { type: 'disconnect', reason: expect.stringContaining('is damaged') };

const chunkOf = (states, light) => ({
  type: 'chunk',
  x: 0,
  z: 0,
  packed: { palette: ['minecraft:air'], sections: [{ states, light }] },
});

/** Runs of equal cells, some as long as a frame's runs can be, or longer. */
function cellsOf(Cells, most) {
  const length = fc.oneof({ weight: 30, arbitrary: fc.nat(40) }, fc.constantFrom(0xffff, 0x10000));
  const runs = fc.array(fc.tuple(length, fc.nat(most)), { maxLength: 5 });
  return runs.map((each) => Cells.from(each.flatMap(([count, value]) => Array(count).fill(value))));
}

test('any blocks arrive as they were sent, and a frame that is cut off ends the visit', () => {
  const chunks = fc.tuple(cellsOf(Uint16Array, 0xffff), cellsOf(Uint8Array, 0xff)).map((cells) => chunkOf(...cells));
  const property = fc.property(chunks, fc.noBias(fc.nat()), (chunk, cut) => {
    const { buffer } = encodeMessage(chunk);
    expect(decodeMessage(buffer)).toEqual(chunk);
    expect(decodeMessage(buffer.slice(0, cut % buffer.byteLength))).toEqual(DAMAGED);
  });
  fc.assert(property, seeded(40));
});

test('any frame gives a message, and text ends the visit only if it has no type', () => {
  const chunk = encodeMessage(chunkOf(new Uint16Array(4096).fill(1, 900), Uint8Array.of(1, 2, 2)));
  const frames = fc.oneof(
    damaged(chunk).map(({ buffer }) => buffer),
    mutated({ type: 'chat', text: { text: 'a' } }),
  );
  const property = fc.property(frames, (frame) => {
    const message = decodeMessage(frame);
    expect(message.type).toBeTypeOf('string');
    if (typeof frame !== 'string') return;
    const sent = frame && JSON.parse(frame);
    expect(message).toMatchObject(typeof sent?.type === 'string' ? { type: sent.type } : DAMAGED);
  });
  fc.assert(property, seeded(500));
  expect(decodeMessage('{')).toEqual(DAMAGED);
});
