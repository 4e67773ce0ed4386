import { lstatSync, mkdirSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { Archive } from '../zpak/archive.ts';
import { quote, ZpakError } from '../zpak/errors.ts';
import type { Entry } from '../zpak/format.ts';
import { inOrder } from '../zpak/in-order.ts';
import type { Progress } from '../zpak/pack.ts';
import { runsOf } from '../zpak/read-all.ts';
import { createFiles, type NewFiles } from './create-files.ts';
import { replaceFile, writeAt } from './replace-file.ts';

export interface UnpackOptions {
  /** Does what `createFiles` would for a batch of small files, perhaps on another thread. */
  readonly createBatch?: (files: NewFiles) => Promise<boolean[]>;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Names that Windows takes for a device or a stream, or trims into another name. */
const NOT_A_FILE_ON_WINDOWS = /:|[. ](?:\/|$)|(?:^|\/)(?:con|prn|aux|nul|com\d|lpt\d)(?:[./]|$)/i;

/**
 * Writes every file under `destination`, replacing files of the same name. A file gets its name only after passing
 * its check. `Archive.open` has refused every path that leads outside; links found on the way are refused here.
 */
export async function unpack(archive: Archive, destination: string, options: UnpackOptions = {}): Promise<void> {
  const root = resolve(destination);
  mkdirSync(root, { recursive: true });
  const locate = locator(root);
  const progress = { filesDone: 0, files: archive.list().length, bytesDone: 0 };
  function advance(files: number, bytes: number): void {
    progress.filesDone += files;
    progress.bytesDone += bytes;
    options.signal?.throwIfAborted();
    options.onProgress?.({ ...progress });
  }

  async function stream(entry: Entry): Promise<void> {
    await overwrite(locate(entry), async (descriptor) => {
      let offset = 0;
      for await (const chunk of archive.entryReader(entry)) {
        writeAt(descriptor, offset, chunk);
        offset += chunk.length;
        advance(0, chunk.length);
      }
    });
    advance(1, 0);
  }

  const { createBatch = async (files: NewFiles) => createFiles(files) } = options;
  const creating = inOrder<NewFiles & { created: boolean[] }>(async ({ locations, contents, created }) => {
    for (const [i, bytes] of contents.entries()) {
      if (!created[i]) await overwrite(locations[i], async (descriptor) => writeAt(descriptor, 0, bytes));
      advance(1, bytes.length);
    }
  });
  try {
    for (const run of runsOf(archive.list())) {
      if ('large' in run) {
        await stream(run.large);
      } else {
        const files = { contents: await archive.readMany(run.small), locations: run.small.map(locate) };
        await creating.add(createBatch(files).then((created) => ({ ...files, created })));
      }
    }
    await creating.drain();
  } finally {
    await creating.abandon();
  }
}

/** Gives an entry's place on disk, after making its folders and seeing that each is a real one. */
export function locator(root: string): (entry: Pick<Entry, 'path'>) => string {
  const ready = new Set(['']);
  function prepareParent(path: string): void {
    const parent = path.slice(0, Math.max(0, path.lastIndexOf('/')));
    if (ready.has(parent)) return;
    prepareParent(parent);
    const location = root + sep + parent;
    const stats = lstatSync(location, { throwIfNoEntry: false });
    if (!stats) mkdirSync(location);
    else if (!stats.isDirectory()) throw inTheWay(location, stats.isSymbolicLink(), 'folder');
    ready.add(parent);
  }
  return ({ path }) => {
    if (process.platform === 'win32' && NOT_A_FILE_ON_WINDOWS.test(path)) {
      throw new ZpakError('unsafe-path', `${quote(path)} cannot be a file's name on Windows.`);
    }
    prepareParent(path);
    return root + sep + path;
  };
}

function inTheWay(location: string, isLink: boolean, needed: 'file' | 'folder'): Error {
  const cause = isLink ? 'is a symbolic link, which could lead out of the destination' : `is not a ${needed}`;
  return new Error(`${quote(location)} ${cause}. Remove it, or choose another destination.`);
}

/** By renaming, so that a hard link to a file elsewhere is replaced, not written through. */
export function overwrite(location: string, write: (descriptor: number) => Promise<void>): Promise<void> {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw inTheWay(location, stats.isSymbolicLink(), 'file');
  return replaceFile(location, write);
}
