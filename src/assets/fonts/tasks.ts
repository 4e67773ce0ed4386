import { type Fault, FaultError } from '../../core/problem.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob, TaskTools } from '../../reload/tasks.ts';
import type { RgbaImage } from '../image/image.ts';
import { decodePng } from '../image/png.ts';
import { type FileSpec, parseFontDefinition } from './definition.ts';
import { readHexZip } from './read-hex.ts';
import { readTrueType, type TrueType } from './truetype.ts';
import type { HexGlyphs } from './unihex.ts';

/** A provider's file, decoded and checked. */
export type GlyphFile = RgbaImage | TrueType | HexGlyphs;

export const fontTasks = {
  parseFonts: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) => orFault(() => parseFontDefinition(readJson(files[0], 'lenient')))),

  readGlyphFiles: (jobs: readonly LoadedJob<FileSpec['type']>[], { transfer }: TaskTools) =>
    Promise.all(
      jobs.map(async ({ files, params }): Promise<GlyphFile | { readonly fault: Fault }> => {
        try {
          const read = await readGlyphFile(files[0], params);
          if ('pixels' in read) transfer(read.pixels.buffer);
          if ('text' in read) transfer(read.text.buffer);
          return read;
        } catch (error) {
          if (error instanceof FaultError) return { fault: error.toFault() };
          throw error;
        }
      }),
    ),
};

function readGlyphFile(file: RawFile, type: FileSpec['type']): GlyphFile | Promise<GlyphFile> {
  const bytes = unpackFile(file);
  if (type === 'bitmap') return decodePng(bytes);
  // A stored file is a view of a whole batch, which would be copied along with it.
  return type === 'ttf' ? readTrueType(bytes.slice()) : readHexZip(bytes);
}
