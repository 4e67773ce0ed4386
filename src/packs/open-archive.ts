import { type Fault, FaultError, type Problem, problemAt } from '../core/problem.ts';
import { Archive } from '../zpak/archive.ts';
import { ZpakError } from '../zpak/errors.ts';
import type { RangeSource } from '../zpak/range-source.ts';
import { type ArchiveFiles, zipFiles, zpakFiles } from './archive-files.ts';
import { inspectPack, type PackKind } from './inspect.ts';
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

/** Opens a zip, jar or .zpak, whatever it is called. A refusal is a `FaultError`; the source's errors pass through. */
export async function openArchive(bytes: RangeSource, { name, identity }: ArchiveName): Promise<OpenedArchive> {
  const source = withReadAhead(bytes);
  const isZpak = (await readSignature(source)).startsWith('ZPAK');
  const { files, warnings } = await (isZpak ? openZpak(source) : zipFiles(source, identity));
  const kind = await inspectPack(files);
  const faults = isZpak || kind.base ? warnings : [...warnings, ...nameWarnings(name)];
  return { ...kind, files, problems: faults.map((fault) => problemAt({ pack: `file/${name}`, path: '' }, fault)) };
}

async function openZpak(source: RangeSource): Promise<ArchiveFiles> {
  try {
    return await zpakFiles(await Archive.open(source));
  } catch (error) {
    throw error instanceof ZpakError ? new FaultError(`zpak/${error.code}`, error.message) : error;
  }
}

function nameWarnings(name: string): Fault[] {
  if (name.endsWith('.zip') || !name.includes('.')) return [];
  const message = 'The game lists a zip only if its name ends in ".zip", in lower case. Rename it.';
  return [{ severity: 'warning', code: 'pack/extension', message }];
}
