import { type Problem, problemAt } from '../../core/problem.ts';
import type { Reader } from '../../reload/recorder.ts';
import { isFromBase } from '../base-pack.ts';

const MODDED = 'only OptiFine and mods like it read this folder. The game ignores it, and so does Restitch.';
const OLD_PROGRAM = 'Restitch does not run the shader programs that the game had before 1.21.5.';
const OLD_EFFECT = 'Restitch does not run the post effects that the game had before 1.21.2.';
const SCREENS = "of the game's screens, Restitch draws only the HUD, from textures/gui/sprites.";
const OVERLAYS = 'of these textures, Restitch draws only the enchantment glint.';
const WEATHER = 'Restitch has no weather and no End.';
const MAPS = 'Restitch draws no maps.';

/** Files that are shown after all, or that the game would not show either unless a font names them. */
const SHOWN_TEXTURES =
  /^(?!minecraft:)|:textures\/(gui\/sprites\/|misc\/enchanted_glint|map\/decorations\/|environment\/(celestial\/|clouds|sun|moon))/;

const FOLDERS: readonly (readonly [directory: string, extension: string, code: string, reason: string])[] = [
  ['optifine', '', 'optifine/not-previewed', MODDED],
  ['mcpatcher', '', 'optifine/not-previewed', MODDED],
  ['shaders/core', '.json', 'shader/not-previewed', OLD_PROGRAM],
  ['shaders/post', '.json', 'post-effect/not-previewed', OLD_EFFECT],
  ['shaders/program', '', 'post-effect/not-previewed', OLD_EFFECT],
  ['textures/gui', '.png', 'texture/not-previewed', SCREENS],
  ['textures/misc', '.png', 'texture/not-previewed', OVERLAYS],
  ['textures/environment', '.png', 'texture/not-previewed', WEATHER],
  ['textures/map', '.png', 'texture/not-previewed', MAPS],
];

/** One problem for each pack's folder of files that are meant for a mod, an older renderer, or a part of the game that is not here. */
export function listForeignFolders(reader: Reader): Problem[] {
  return FOLDERS.flatMap(([directory, extension, code, reason]) => {
    const folders = new Map<string, { pack: string; path: string; count: number }>();
    const ids = reader.list(directory, extension).filter((id) => extension !== '.png' || !SHOWN_TEXTURES.test(id));
    for (const file of ids.flatMap((id) => reader.stack(id))) {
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
