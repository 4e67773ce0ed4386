import { messageOf } from '../core/problem.ts';
import type { GameVersion } from '../core/versions.ts';
import type { PackFiles } from '../packs/pack-files.ts';
import { diskSource } from './disk-source.ts';

/** Refuses all but a client jar. */
export async function openJar(path: string): Promise<{ files: PackFiles; version: GameVersion }> {
  try {
    const { files, base } = await diskSource(path).open();
    if (!base) throw new Error('It is a pack, not a client jar. Name it without --base.');
    return { files, version: base };
  } catch (cause) {
    throw new Error(`${path} cannot be the base. ${messageOf(cause)}`, { cause });
  }
}
