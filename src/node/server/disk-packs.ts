import { type Dirent, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FaultError, messageOf, type Problem, problemAt } from '../../core/problem.ts';
import type { GameVersion } from '../../core/versions.ts';
import { builtInPacks } from '../../data/built-in.ts';
import { isJunk } from '../../packs/junk.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import type { PackSource as FileSource } from '../../packs/pack-source.ts';
import { listingOf, type OfferedPack, offerDataPack, type PackSource } from '../../server/pack-source.ts';
import { diskSource } from '../disk-source.ts';
import { checkSymlink } from '../symlink-rules.ts';
import { DATA_PACKS_FOLDER } from './server-folder.ts';

/** Where the `vanilla` data pack comes from: the built-in pack, or a jar. */
export interface DataBase {
  readonly files: PackFiles;
  readonly version: GameVersion;
}

/** The base's data packs, and those in the `datapacks` of a server's folder. */
export async function diskPacks(folder: string, { files, version }: DataBase): Promise<PackSource> {
  const builtIn = await builtInPacks(files, version);
  const root = join(folder, DATA_PACKS_FOLDER);
  /** By kind and name. They hold the indexes that make an unchanged pack cheap. */
  let sources = new Map<string, FileSource>();

  async function offer(entry: Dirent, kept: typeof sources): Promise<OfferedPack | Problem> {
    const location = { pack: `file/${entry.name}`, path: '' };
    const path = join(root, entry.name);
    try {
      if (entry.isSymbolicLink()) checkSymlink(path, folder);
      const isFolder = statSync(path).isDirectory();
      if (!isFolder && !/\.(zip|zpak)$/i.test(entry.name)) {
        const message = 'This is neither a folder nor a zip, so it is passed over.';
        return problemAt(location, { severity: 'warning', code: 'pack/not-a-pack', message });
      }
      const key = `${isFolder} ${entry.name}`;
      const source = sources.get(key) ?? diskSource(path, { rulesDirectory: folder });
      kept.set(key, source);
      return await offerDataPack(location.pack, await source.open({ rescan: true }), version);
    } catch (error) {
      if (error instanceof FaultError) return problemAt(location, error.toFault());
      const message = `The pack cannot be read, so it is left out. ${messageOf(error)}`;
      return problemAt(location, { severity: 'error', code: 'pack/unavailable', message });
    }
  }

  return {
    async list() {
      mkdirSync(root, { recursive: true });
      const entries = readdirSync(root, { withFileTypes: true });
      const listed = entries.filter(({ name }) => !name.startsWith('.') && !isJunk(name) && !isJunk(`${name}/`));
      const kept: typeof sources = new Map();
      const offers = await Promise.all(listed.map((entry) => offer(entry, kept)));
      sources = kept;
      return listingOf([...builtIn, ...offers], version);
    },
    async create(name, texts) {
      const pack = join(root, name);
      if (dirname(pack) !== root) throw new Error(`'${name}' cannot be a folder's name.`);
      // Fails if the name is taken.
      mkdirSync(pack);
      for (const [path, text] of Object.entries(texts)) {
        mkdirSync(dirname(join(pack, path)), { recursive: true });
        writeFileSync(join(pack, path), text);
      }
      mkdirSync(join(pack, 'data'), { recursive: true });
    },
  };
}
