import { type Fault, FaultError, type Problem, problemAt } from '../core/problem.ts';
import { Archive } from '../zpak/archive.ts';
import { ZpakError } from '../zpak/errors.ts';
import type { RangeSource } from '../zpak/range-source.ts';
import { type ArchiveFiles, zipFiles, zpakFiles } from './archive-files.ts';
import { inspectPack, type PackKind } from './inspect.ts';
import { addOnOf, emptyJar } from './jars.ts';
import type { PackFiles } from './pack-files.ts';
import { withReadAhead } from './read-ahead.ts';
import { readSignature } from './zip/sniff.ts';

export interface ArchiveName {
  /** The file's: 'Faithful.zip'. */
  readonly name: string;
  /** Changes whenever a zip's bytes do. A .zpak has hashes of its own. */
  readonly identity: string;
}

export interface OpenedArchive extends PackKind {
  readonly files: PackFiles;
  /** Of the pack `file/<name>`. */
  readonly problems: readonly Problem[];
}

const EMPTY_ZIP_BYTES = 22;

/** Opens a zip, jar or .zpak, whatever it is called. A refusal is a `FaultError`; the source's errors pass through. */
export async function openArchive(bytes: RangeSource, { name, identity }: ArchiveName): Promise<OpenedArchive> {
  if (bytes.size <= EMPTY_ZIP_BYTES && /\.jar$/i.test(name)) throw emptyJar();
  const source = withReadAhead(bytes);
  const isZpak = (await readSignature(source)).startsWith('ZPAK');
  const { files, faults: found } = await (isZpak ? openZpak(source) : zipFiles(source, identity));
  const kind = await inspectPack(files);
  const faults = isZpak || kind.base ? found : [...found, ...nameWarnings(name, files)];
  return { ...kind, files, problems: faults.map((fault) => problemAt({ pack: `file/${name}`, path: '' }, fault)) };
}

async function openZpak(source: RangeSource): Promise<ArchiveFiles> {
  try {
    return await zpakFiles(await Archive.open(source));
  } catch (error) {
    throw error instanceof ZpakError ? new FaultError(`zpak/${error.code}`, error.message) : error;
  }
}

function nameWarnings(name: string, { files }: PackFiles): Fault[] {
  if (name.endsWith('.zip') || !name.includes('.')) return [];
  const addOn = addOnOf(files);
  const message = addOn
    ? `This is ${addOn}. Its files load here as a pack, without its code; the game lists only a copy that ends in ".zip".`
    : 'The game lists a zip only if its name ends in ".zip", in lower case. Rename it.';
  return [{ severity: 'warning', code: 'pack/extension', message }];
}
