import { FaultError, messageOf } from '../../core/problem.ts';
import { contentsOf } from '../../packs/contents.ts';
import type { HeldFile, PackContents, PackFiles, RawFile } from '../../packs/pack-files.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { initHash } from '../../zpak/hash.ts';
import type { LeftOut, Reason } from './left-out.ts';
import { type Role, roleFinder } from './roles.ts';

/** A file that an export may take. */
export interface InputFile extends HeldFile {
  readonly pack: string;
  readonly role: Role;
  readonly contents: PackContents;
}

export interface Input {
  readonly files: readonly InputFile[];
  /** What no export takes. */
  readonly leftOut: readonly LeftOut[];
  readonly metadata: Uint8Array;
}

/** Whether a pack's file is the very file that is being written. */
export type IsOutput = (pack: string, file: HeldFile) => boolean;

/** Sorts all that a pack's folder or archive holds. */
export async function openInput(pack: string, source: PackFiles, isOutput?: IsOutput): Promise<Input> {
  const [contents] = await Promise.all([contentsOf(source), initHash()]);
  if (!contents.files.some(({ path }) => path === 'pack.mcmeta')) throw new Error(`${pack} has no pack.mcmeta.`);
  const metadata = await readWhole({ pack, path: 'pack.mcmeta', contents });
  const roleOf = roleFinder(metadata);
  const files: InputFile[] = [];
  const leftOut: LeftOut[] = [];
  for (const { path, cause } of contents.unlisted) {
    // A folder is judged as a file in it would be.
    const role = roleOf(path.endsWith('/') ? `${path}file` : path);
    if (typeof role === 'object') leftOut.push({ pack, path, ...role });
    else if (cause === undefined) leftOut.push({ pack, path, reason: 'hidden' });
    else throw new Error(`${pack}: ${path} could not be read. ${messageOf(cause)}`, { cause });
  }
  for (const file of contents.files) {
    const { path, size } = file;
    const role: Role | { reason: Reason } = isOutput?.(pack, file) ? { reason: 'output' } : roleOf(path);
    if (typeof role === 'object') leftOut.push({ pack, path, ...role });
    else files.push({ pack, path, size, role, contents });
  }
  return { files, leftOut, metadata };
}

export async function readWhole(file: Pick<InputFile, 'pack' | 'path' | 'contents'>): Promise<Uint8Array> {
  return unpackInput(file, (await file.contents.read([file.path]))[0]);
}

/** A damaged file is refused by its path. */
export function unpackInput({ pack, path }: Pick<InputFile, 'pack' | 'path'>, raw: RawFile): Uint8Array {
  try {
    return unpackFile(raw);
  } catch (error) {
    throw error instanceof FaultError ? new FaultError(error.code, `${pack}: ${path}: ${error.message}`) : error;
  }
}
