import { unpackText } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';

/** The game never shows the line that has this hash. */
const HIDDEN_HASH = 125780783;

export const splashTasks = {
  parseSplashes: (jobs: readonly LoadedJob[]) =>
    jobs.map(({ files }) => orFault(() => splashesIn(unpackText(files[0])))),
};

function splashesIn(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines.map((line) => line.trim()).filter((line) => javaHash(line) !== HIDDEN_HASH);
}

function javaHash(text: string): number {
  return text.split('').reduce((hash, unit) => (Math.imul(hash, 31) + unit.charCodeAt(0)) | 0, 0);
}
