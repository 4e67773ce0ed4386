import { closeSync, openSync, rmSync } from 'node:fs';
import { writeAt } from './replace-file.ts';

export interface NewFiles {
  readonly locations: readonly string[];
  readonly contents: readonly Uint8Array[];
}

/** Tells for each file whether it was created. It is not if its name is taken, even by a link to nothing. */
export function createFiles({ locations, contents }: NewFiles): boolean[] {
  return locations.map((location, i) => createFile(location, contents[i]));
}

function createFile(location: string, bytes: Uint8Array): boolean {
  let descriptor: number;
  try {
    // An exclusive open follows no link.
    descriptor = openSync(location, 'wx');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
  try {
    writeAt(descriptor, 0, bytes);
  } catch (error) {
    rmSync(location);
    throw error;
  } finally {
    closeSync(descriptor);
  }
  return true;
}
