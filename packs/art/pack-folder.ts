import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PackFiles } from './build-packs.ts';

export function packFolder(pack: string): string {
  return fileURLToPath(new URL(`../${pack}`, import.meta.url));
}

/** The paths at which a pack's folder differs from `files`: changed, absent or left over. */
export async function stalePaths(pack: string, files: PackFiles): Promise<string[]> {
  const folder = packFolder(pack);
  const stale = new Set(files.keys());
  for (const entry of existsSync(folder) ? await readdir(folder, { recursive: true, withFileTypes: true }) : []) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(folder, file).replaceAll(sep, '/');
    if (!entry.isFile()) continue;
    const wanted = files.get(path);
    if (wanted && (await readFile(file)).equals(wanted)) stale.delete(path);
    else stale.add(path);
  }
  return [...stale];
}
