import {
  closeSync,
  createReadStream,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname, sep } from 'node:path';
import { quote } from '../zpak/errors.ts';
import { BLOCK_BYTES, type Entry } from '../zpak/format.ts';
import { type Content, type PackFile, type PackOptions, pack } from '../zpak/pack.ts';
import { nativeCodec } from './native-deflate.ts';
import { isPartialFile, replaceThroughSink } from './replace-file.ts';

// Synchronous calls throughout: for thousands of tiny files, a trip to the thread pool costs more than the call.

/** Packs every file under `folder`. `output` may lie inside it, and is then left out. */
export async function packFolder(folder: string, output: string, options?: PackOptions): Promise<Entry[]> {
  const earlier = existsSync(output) ? realpathSync(output) : undefined;
  return packToFile(folderFiles(folder, earlier), output, options);
}

/** An earlier file at `output` stays as it is until the new archive is complete and on disk. */
export async function packToFile(files: Iterable<PackFile>, output: string, options?: PackOptions): Promise<Entry[]> {
  if (statSync(output, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Error(`${quote(output)} is not a file. Name the archive to write, such as pack.zpak.`);
  }
  mkdirSync(dirname(output), { recursive: true });
  const codec = options?.codec ?? nativeCodec;
  return replaceThroughSink(output, (sink) => pack(files, sink, { ...options, codec }), options?.signal);
}

/** The regular files under a folder, but for the one whose real path is `except`. Symbolic links are followed. */
export function folderFiles(folder: string, except?: string): PackFile[] {
  const files: PackFile[] = [];
  const scratch = new Uint8Array(BLOCK_BYTES);

  function walk(directory: string, prefix: string, ancestors: readonly string[]): void {
    if (ancestors.includes(directory)) {
      throw new Error(`The link ${quote(prefix.slice(0, -1))} leads back to a folder that holds it. Remove the link.`);
    }
    for (const child of readdirSync(directory, { withFileTypes: true })) {
      const path = prefix + child.name;
      const linked = child.isSymbolicLink();
      const location = linked ? followLink(directory + sep + child.name, path) : directory + sep + child.name;
      const kind = linked ? statSync(location) : child;
      if (kind.isDirectory()) walk(location, `${path}/`, [...ancestors, directory]);
      else if (kind.isFile() && location !== except && !isPartialFile(child.name)) {
        files.push({ path, content: () => contentOf(location, scratch) });
      }
    }
  }

  walk(realpathSync(folder), '', []);
  return files;
}

function followLink(location: string, path: string): string {
  if (!existsSync(location)) throw new Error(`The link ${quote(path)} leads nowhere. Mend it or remove it.`);
  return realpathSync(location);
}

/** Goes by what can be read now, not by a size found earlier. */
function contentOf(location: string, scratch: Uint8Array): Content {
  const descriptor = openSync(location, 'r');
  try {
    for (let length = 0; length < scratch.length; ) {
      const bytesRead = readSync(descriptor, scratch, length, scratch.length - length, length);
      if (bytesRead === 0) return Buffer.from(scratch.subarray(0, length));
      length += bytesRead;
    }
  } finally {
    closeSync(descriptor);
  }
  return createReadStream(location, { highWaterMark: BLOCK_BYTES });
}
