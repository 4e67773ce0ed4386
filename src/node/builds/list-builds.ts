import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { SaveFolder } from '../../formats/builds/build.ts';
import type { ServedBuild } from '../../formats/builds/served.ts';
import { readLevelData, titleOf } from '../../formats/builds/worlds/level.ts';
import { numberIn } from '../../formats/nbt/plain-nbt.ts';
import type { Installation } from '../launchers/installations.ts';
import { namesIn } from '../launchers/records.ts';
import { diskBuild } from './disk-build.ts';

export interface BuildOptions {
  /** A structure, a schematic, or a world's folder or zip. */
  readonly build?: string;
  /** Its saves are served. */
  readonly installation?: Pick<Installation, 'directory'>;
}

export interface SharedBuild {
  readonly id: string;
  readonly role: ServedBuild['role'];
  readonly path: string;
}

/** What is there now. */
export function sharedBuilds({ build, installation }: BuildOptions): SharedBuild[] {
  const saves = installation && join(installation.directory, 'saves');
  const worlds = saves ? namesIn(saves).map((name) => join(saves, name)) : [];
  const shared = (role: SharedBuild['role'], path: string): SharedBuild => ({
    id: createHash('sha256').update(resolve(path)).digest('hex').slice(0, 16),
    role,
    path: resolve(path),
  });
  return [
    ...(build === undefined ? [] : [shared('named', build)]),
    ...worlds.filter((path) => existsSync(join(path, 'level.dat'))).map((path) => shared('save', path)),
  ];
}

/** A save that cannot be read is listed all the same, and says why when it is opened. */
async function coverOf(folder: SaveFolder): Promise<Pick<ServedBuild, 'title' | 'lastPlayed'>> {
  const data = await readLevelData(folder, '').catch(() => undefined);
  return data ? { title: titleOf(data) || undefined, lastPlayed: numberIn(data.LastPlayed) } : {};
}

/** The named one, and then the saves, the last played first. */
export async function listBuilds(options: BuildOptions): Promise<ServedBuild[]> {
  const listed: ServedBuild[] = [];
  for (const { id, role, path } of sharedBuilds(options)) {
    const input = await diskBuild(path);
    if (!input || listed.some((other) => other.id === id)) continue;
    const cover = 'folder' in input ? await coverOf(input.folder) : {};
    listed.push({ id, role, name: input.name, kind: 'folder' in input ? 'folder' : 'file', ...cover });
  }
  const rank = ({ role, lastPlayed = 0 }: ServedBuild): number => (role === 'named' ? Infinity : lastPlayed);
  return listed.sort((a, b) => rank(b) - rank(a));
}
