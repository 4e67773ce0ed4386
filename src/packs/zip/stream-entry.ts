import type { Codec } from '../../zpak/codec.ts';
import { blocksOf, inflated } from '../../zpak/entry-data.ts';
import type { RangeSource } from '../../zpak/range-source.ts';
import type { ZipEntry } from './directory.ts';
import { dataOffsetOf } from './entry-data.ts';

/** An entry's content, piece by piece. As in the game, its size and CRC are not checked. */
export async function* streamZipEntry(source: RangeSource, entry: ZipEntry, codec: Codec): AsyncGenerator<Uint8Array> {
  const stored = blocksOf(source, await dataOffsetOf(source, entry), entry.storedSize);
  yield* entry.method === 'store' ? stored : inflated(entry, stored, codec);
}
