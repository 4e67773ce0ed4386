import { WROUGHT_IRON } from '../materials.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import type { Textures } from '../paint/texture.ts';

const POWDER_RED = 0xc63a2c;
const STRAP = 0xe4d8bc;
const CASING = 0xb9805a;

export const CARGO_TEXTURES: Textures = {
  tnt_side: new Canvas().paint((x, y) =>
    y % 8 === 3 || y % 8 === 4 ? ink(STRAP) : ink(POWDER_RED, 1 - (x % 4) * 0.8),
  ),
  tnt_top: new Canvas().paint((x, y) =>
    x % 4 === 1 && y % 4 === 1 ? ink(WROUGHT_IRON) : ink(POWDER_RED, x % 4 === 3 || y % 4 === 3 ? -1.5 : 0),
  ),
  hopper_outside: new Canvas().fill(ink(WROUGHT_IRON)).bevel(1).shade(-2, [2, 2, 12, 12]),
  spawner: new Canvas().paint((x, y) => (x % 5 === 0 || y % 5 === 0 ? ink(WROUGHT_IRON, (x + y) % 2) : undefined)),
  command_block_side: new Canvas()
    .fill(ink(CASING))
    .bevel(1.5)
    .paint((x, y) => (x % 3 === 0 && y % 3 === 0 ? ink(0x7cd060) : ink(WROUGHT_IRON, -1)), [4, 4, 8, 8]),
};
