import { type Fault, FaultError } from '../../core/problem.ts';
import { OGG_HEADER_BYTES, oggFault } from '../../formats/ogg.ts';
import { checkPng } from '../../formats/png/png.ts';
import { checkFont } from '../../formats/truetype/check-font.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { peekFile, unpackFile, unpackStart, unpackText } from '../../packs/unpack-file.ts';
import { readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { readHexZip } from '../fonts/read-hex.ts';
import { parseMetadata, readTextureOptions } from '../image/metadata.ts';
import { decodeImage } from '../image/tasks.ts';
import type { FileKind } from './kinds.ts';

export interface JudgeParams {
  readonly kind: FileKind;
  readonly pngOnly: boolean;
}

/** Each gives or throws its fault. */
const JUDGES: Readonly<
  Record<FileKind, (file: RawFile, pngOnly: boolean) => Promise<Fault | undefined> | Fault | undefined>
> = {
  async image(file, pngOnly) {
    return (await decodeImage(file, undefined, pngOnly, checkPng)).fault;
  },
  metadata: (file) => void readTextureOptions(parseMetadata(file)),
  json: (file) =>
    typeof readJson(file, 'lenient').value === 'object'
      ? undefined
      : refusal('The file holds no JSON object or list. Replace it.'),
  sound: (file) => oggFault(unpackStart(file, OGG_HEADER_BYTES)),
  font: (file) => void checkFont(peekFile(file).slice()),
  glyphs: async (file) => void (await readHexZip(unpackFile(file))),
  text: (file) => void textOf(file),
  shader: (file) =>
    /\bmain\b|#\s*(moj_import|include)/.test(codeOf(file))
      ? undefined
      : refusal('The shader has no "main" function. Add one.'),
  include: (file) => (/^\s*(#|$)|;/.test(codeOf(file)) ? undefined : refusal('The file is not GLSL. Replace it.')),
};

function refusal(message: string): never {
  throw new FaultError('file/unreadable', message);
}

function textOf(file: RawFile): string {
  const text = unpackText(file);
  const stray = text.replace(/[\t\n\f\r]/g, '').match(/\p{Cc}/u);
  return stray || /^\ufffd+$/.test(text) ? refusal('The file is not text. Save it as plain UTF-8.') : text;
}

function codeOf(file: RawFile): string {
  return textOf(file).replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, '');
}

export const otherFileTasks = {
  /** Whether each file is what its name says. */
  async judgeFiles(jobs: readonly LoadedJob<JudgeParams>[]): Promise<(Fault | undefined)[]> {
    const faults: (Fault | undefined)[] = [];
    for (const { files, params } of jobs) {
      try {
        faults.push(await JUDGES[params.kind](files[0], params.pngOnly));
      } catch (error) {
        if (!(error instanceof FaultError)) throw error;
        faults.push(error.toFault());
      }
    }
    return faults;
  },
};
