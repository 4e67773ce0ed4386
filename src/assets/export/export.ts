import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { compareText, isValidNamespace, isValidPath } from '../../core/identifier.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { isJunk } from '../../packs/junk.ts';
import { overlayDirectories } from '../../packs/metadata/pack-metadata.ts';
import { fileAt, type PackFile, type PackFiles } from '../../packs/pack-files.ts';
import { writeZip } from '../../packs/zip/write-zip.ts';
import { packToBytes } from '../../zpak/pack.ts';
import { flattenStack, NOTES, type StackToFlatten } from './flatten.ts';
import { readUnpacked } from './read-unpacked.ts';

export type ExportFormat = 'zip' | 'zpak';

/** The same files give the same bytes, in the page and from the command. */
export interface Exported {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly sha1: string;
  readonly files: number;
  /** What the game would not read, and so is not in it. */
  readonly leftOut: readonly string[];
}

const isRootFile = (path: string): boolean => /^pack\.(mcmeta|png)$/.test(path) || NOTES.test(path);
/** An editor's own files, and hidden ones. */
const WORK_FILES = /(^|\/)\.|\.(psd|xcf|kra|ase|aseprite|pdn|bbmodel|bak|tmp|swp)$/;

/** One pack, without junk, editors' files and names that the game refuses. */
export async function exportPack(pack: PackFiles, format: ExportFormat): Promise<Exported> {
  const read = (files: readonly PackFile[]): Promise<Map<PackFile, Uint8Array>> =>
    readUnpacked(files, (batch) => pack.read(batch.map(({ path }) => path)));
  const [metadata] = (await read([fileAt(pack.files, 'pack.mcmeta')])).values();
  const overlays = overlayDirectories(metadata);
  const isKept = ({ path }: PackFile): boolean => {
    const steps = path.split('/');
    const [tree, namespace, ...rest] = overlays.includes(steps[0]) ? steps.slice(1) : steps;
    const isResource = ['assets', 'data'].includes(tree) && rest.length > 0 && isValidNamespace(namespace);
    return !isJunk(path) && !WORK_FILES.test(path) && (isResource ? isValidPath(rest.join('/')) : isRootFile(path));
  };
  const all = [...pack.files.values()];
  const contents = await read(all.filter(isKept));
  const leftOut = all.filter((file) => !contents.has(file)).map(({ path }) => path);
  return archive(
    [...contents].map(([{ path }, bytes]) => [path, bytes]),
    leftOut,
    format,
  );
}

export async function exportStack(stack: StackToFlatten, format: ExportFormat): Promise<Exported> {
  const { files, leftOut } = await flattenStack(stack);
  const work = [...files.keys()].filter((path) => WORK_FILES.test(path));
  return archive(
    [...files].filter(([path]) => !work.includes(path)),
    [...leftOut, ...work],
    format,
  );
}

async function archive(
  files: readonly (readonly [string, Uint8Array])[],
  leftOut: string[],
  format: ExportFormat,
): Promise<Exported> {
  const sliced = async (bytes: Uint8Array): Promise<Uint8Array> =>
    sliceIsSpent() ? nextSlice().then(() => bytes) : bytes;
  const bytes = await (format === 'zip'
    ? writeZip(files)
    : packToBytes(files.map(([path, content]) => ({ path, content: () => sliced(content) }))));
  return { bytes, sha1: bytesToHex(sha1(bytes)), files: files.length, leftOut: leftOut.sort(compareText) };
}
