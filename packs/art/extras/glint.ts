import { armourGlint, ITEM_GLINT } from '../../../src/assets/entities/glint.ts';
import { pathOf } from '../../../src/core/identifier.ts';
import type { ExtraFiles } from '../extras.ts';
import { ASSETS } from '../items/files.ts';
import { encodePng } from '../paint/png.ts';

const FORMAT = 97;
const SIZE = 64;
/** Across one slanting band of light. */
const BAND = [0x5a309c, 0x5a309c, 0x5a309c, 0x6c3cb8, 0x8a52e0, 0xb484ff, 0x8a52e0, 0x6c3cb8];

export async function files(): Promise<ExtraFiles> {
  const image = await encodePng(SIZE, SIZE, (x, y) => [BAND[((x + y) >> 1) % BAND.length], 255]);
  return Object.fromEntries([ITEM_GLINT, armourGlint(FORMAT)].map((file) => [`${ASSETS}/${pathOf(file)}`, image]));
}
