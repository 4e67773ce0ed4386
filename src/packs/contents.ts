import type { HeldFile, PackContents, PackFiles, RawFile } from './pack-files.ts';

export const OUTSIDE = '../';

export async function contentsOf(pack: PackFiles): Promise<PackContents> {
  return pack.contents?.() ?? { files: [...pack.files.values()], unlisted: [], read: (paths) => pack.read(paths) };
}

/** Not every browser can iterate over a stream. */
export async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

interface Entry extends HeldFile, Pick<RawFile, 'method' | 'hash'> {
  readonly storedSize: number;
}

interface EntryReader<Each> {
  sizeOf(entry: Each): number;
  readStored(entries: readonly Each[]): Promise<Uint8Array<ArrayBuffer>[]>;
  stream(entry: Each): AsyncIterable<Uint8Array>;
}

/** `root` is the wrapper folder, or ''. Of two entries with one name the last counts, as in the game. */
export function archiveContents<Each extends Entry>(
  entries: readonly Each[],
  root: string,
  { sizeOf, readStored, stream }: EntryReader<Each>,
): PackContents {
  const byPath = new Map(
    entries.map((entry) => {
      const path = entry.path.replaceAll('\\', '/');
      return [path.startsWith(root) ? path.slice(root.length) : OUTSIDE + path, entry];
    }),
  );
  const entryAt = (path: string): Each => byPath.get(path) as Each;
  return {
    files: [...byPath].map(([path, entry]) => ({ path, size: Math.max(sizeOf(entry), entry.storedSize) })),
    unlisted: [],
    async read(paths) {
      const wanted = paths.map(entryAt);
      const stored = await readStored(wanted);
      return wanted.map((entry, at) => ({
        bytes: stored[at],
        method: entry.method,
        size: sizeOf(entry),
        hash: entry.hash,
      }));
    },
    stream: (path) => stream(entryAt(path)),
  };
}
