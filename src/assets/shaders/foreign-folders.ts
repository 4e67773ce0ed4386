import { type Problem, problemAt } from '../../core/problem.ts';
import type { Reader } from '../../reload/recorder.ts';
import { isFromBase } from '../base-pack.ts';

const MODDED = 'only OptiFine and mods like it read this folder. The game ignores it, and so does Restitch.';
const OLD_PROGRAM = 'Restitch does not run the shader programs that the game had before 1.21.5.';
const OLD_EFFECT = 'Restitch does not run the post effects that the game had before 1.21.2.';

const FOLDERS: readonly (readonly [directory: string, extension: string, code: string, reason: string])[] = [
  ['optifine', '', 'optifine/not-previewed', MODDED],
  ['mcpatcher', '', 'optifine/not-previewed', MODDED],
  ['shaders/core', '.json', 'shader/not-previewed', OLD_PROGRAM],
  ['shaders/post', '.json', 'post-effect/not-previewed', OLD_EFFECT],
  ['shaders/program', '', 'post-effect/not-previewed', OLD_EFFECT],
];

/** One problem for each pack's folder of files that are meant for a mod, or for an older renderer. */
export function listForeignFolders(reader: Reader): Problem[] {
  return FOLDERS.flatMap(([directory, extension, code, reason]) => {
    const folders = new Map<string, { pack: string; path: string; count: number }>();
    for (const file of reader.list(directory, extension).flatMap((id) => reader.stack(id))) {
      if (isFromBase(file)) continue;
      const path = file.path.slice(0, file.path.length - file.id.split(':')[1].length) + directory;
      const key = `${file.pack} ${path}`;
      folders.set(key, { pack: file.pack, path, count: (folders.get(key)?.count ?? 0) + 1 });
    }
    return [...folders.values()].map(({ count, ...folder }) => {
      const message = `Not previewed (${count === 1 ? '1 file' : `${count} files`}): ${reason}`;
      return problemAt(folder, { severity: 'info', code, message });
    });
  });
}
