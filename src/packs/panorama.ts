import { memoryFiles } from './memory-files.ts';
import type { PackLayer } from './pack.ts';
import type { PackFiles } from './pack-files.ts';

const PATHS = [0, 1, 2, 3, 4, 5, 'overlay'].map(
  (face) => `assets/minecraft/textures/gui/title/background/panorama_${face}.png`,
);
/** A PNG of one grey pixel, in Base64. */
const STAND_IN = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==';

let standIns: Promise<PackFiles> | undefined;

/** The launcher supplies the title screen's panorama, so a pack may name it though the jar lacks it. */
export async function panoramaUnder(jar: PackFiles): Promise<PackLayer[]> {
  if (jar.files.has(PATHS[0])) return [];
  standIns ??= memoryFiles(
    PATHS.map((path) => [path, Uint8Array.from(atob(STAND_IN), (letter) => letter.charCodeAt(0))]),
  );
  return [{ files: await standIns }];
}
