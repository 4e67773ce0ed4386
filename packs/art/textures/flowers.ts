import { DYES, STEM } from '../materials.ts';
import { Canvas } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid, points } from '../paint/grid.ts';
import { planted } from '../paint/painters.ts';
import { forEachOf, mipmapped, type Texture, type Textures } from '../paint/texture.ts';

const [WHITE, POLLEN] = [0xf1f1ea, 0xf6c52e];

const STALK = `
  ....3....
  ....3....
  ....3..44
  54..3.432
  .43.232..
  ..3232...
  ....2....`;

const TULIP_STALK = `
  ...3...
  4..3...
  43.3..4
  .3.3.43
  .33232.
  ..2322.
  ...2...`;

/** Thin stems vanish in the distance under the usual mipmaps. */
export function sprig(sprite: Canvas): Texture {
  return mipmapped('strict_cutout', planted(sprite));
}

/** `head` has an odd width, so that it sits in the middle of the stalk. */
function flower(head: Canvas, stalk = STALK): Texture {
  const stem = grid(stalk, STEM);
  const plant = new Canvas(11, head.height + stem.height);
  return sprig(plant.stamp(stem, (11 - stem.width) / 2, head.height).stamp(head, (11 - head.width) / 2, 0));
}

export function tallPlant(name: string, plant: Canvas): Record<string, Texture> {
  return {
    [`${name}_top`]: sprig(plant.crop([0, 0, 16, 16])),
    [`${name}_bottom`]: sprig(plant.crop([0, 16, 16, 16])),
  };
}

function shrub(name: string, bloom: Canvas): Textures {
  const green = 0x3f7f38;
  const plant = new Canvas(16, 32)
    .stamp(grid('12', green).crop([0, 0, 2, 24]), 7, 8)
    .scatter(grid('.32. 3221 .11.', green), points('4,9 8,13 5,17 9,20 4,23 8,26 1,19 11,16'))
    .scatter(grid('.443. 43332 .221.', green), points('1,12 10,10 2,16 9,17 6,20 1,24 10,23 3,27 6,7'))
    .scatter(bloom, points('6,2 1,7 10,6 6,12 10,18 2,19'));
  return tallPlant(name, plant);
}

const SPRAY = `
  .....e......
  ....eDd..e..
  .e...c..eDd.
  eDd..3...c..
  .c...3..3...
  ..3.e.3.3.e.
  ..3eDd33.eDd
  ...3c.32.3c.
  ...23.2.2...
  ....2222....`;

const BELLS = `
  ....333....
  ...3...3...
  ..ed...3...
  .eddc..3.e.
  ......33edc
  4..e.3.3...
  43edc..3..4
  .33....3.43
  .332..3.432
  ..322.2332.
  ...222222..`;

function mushroom(cap: string, color: Color): Texture {
  return sprig(grid(`${cap} ...cb... ...dc... ..edcb..`, color, 0xe4d8bf));
}

export const FLOWER_TEXTURES: Textures = {
  dandelion: flower(grid('.454. 45543 34432 .221.', POLLEN), STALK.replace('....3....', '')),
  poppy: flower(grid('.44.43. 4543432 433c332 .33322. ..221..', 0xd8322c, 0x33262b)),
  cornflower: flower(grid('.5.4.4. ..444.. 543c332 ..332.. .3.2.2.', 0x4e74e6, 0x352f8a)),
  oxeye_daisy: flower(grid('..3.3.. .33333. 33eed32 .3dcc2. 3.222.2 ...2...', WHITE, POLLEN)),
  allium: flower(grid('..454.. .45343. 4534342 3434232 .32321. ..121..', 0xb56ee0), TULIP_STALK),
  blue_orchid: flower(grid('.....5.4. .5.4.4e3. .4e3.3.2. .3.2.D... ...DD....', 0x3db4ee, WHITE, STEM)),
  azure_bluet: sprig(grid(SPRAY, STEM, 0xdde6f5, POLLEN)),
  lily_of_the_valley: sprig(grid(BELLS, STEM, WHITE)),
  ...forEachOf({ red: 0xd8322c, orange: DYES.orange, white: WHITE, pink: DYES.pink }, (name, color) => ({
    [`${name}_tulip`]: flower(grid('4.4.3 44332 43332 43322 .221.', color), TULIP_STALK),
  })),
  red_mushroom: mushroom('..4443.. .4f4332. 44333f22 3f332221 .111111.', 0xd03a30),
  brown_mushroom: mushroom('..4443.. 44433332 .211111.', 0xa27a58),
  ...shrub('rose_bush', grid('.44. 4253 3322 .21.', 0xd02c35)),
  ...shrub('lilac', grid('.5.. .44. 4534 3432 .32.', 0xc08fd6)),
  ...shrub('peony', grid('.554. 54443 43432 .322.', 0xeeaad0)),
};
