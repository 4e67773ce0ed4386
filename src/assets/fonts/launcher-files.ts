import type { Id } from '../../core/identifier.ts';

/** The font files that are in the launcher's asset index and in no jar, with the first resource format that has each. */
const FIRST_FORMATS: ReadonlyMap<Id, number> = new Map([
  ['minecraft:font/unifont.zip', 15],
  ['minecraft:font/unifont_jp.zip', 32],
  ['minecraft:font/unifont_pua.zip', 63],
  ['minecraft:font/include/unifont_pua.json', 63],
]);

/** Whether the game has this file though its jar lacks it. */
export function isFromLauncher(file: Id, resourceFormat: number): boolean {
  return resourceFormat >= (FIRST_FORMATS.get(file) ?? Infinity);
}
