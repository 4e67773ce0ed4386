import { FaultError } from '../../core/problem.ts';
import type { Build, BuildInput } from '../../formats/builds/build.ts';
import { causeOf, damagedFile } from '../../formats/builds/faults.ts';
import { notABuild, openFile } from '../../formats/builds/files/open-file.ts';
import { isBuildName, kindOfFile } from '../../formats/builds/sniff.ts';
import { findWorlds } from '../../formats/builds/worlds/find-world.ts';
import { openWorld, severalBuilds } from '../../formats/builds/worlds/open-world.ts';
import type { RangeSource } from '../../zpak/range-source.ts';
import { type ZipFolder, zipFolder } from './zip-folder.ts';

/** A pack, a jar or a mod may hold structures too. */
const OF_A_PACK = /(^|\/)(pack\.mcmeta|manifest\.json|META-INF\/.*|(assets|data)\/[^/]+\/.+)$/;

async function openInside(zip: ZipFolder, paths: readonly string[]): Promise<Build> {
  const [path] = paths;
  const build = await openFile(path.slice(path.lastIndexOf('/') + 1), (await zip.open(path)) as RangeSource);
  return { ...build, info: { ...build.info, faults: severalBuilds(paths) } };
}

/** The way to open it, or undefined if it is no build. Throws a `FaultError` for what is no sound zip either. */
async function openerOf(input: BuildInput): Promise<(() => Promise<Build>) | undefined> {
  const { name } = input;
  if ('file' in input && (await kindOfFile(name, input.file))) return () => openFile(name, input.file);
  const zip = 'file' in input ? await zipFolder(input.file) : undefined;
  const folder = 'folder' in input ? input.folder : (zip as ZipFolder);
  const worlds = await findWorlds(folder);
  if (worlds.length > 0) return () => openWorld(name, folder, worlds);
  const files = zip?.paths.filter(isBuildName).sort() ?? [];
  if (!zip || files.length === 0 || zip.paths.some((path) => OF_A_PACK.test(path))) return undefined;
  return () => openInside(zip, files);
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
