import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../packs/testing/fuzz.ts';
import { memorySink } from '../zpak/sink.ts';
import { blobSink } from './blob-sink.ts';

test('holds what a file would, after writes over earlier ones', async () => {
  const writes = fc.array(fc.tuple(fc.nat(30), fc.uint8Array({ minLength: 1, maxLength: 10 })));
  await fc.assert(
    fc.asyncProperty(writes, fc.nat(40), async (writes, length) => {
      const [blob, memory] = [blobSink(), memorySink()];
      for (const sink of [blob, memory]) {
        // As a .zpak is written: the head comes last.
        await sink.write(10, new Uint8Array(30));
        for (const [offset, bytes] of writes) await sink.write(offset, bytes);
        await sink.write(0, new Uint8Array(10).fill(1));
        await sink.truncate(length);
      }
      expect(new Uint8Array(await blob.blob().arrayBuffer())).toEqual(memory.bytes());
    }),
    seeded(100),
  );
});
