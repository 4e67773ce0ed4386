import { FaultError } from '../../core/problem.ts';
import type { Build, BuildInput, SaveFolder } from '../../formats/builds/build.ts';
import { causeOf, Damage, damagedFile, notABuild, partOfWorld, severalBuilds } from '../../formats/builds/faults.ts';
import { openFile } from '../../formats/builds/files/open-file.ts';
import { kindOfFile } from '../../formats/builds/sniff.ts';
import { survey } from '../../formats/builds/survey.ts';
import { openWorld } from '../../formats/builds/worlds/open-world.ts';
import { zipFolder } from './zip-folder.ts';

/** A folder of a thousand old schematics is refused as soon as one of a few. */
const MOST_TRIED = 8;

async function openInside(folder: SaveFolder, path: string): Promise<Build> {
  const file = await folder.open(path);
  if (!file) throw notABuild();
  return openFile(path.slice(path.lastIndexOf('/') + 1), file);
}

/** A download may hold a build for Bedrock or an old game too, so one that is refused gives way to the next. */
async function openFirst(paths: readonly string[], open: (path: string) => Promise<Build>): Promise<Build> {
  let refusal: unknown;
  for (const path of paths.slice(0, MOST_TRIED)) {
    try {
      const build = await open(path);
      return { ...build, info: { ...build.info, faults: severalBuilds(path, paths.length) } };
    } catch (error) {
      if (!(error instanceof FaultError || error instanceof Damage)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

/** The way to open it, or undefined if it is no build. Throws a `FaultError` for a file that is no sound zip either. */
async function openerOf(input: BuildInput): Promise<(() => Promise<Build>) | undefined> {
  const { name } = input;
  if ('file' in input && (await kindOfFile(name, input.file))) return () => openFile(name, input.file);
  const folder = 'folder' in input ? input.folder : await zipFolder(input.file);
  const { worlds, files, hasRegions } = await survey(folder);
  if (worlds.length > 0) return () => openFirst(worlds, (root) => openWorld(name, folder, root));
  if (hasRegions) return () => Promise.reject(partOfWorld('the region files'));
  return files.length > 0 ? () => openFirst(files, (path) => openInside(folder, path)) : undefined;
}

/** By its content, of which little is read. It also holds for the builds that `openBuild` refuses by their kind. */
export async function isBuild(input: BuildInput): Promise<boolean> {
  try {
    return (await openerOf(input)) !== undefined;
  } catch (error) {
    if (error instanceof FaultError) return false;
    throw error;
  }
}

/** A structure, a schematic, a world's folder, or a zip of one of those. A refusal is a `FaultError`. */
export async function openBuild(input: BuildInput): Promise<Build> {
  try {
    const open = await openerOf(input);
    if (open) return await open();
  } catch (error) {
    if (!(error instanceof FaultError && error.code === 'pack/not-an-archive'))
      throw damagedFile('The file', causeOf(error));
  }
  throw notABuild();
}
