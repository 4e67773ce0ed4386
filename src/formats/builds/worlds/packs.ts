import { zipSync } from 'fflate';
import { LIMITS } from '../../../core/limits.ts';
import { FaultError } from '../../../core/problem.ts';
import type { SaveFolder, WorldPack } from '../build.ts';
import { mebibytes } from '../faults.ts';
import { joinPath, namesIn } from '../save-folder.ts';
import type { Level } from './level.ts';

const RESOURCES = 'resources.zip';
/** Past it, a folder is a link to itself. */
const MOST_DEPTH = 64;

export async function findPacks(folder: SaveFolder, root: string, level: Level): Promise<WorldPack[]> {
  const holds = async (path: string, name: string): Promise<boolean> =>
    (await namesIn(folder, joinPath(root, path))).files.includes(name);
  const resources: WorldPack[] = [];
  // It lies in the first from 26.1.
  for (const path of ['resourcepacks', '']) {
    if (resources.length > 0 || !(await holds(path, RESOURCES))) continue;
    resources.push({ tree: 'assets', name: RESOURCES, path: joinPath(path, RESOURCES), isDirectory: false });
  }
  const data: WorldPack[] = [];
  for (const { name, isDirectory } of await folder.list(joinPath(root, 'datapacks'))) {
    const path = `datapacks/${name}`;
    const isPack = isDirectory ? await holds(path, 'pack.mcmeta') : /^(?!\._).*\.zip$/.test(name);
    if (isPack && !level.disabledPacks.includes(`file/${name}`)) data.push({ tree: 'data', name, path, isDirectory });
  }
  // The game puts one that it has not seen yet on top.
  const order = ({ name }: WorldPack): number => level.enabledPacks.indexOf(`file/${name}`) >>> 0;
  return [...resources, ...data.sort((a, b) => order(a) - order(b))];
}

/** A zip as it is, and a folder as a zip of it. */
export async function readPack(folder: SaveFolder, root: string, pack: WorldPack): Promise<Uint8Array<ArrayBuffer>> {
  const start = joinPath(root, pack.path);
  let total = 0;
  async function read(path: string): Promise<Uint8Array<ArrayBuffer>> {
    const file = await folder.open(joinPath(start, path));
    if (!file) throw new Error(`The world no longer has ${joinPath(pack.path, path)}.`);
    total += file.size;
    if (total <= LIMITS.fileBytes) return file.read(0, file.size);
    const message = `${pack.path} is past the limit of ${mebibytes(LIMITS.fileBytes)}. Add it by itself, as a pack.`;
    throw new FaultError('build/too-large', message);
  }
  if (!pack.isDirectory) return read('');
  const files: [string, Uint8Array][] = [];
  async function walk(path: string, depth: number): Promise<void> {
    for (const { name, isDirectory } of await folder.list(joinPath(start, path))) {
      const inner = joinPath(path, name);
      if (!isDirectory) files.push([inner, await read(inner)]);
      else if (depth < MOST_DEPTH && !name.startsWith('.')) await walk(inner, depth + 1);
    }
  }
  await walk('', 0);
  return zipSync(Object.fromEntries(files), { level: 0, mtime: '2000-01-02' });
}
