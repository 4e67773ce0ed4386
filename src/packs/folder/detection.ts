import { isJunk } from '../junk.ts';

/** Which files of a `resourcepacks` folder are packs. The game takes `.zip` alone, in lower case. */
export function isPackArchiveName(name: string): boolean {
  return /\.(zip|zpak)$/i.test(name) && !isJunk(name);
}
