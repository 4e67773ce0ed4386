import { compareText } from '../../core/identifier.ts';
import { OUTSIDE } from '../../packs/contents.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import { writeZip } from '../../packs/zip/write-zip.ts';
import { type PackOptions, pack as writeZpak } from '../../zpak/pack.ts';
import type { Sink } from '../../zpak/sink.ts';
import { type IsOutput, openInput } from './inputs.ts';
import type { LeftOut } from './left-out.ts';
import { filesToWrite, type Output } from './outputs.ts';

export type ExportFormat = 'zip' | 'zpak';

/** Every file of the packs is in one of the two. */
export interface ExportPlan {
  readonly outputs: ReadonlyMap<string, Output>;
  readonly leftOut: readonly LeftOut[];
}

/** One pack as it is, with its licences and whatever the game or a mod reads. */
export async function planPack(id: string, pack: PackFiles, isOutput?: IsOutput): Promise<ExportPlan> {
  const { files, leftOut } = await openInput(id, pack, isOutput);
  const outputs = new Map(files.filter(({ path }) => !path.startsWith(OUTSIDE)).map((file) => [file.path, file]));
  for (const file of files.filter(({ path }) => path.startsWith(OUTSIDE))) {
    outputs.set(freePath(outputs, file.path.slice(OUTSIDE.length)), file);
  }
  return { outputs, leftOut: sortedLeftOut(leftOut) };
}

/** A place for a licence that no other file has. */
export function freePath(outputs: ReadonlyMap<string, unknown>, wanted: string): string {
  let path = wanted;
  for (let count = 2; outputs.has(path); count++) path = `credits-${count}-${wanted}`;
  return path;
}

export function sortedLeftOut(leftOut: readonly LeftOut[]): LeftOut[] {
  return leftOut.toSorted((a, b) => compareText(a.pack, b.pack) || compareText(a.path, b.path));
}

/** Streams. The same files give the same bytes, in the page and from the command. */
export async function writeExport(
  { outputs }: ExportPlan,
  format: ExportFormat,
  sink: Sink,
  task: Pick<PackOptions, 'signal' | 'onProgress'> = {},
): Promise<void> {
  await (format === 'zip' ? writeZip : writeZpak)(filesToWrite(outputs), sink, task);
}
