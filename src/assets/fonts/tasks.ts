import { type Fault, FaultError } from '../../core/problem.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { decodePng, pngSize } from '../../formats/png/png.ts';
import { type CheckedFont, checkFont } from '../../formats/truetype/check-font.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { peekFile, unpackFile } from '../../packs/unpack-file.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob, TaskTools } from '../../reload/tasks.ts';
import { rescueImage } from '../image/other-formats.ts';
import { type FileSpec, parseFontDefinition } from './definition.ts';
import { readHexZip } from './read-hex.ts';
import type { HexGlyphs } from './unihex.ts';

export interface GlyphFileParams {
  readonly type: FileSpec['type'];
  readonly pngOnly: boolean;
  /** The job's share of the pixels that its batch may decode. */
  readonly allowance: number;
}

/** A sheet that is past its batch's allowance gives only the pixel count of its header. */
export type GlyphFileResult =
  RgbaImage | CheckedFont | HexGlyphs | { readonly fault: Fault } | { readonly postponed: number };

export const fontTasks = {
  parseFonts: (jobs: readonly LoadedJob[]) =>
    jobs.map(({ files }) => orFault(() => parseFontDefinition(readJson(files[0], 'lenient')))),

  async readGlyphFiles(
    jobs: readonly LoadedJob<GlyphFileParams>[],
    { transfer }: TaskTools,
  ): Promise<GlyphFileResult[]> {
    const batch = { allowance: jobs.reduce((sum, { params }) => sum + params.allowance, 0) };
    const results: GlyphFileResult[] = [];
    for (const { files, params } of jobs) {
      try {
        const read = await readGlyphFile(files[0], params.type, batch);
        if ('pixels' in read) transfer(read.pixels.buffer);
        if ('bytes' in read) transfer(read.bytes.buffer);
        if ('text' in read) transfer(read.text.buffer);
        results.push(read);
      } catch (error) {
        if (!(error instanceof FaultError)) throw error;
        const other = params.pngOnly ? undefined : await rescueImage(files[0], error.toFault());
        results.push(other?.image ?? { fault: other?.fault ?? error.toFault() });
      }
    }
    return results;
  },
};

async function readGlyphFile(
  file: RawFile,
  type: FileSpec['type'],
  batch: { allowance: number },
): Promise<GlyphFileResult> {
  // A stored file is a view of a whole batch, which would be copied along with it.
  if (type === 'ttf') return checkFont(peekFile(file).slice());
  if (type === 'unihex') return readHexZip(unpackFile(file));
  const bytes = peekFile(file);
  const { width, height } = pngSize(bytes);
  if (width * height > batch.allowance) return { postponed: width * height };
  batch.allowance -= width * height;
  return decodePng(bytes);
}
