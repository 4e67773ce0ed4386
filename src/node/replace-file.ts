import { closeSync, fsyncSync, ftruncateSync, openSync, renameSync, rmSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Sink } from '../zpak/sink.ts';

const PARTIAL_NAME = /^\.zpack-[0-9a-z]+\.partial$/;

/** Whether a file of this name is being written by `replaceFile`, or was left by one that was killed. */
export function isPartialFile(name: string): boolean {
  return PARTIAL_NAME.test(name);
}

/** Lets `write` fill a new file beside `path`, which takes that name only if all went well. */
export async function replaceFile<T>(path: string, write: (descriptor: number) => Promise<T>): Promise<T> {
  const partial = join(dirname(path), `.zpack-${Math.random().toString(36).slice(2)}.partial`);
  const descriptor = openSync(partial, 'wx');
  try {
    const result = await write(descriptor).finally(() => closeSync(descriptor));
    renameSync(partial, path);
    return result;
  } catch (error) {
    rmSync(partial, { force: true });
    throw error;
  }
}

/** The same for an archive, which is on the disk before it takes the name. */
export function replaceThroughSink<T>(
  path: string,
  write: (sink: Sink) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return replaceFile(path, async (descriptor) => {
    const result = await write({
      async write(offset, bytes) {
        writeAt(descriptor, offset, bytes);
        // Lets timers and signal handlers run.
        await setImmediate();
      },
      truncate: (length) => ftruncateSync(descriptor, length),
    });
    signal?.throwIfAborted();
    fsyncSync(descriptor);
    return result;
  });
}

export function writeAt(descriptor: number, offset: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; )
    done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
}
