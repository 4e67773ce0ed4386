import { expect, test } from 'vitest';
import { Arena } from '../../assets/atlases/arena.ts';
import { BLOCKS_ATLAS } from '../../assets/atlases/atlas.ts';
import { buildSprite } from '../../assets/atlases/build-sprite.ts';
import { sideToFit } from '../../assets/atlases/sprite-size.ts';
import { updateContents, updateStitch } from '../../assets/atlases/stitch.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { composeTile, tileOf } from './compose.ts';

const QUARTERS = [0xff0000ff, 0xff00ff00, 0xffff0000, 0xffffffff];

function quartered(side, mipLevels) {
  const half = (at) => Number(at >= side / 2);
  const pixels = Uint32Array.from({ length: side * side }, (_, at) => QUARTERS[2 * half(at / side) + half(at % side)]);
  return buildSprite({ width: side, height: side, pixels }, {}, mipLevels, { colors: new Arena() });
}

async function stitch(sides, mipLevels, mostTexels, previous, longestSide) {
  const sprites = LayeredMap.of(new Map(sides.map((side, at) => [`s${at}`, quartered(side, mipLevels)])));
  const hasRoom = ({ width, height, pages }) => width * height * pages <= mostTexels;
  const settings = { mipLevels, maxPageSize: 512, isPadded: false, longestSide };
  return updateStitch(BLOCKS_ATLAS, await updateContents(sprites), settings, previous, hasRoom);
}

test('smaller pages come before smaller sprites', async () => {
  const { atlas, shrunk } = await stitch(Array(65).fill(64), 4, 400_000);
  expect([atlas.layout.width, atlas.layout.slots.get('s0').width, shrunk]).toEqual([256, 64, []]);
});

test.each([0, 4])(
  'with %i mip levels, the largest sprites shrink, show their whole picture, and recover',
  async (mips) => {
    const tight = await stitch([256, 256, 160, 32], mips, 256 * 256);
    const { sprites, layout } = tight.atlas;
    expect(['s0', 's3'].map((id) => layout.slots.get(id).width)).toEqual([128, 32]);
    expect(tight.shrunk).toMatchObject([{ sprite: 's0', fault: { code: 'atlas/shrunk' } }]);
    for (const [id, slot] of layout.slots) {
      for (let level = 0; level <= mips; level++) {
        const side = slot.width >> level;
        const texels = composeTile(tileOf({ slot, sprite: sprites.get(id) }), level, mips, 0);
        expect([0, side - 1, side * (side - 1), side * side - 1].map((at) => texels[at] >>> 0)).toEqual(QUARTERS);
      }
    }
    const eased = await stitch([16, 16, 96, 32], mips, 256 * 256, tight);
    expect([eased.atlas.layout.slots.get('s2').width, eased.shrunk]).toEqual([96, []]);
  },
);

test('past the pixels that are drawn whole, the largest sprites are halved until all fit, which is said', async () => {
  const sprites = [256, 256, 64].map((side) => ({ shape: { width: side, height: side }, cells: 2 }));
  expect([300_000, 200_000, 70_000].map((most) => sideToFit(sprites, most))).toEqual([256, 128, 64]);
  const { atlas, shrunk } = await stitch([256, 1024, 64], 4, Infinity, undefined, 128);
  expect(['s0', 's1', 's2'].map((id) => atlas.layout.slots.get(id).width)).toEqual([128, 128, 64]);
  expect(shrunk).toMatchObject([{ sprite: 's1', fault: { message: expect.stringContaining('536,870,912 pixels') } }]);
});
