import { CLAY, DYES, FLAME, MINERALS, STEEL, STONE, WOODS, WROUGHT_IRON } from '../materials.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid, points } from '../paint/grid.ts';
import { bond, solid, stones, tiled } from '../paint/painters.ts';
import { animated, forEachOf, type Textures } from '../paint/texture.ts';
import { polished } from './masonry.ts';
import { planks } from './wood.ts';

const [OAK, DARK_WOOD, SOOT] = [WOODS.oak.planks, WOODS.spruce.planks, 0x26232a];

/** The cap, the side and the end on the left; the handle and the link on the right. */
const LANTERN = `
  .4443...........
  .3221......343..
  444433.....3.2..
  3cddc2.....3.2..
  3deed2.....221..
  3efge2..........
  3effe2......3...
  3cddc2......2...
  332221.....343..
  344443.....3.2..
  433332.....343..
  434432.....2.1..
  434332..........
  433332..........
  322221..........
  ................`;

function lights(prefix: string, flame: Color): Textures {
  return {
    [`${prefix}torch`]: new Canvas().stamp(grid('gf ed cb 10 42 42 32 42 31 21', OAK, flame), 7, 6),
    [`${prefix}lantern`]: animated(2, { frametime: 12, interpolate: true }, (frame) =>
      grid(LANTERN, WROUGHT_IRON, flame).shade(frame * 0.8, [1, 3, 4, 5]),
    ),
  };
}

function bookshelf(): Canvas {
  const covers = [DYES.red, DYES.blue, DYES.green, 0xc9a25a, DYES.cyan, DYES.brown, 0x7a3f7c];
  const shelf = planks(OAK);
  // A book is its width and its height.
  ['2,6 1,5 2,5 2,6 1,4 2,5 1,6 2,4', '1,5 2,6 2,4 1,6 2,5 1,0 2,6 2,5 1,6'].forEach((books, row) => {
    const floor = 7 + row * 8;
    shelf.fill(ink(SOOT), [1, floor - 6, 14, 6]);
    let left = 1;
    points(books).forEach(([width, height], index) => {
      const top = floor - height;
      shelf.fill(ink(covers[(index + row * 3) % covers.length]), [left, top, width, height]);
      shelf.shade(1, [left, top, 1, height]);
      if (width > 1) shelf.fill(ink(MINERALS.gold, -0.5), [left, top + 1, width, 1]);
      left += width;
    });
  });
  return shelf.outline(ink(OAK), [0, 0, 16, 8]).outline(ink(OAK), [0, 8, 16, 8]).bevel(1).shade(-1.5, [1, 8, 14, 1]);
}

function bench(tools: string): Canvas {
  return planks(OAK)
    .shade(-0.6)
    .scatter(grid('42', DARK_WOOD).crop([0, 0, 2, 16]), points('0,0 14,0'))
    .emboss(grid('5 4 1', OAK).crop([0, 0, 16, 3]))
    .emboss(grid(tools, STEEL, 0x7a3b26), 3, 5, 2);
}

function benchTop(): Canvas {
  const top = solid(DARK_WOOD)
    .bevel(1.2)
    .fill(ink(DARK_WOOD, -1.5), [2, 2, 13, 13])
    .shade(1.5, [14, 2, 1, 13])
    .shade(1.5, [2, 14, 12, 1]);
  return top.scatter(
    grid('554 443 433', OAK),
    points('2,2 6,2 10,2 2,6 6,6 10,6 2,10 6,10 10,10').map(([x, y]) => [x + 1, y + 1]),
  );
}

function furnaceSide(): Canvas {
  return stones(bond(8, 4, 4), [STONE], STONE, -2)
    .contrast(0.8)
    .stamp(grid('5 4 1', STONE).crop([0, 0, 16, 3]))
    .bevel(0.8);
}

function furnaceFront(hearth: string): Canvas {
  const arch = grid(
    `.5555555554. .4cbcbcbcb2. .3222222222. ............ ...555554... .554bbbb443. .5bbbbbbbb3.
     5bbbbbbbbbb2 5bccccccccb2 4bccccccccb2 4bccccccccb2 444444443332`,
    STONE,
    SOOT,
  );
  return furnaceSide()
    .stamp(arch, 2, 3)
    .stamp(grid(hearth, FLAME, 0xdd4d1a, WROUGHT_IRON), 4, 9);
}

function barrelEnd(): Canvas {
  return planks(DARK_WOOD).outline(ink(WROUGHT_IRON, 1)).bevel(1).bevel(-1.5, [1, 1, 14, 14]);
}

export const FURNITURE_TEXTURES: Textures = {
  ...forEachOf({ '': FLAME, soul_: 0x4fd3e0 }, lights),
  iron_chain: new Canvas()
    .stamp(grid('.4. 453 4.2 4.2 321 .2. ... ...', WROUGHT_IRON).crop([0, 0, 3, 16]))
    .stamp(grid('321 .2. ... ... .4. 453 4.2 4.2', WROUGHT_IRON).crop([0, 0, 3, 16]), 3, 0)
    .shade(1),
  iron_bars: tiled('..31...31...31..', STEEL)
    .scatter(grid('3 0', STEEL).crop([0, 0, 16, 2]), points('0,2 0,12'))
    .shade(-1.5),
  flower_pot: solid(CLAY).shade(1.2, [0, 5, 16, 6]).shade(-1.2, [0, 12, 16, 1]).shade(-0.8, [0, 15, 16, 1]),
  bookshelf: bookshelf(),
  crafting_table_top: benchTop(),
  crafting_table_front: bench(
    '44432..eed 33221..e.c ..d....ddc ..d....432 ..d....43. ..d....432 ..c....43. .......4..',
  ),
  crafting_table_side: bench('.e...4...3 .d...3...2 .d....3.2. .c.....4.. 432...3.2. .3...d...d .3...d...c .2...c...c'),
  furnace_top: polished(STONE).bevel(-1.2, [3, 3, 10, 10]),
  furnace_side: furnaceSide(),
  furnace_front: furnaceFront('........ ........ ........ ...DC... .DCCBDC.'),
  furnace_front_on: furnaceFront('...d.... .d.3d.d. .3d43d3. d45654dd 35666543'),
  barrel_side: planks(DARK_WOOD)
    .transposed()
    .scatter(grid('4454 2222', WROUGHT_IRON).crop([0, 0, 16, 2]), points('0,2 0,12')),
  barrel_bottom: barrelEnd(),
  barrel_top: barrelEnd().emboss(grid('5443 3..2 .32.', STEEL), 6, 6, 2),
  barrel_top_open: barrelEnd().fill(ink(SOOT), [2, 2, 12, 12]),
};
