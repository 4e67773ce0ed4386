import { TINTABLE, WOODS, type Wood } from '../materials.ts';
import type { Canvas } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid, points } from '../paint/grid.ts';
import { planted, rings, solid } from '../paint/painters.ts';
import { forEachOf, mipmapped, type Texture, type Textures, tinted } from '../paint/texture.ts';

export function planks(color: Color): Canvas {
  return grid(
    `4444344444424444
     3332233333323433
     3333333222313333
     0100001100000010
     3442444443444433
     3332333222333332
     2231333333333222
     0000100000110000
     4544444442454444
     4443334432343344
     3223333331332333
     0010000100000100
     4444443444444442
     3333322333223332
     3222333333333331
     0000010001100000`,
    color,
  ).contrast(0.95);
}

function bark(color: Color): Canvas {
  return grid(
    `1432143314321433
     1432143214431432
     1443143214430432
     2143042143321442
     2143142143214332
     3143241443214321
     3044331432314321
     2143321432414431
     1433214420441431
     1432114321431432
     1432014321430432
     1443114331432142
     2143321431443143
     3143321442143143
     2043214332143043
     1432214321432143`,
    color,
  ).contrast(0.9);
}

function birchBark(color: Color): Canvas {
  const scar = 0x45403c;
  return grain(color)
    .scatter(grid('.334. 43323', scar), points('1,2 9,10'))
    .scatter(grid('436', scar), points('10,4 3,13 14,7'))
    .scatter(grid('11', color), points('5,7 12,0 0,10 11,14'));
}

export function grain(color: Color): Canvas {
  return solid(color)
    .scatter(grid('.2 .2 42 42 4. 4.', color), points('0,1 4,8 8,3 12,11 13,2'))
    .scatter(grid('2 2 2 2', color), points('3,14 6,2 10,9 1,10 8,13'))
    .contrast(0.7);
}

const LEAF_SPRAYS = {
  broad: '.54.. 5443. 44332 .3321 ..21.',
  needles: '..5.. .444. 43.32 .232. 21.11',
  blossom: '.55.. 56543 45433 .4332 ..22.',
};

/** Sprays overlap in rows like shingles, over a shadowed depth that has gaps in it. */
export function foliage(color: Color, spray = LEAF_SPRAYS.broad): Canvas {
  return solid(color, -2.2)
    .scatter(grid(spray, color).shade(-0.9), points('4,14 13,12 8,9 0,6 11,3'))
    .scatter(grid(spray, color), points('9,13 1,11 12,7 4,6 7,1 15,0'))
    .retouch((old, x, y) => (old.tone === -2.2 && (x + 2 * y) % 5 !== 0 ? undefined : old));
}

function leaves(name: string, color: Color): Texture {
  if (name === 'cherry') return mipmapped('dark_cutout', foliage(color, LEAF_SPRAYS.blossom).contrast(0.7));
  if (name === 'pale_oak') return mipmapped('dark_cutout', foliage(color));
  const spray = name === 'spruce' ? LEAF_SPRAYS.needles : LEAF_SPRAYS.broad;
  return tinted(mipmapped('dark_cutout', foliage(TINTABLE, spray).contrast(1.25)));
}

const SAPLING = `
  ....454....
  ...44332...
  .54.3321...
  5433.c1.54.
  .3321d.4432
  ..21cd.3321
  .....dc.21.
  ..43.dc....
  .4321db....
  ...1cdb....
  .....db....
  ....ddcb...`;

const CONIFER_SAPLING = `
  .....4.....
  ....432....
  ....432....
  ...43321...
  ....2c1....
  ..4433321..
  .432.c.221.
  ...43332...
  .443323221.
  432..db.121
  .....db....
  .....db....`;

function woodTextures(name: string, wood: Wood): Textures {
  const end = (rim: Color): Canvas =>
    rings('d2434241', wood.planks, rim).retouch((old, x, y) => ({
      ...old,
      tone: old.color === wood.planks ? old.tone * 0.8 : (x + 2 * y) % 3 === 0 ? -1 : 0.3,
    }));
  const sapling = planted(grid(name === 'spruce' ? CONIFER_SAPLING : SAPLING, wood.leaves, wood.bark));
  return {
    [`${name}_planks`]: planks(wood.planks),
    [`${name}_log`]: name === 'birch' ? birchBark(wood.bark) : bark(wood.bark),
    [`${name}_log_top`]: end(wood.bark),
    [`stripped_${name}_log`]: grain(wood.planks),
    [`stripped_${name}_log_top`]: end(wood.planks),
    [`${name}_leaves`]: leaves(name, wood.leaves),
    ...(name !== 'mangrove' && { [`${name}_sapling`]: sapling }),
  };
}

export const WOOD_TEXTURES: Textures = forEachOf(WOODS, woodTextures);
