import { crc32 } from 'node:zlib';
import { openFileSource } from '../../node/file-source.ts';
import { nativeCodec } from '../../node/native-deflate.ts';
import { packToFile } from '../../node/pack-folder.ts';
import { MOST_EMPTY_BYTES, readZipEntries, type ZipEntry } from '../../packs/zip/directory.ts';
import { readStoredEntries } from '../../packs/zip/entry-data.ts';
import { readSignature } from '../../packs/zip/sniff.ts';
import { streamZipEntry } from '../../packs/zip/stream-entry.ts';
import { inflateEntry } from '../../zpak/entry-data.ts';
import { damagedEntry, quote } from '../../zpak/errors.ts';
import type { Entry } from '../../zpak/format.ts';
import type { PackFile, PackOptions } from '../../zpak/pack.ts';
import type { RangeSource } from '../../zpak/range-source.ts';
import { runsOf } from '../../zpak/read-all.ts';

/** How many files must all fail their CRCs, at least and at most, for the zip to count as an optimiser's. */
const [FEWEST_SAMPLES, MOST_SAMPLES] = [2, 8];

/** Packs a zip's files, each checked against its CRC if it has true ones, to the archive that its unzipped folder would give. */
export async function packZip(input: string, output: string, options?: PackOptions): Promise<Entry[]> {
  const source = await openFileSource(input);
  try {
    if ((await readSignature(source)).startsWith('ZPAK')) {
      throw new Error(`${quote(input)} is a .zpak already. Name a folder or a zip.`);
    }
    // Of two entries with one name, the game reads the last.
    const entries = [...new Map((await readZipEntries(source)).map((entry) => [pathOf(entry), entry])).values()];
    const files = (await hasJunkCrcs(source, entries))
      ? entries.map((entry) => ({ path: pathOf(entry), content: () => streamZipEntry(source, entry, nativeCodec) }))
      : filesOf(source, entries);
    return await packToFile(files, output, options);
  } finally {
    await source.close();
  }
}

/** Some zip tools write `a\b` or `./a/b`. */
function pathOf({ path }: ZipEntry): string {
  return path.replaceAll('\\', '/').replace(/^(?:\.\/)+/, '');
}

async function hasJunkCrcs(source: RangeSource, entries: readonly ZipEntry[]): Promise<boolean> {
  const samples = entries.filter(({ storedSize }) => storedSize > MOST_EMPTY_BYTES).slice(0, MOST_SAMPLES);
  for (const entry of samples) {
    let crc = 0;
    for await (const chunk of streamZipEntry(source, entry, nativeCodec)) crc = crc32(chunk, crc);
    if (crc === entry.crc) return false;
  }
  return samples.length >= FEWEST_SAMPLES;
}

function filesOf(source: RangeSource, entries: readonly ZipEntry[]): PackFile[] {
  let held: { run: readonly ZipEntry[]; stored: Uint8Array[] } | undefined;
  async function readSmall(run: readonly ZipEntry[], i: number): Promise<Uint8Array> {
    if (held?.run !== run) held = { run, stored: await readStoredEntries(source, run) };
    return decode(run[i], held.stored[i]);
  }
  // `pack` asks for files in the order of their paths, so one run at a time is enough.
  const sorted = entries.toSorted((a, b) => (pathOf(a) < pathOf(b) ? -1 : 1));
  return [...runsOf(sorted)].flatMap((run): PackFile[] =>
    'large' in run
      ? [{ path: pathOf(run.large), content: () => stream(source, run.large) }]
      : run.small.map((entry, i) => ({ path: pathOf(entry), content: () => readSmall(run.small, i) })),
  );
}

function check(entry: ZipEntry, size: number, crc: number): void {
  if (size !== entry.size || crc !== entry.crc) throw damagedEntry(entry.path, 'it does not match its size and CRC');
}

function decode(entry: ZipEntry, stored: Uint8Array): Uint8Array {
  const bytes = entry.method === 'store' ? stored : inflateEntry(entry, stored, nativeCodec);
  check(entry, bytes.length, crc32(bytes));
  return bytes;
}

async function* stream(source: RangeSource, entry: ZipEntry): AsyncGenerator<Uint8Array> {
  let size = 0;
  let crc = 0;
  for await (const chunk of streamZipEntry(source, entry, nativeCodec)) {
    size += chunk.length;
    if (size > entry.size) break;
    crc = crc32(chunk, crc);
    yield chunk;
  }
  check(entry, size, crc);
}
