import { join } from 'node:path';
import { filesIn } from '../src/server/testing/files-in.ts';
import { expect, test } from './support/fixtures.ts';
import { watchFrames } from './support/gl-traffic.ts';
import { mcmeta, solid, writeZip } from './support/packs.ts';
import { colorsOf } from './support/pixels.ts';
import { STAGE } from './support/scenes.ts';

test.use({ viewport: { width: 320, height: 240 } });

/** The built-in art has no colour with so little green beside so much red and blue. */
const MAGENTA = solid('#ff00ff');
const isMagenta = (color) => (color & 0xff00) < 0x400 && color >> 16 > 80 && (color & 255) > 80;

/** The mean column of the magenta pixels, or NaN. */
async function columnOfMagenta(game) {
  const columns = (await colorsOf(game)).flatMap((color, at) => (isMagenta(color) ? at % 320 : []));
  return columns.reduce((sum, column) => sum + column, 0) / columns.length;
}

test("a rig's sails turn on the screen, and a data pack's painting hangs", async ({ game, temp }) => {
  await game.drop(
    writeZip(temp('art.zip'), {
      'pack.mcmeta': mcmeta(),
      'assets/minecraft/textures/block/white_wool.png': MAGENTA,
      'assets/mill/textures/painting/view.png': MAGENTA,
    }),
  );
  const variant = JSON.stringify({ asset_id: 'mill:view', width: 2, height: 1 });
  const files = { ...filesIn(join(import.meta.dirname, 'rig')), 'data/mill/painting_variant/own.json': variant };
  await game.drop(writeZip(temp('rig.zip'), files));
  await game.run('/reload', ...STAGE, '/tp 0.5 250 8.5 180 0');
  await game.run('/summon painting -3 251 2 {variant:"mill:own"}');
  await expect.poll(() => columnOfMagenta(game)).toBeLessThan(140);
  await game.run('/kill @e[type=painting]');
  await expect.poll(() => columnOfMagenta(game)).toBeNaN();

  await game.run('/execute positioned 0.5 250 2.5 run function mill:summon');
  await expect.poll(() => columnOfMagenta(game)).toBeCloseTo(160, -1);
  await game.run('/function mill:turn');
  // Four sails look the same after each quarter turn, so only interpolation shows them anywhere else.
  const shapes = new Set();
  const countShapes = async () => shapes.add((await colorsOf(game)).map(isMagenta).join()).size;
  await expect.poll(countShapes, { intervals: [20] }).toBeGreaterThan(4);
});

test('still block entities upload nothing, and a banner only itself', async ({ game }) => {
  const frames = async () => (await watchFrames(game.page, 2)).map(({ vertices }) => vertices);
  await game.call('showGui', false);
  // The portal's shader follows the clock, so frames are drawn.
  await game.run(...STAGE, '/setblock 0 250 3 end_portal', '/fill -2 250 5 2 251 6 chest');
  await game.run('/setblock 1 250 3 oak_sign{back_text:{messages:["a","b","c","d"]}}');
  await game.run('/setblock 0 250 -9 red_banner');
  const still = await frames();
  expect(still).toEqual([0, 0]);
  await game.run('/setblock -1 250 3 red_banner');
  const [bytes] = await frames();
  const [boxes, bytesOfBox] = [4, 24 * 36];
  expect(bytes).toBe(boxes * bytesOfBox);
});
