import { expect, test } from './support/fixtures.ts';
import { watchFrames } from './support/gl-traffic.ts';
import { colorsOf } from './support/pixels.ts';
import { SHOWCASE } from './support/scenes.ts';
import { sharedTest } from './support/shared-page.ts';

test.use({ viewport: { width: 320, height: 240 }, flat: true });

const SMALL_PAGE_BYTES = 4 * 512 ** 2;
const GLINTING = { id: 'minecraft:stick', count: 1, components: { 'minecraft:enchantment_glint_override': true } };

/** Something of every layer, under the clouds at sunrise. */
const EVERYTHING = {
  tick: 5,
  time: 0,
  rain: 0.3,
  camera: { x: 0.5, y: 172, z: 0.5, yaw: 0, pitch: 5 },
  target: { x: 1, y: 170, z: 4 },
  blocks: [
    { state: 'grass_block', at: [-4, 169, 0], to: [4, 169, 7] },
    { state: 'red_stained_glass', at: [1, 170, 4] },
    { state: 'chest', at: [-2, 170, 5] },
    { state: 'oak_sign[rotation=8]', at: [-1, 171, 4], data: { front_text: { messages: ['A', 'sign', '', ''] } } },
  ],
  entities: [
    { type: 'minecraft:zombie', at: [0.5, 170, 5], yaw: 180, data: { CustomName: 'Zed', CustomNameVisible: 1 } },
  ],
  hand: GLINTING,
  postEffects: ['minecraft:invert'],
};

/** Runs in the page. */
async function loseAndRestore() {
  const canvas = document.querySelector('canvas');
  const event = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  await Promise.all([event('webglcontextlost'), extension.loseContext()]);
  await Promise.all([event('webglcontextrestored'), extension.restoreContext()]);
}

/** Runs in the page. The next `times` draws that are clipped, as those of the GUI's items are, throw. */
function failClippedDraws(times) {
  const gl = document.querySelector('canvas').getContext('webgl2');
  let left = times;
  gl.drawElements = (...values) => {
    if (gl.isEnabled(gl.SCISSOR_TEST) && left-- > 0) throw new Error('A draw went wrong.');
    WebGL2RenderingContext.prototype.drawElements.apply(gl, values);
  };
}

test('the whole picture comes back after a lost context, and after a frame that threw', async ({ game }) => {
  const { page } = game;
  await game.run('/item replace entity @s hotbar.1 with chest 7');
  await game.call('scene', EVERYTHING);
  const picture = await colorsOf(game);
  const changed = async () => (await colorsOf(game)).filter((color, at) => color !== picture[at]).length;
  const objects = [(await game.call('stats')).glObjects];
  for (const _ of [1, 2]) {
    await page.evaluate(loseAndRestore);
    expect(await changed()).toBe(0);
    objects.push((await game.call('stats')).glObjects);
  }
  expect(objects[1]).toBeLessThanOrEqual(objects[0]);
  expect(objects[2]).toBe(objects[1]);

  // A new scene is in a new world, for which the GUI's items are drawn again.
  async function failAndRedraw(times) {
    await page.evaluate(failClippedDraws, times);
    await game.call('scene', EVERYTHING);
    return changed();
  }
  expect([await failAndRedraw(1), await failAndRedraw(1)]).toEqual([0, 0]);
  await expect(page.getByText('A part of the picture could not be drawn').first()).toBeVisible();
  // One that lasts costs the hotbar's nine items alone, and is told once.
  const lacking = await failAndRedraw(Infinity);
  expect(lacking).toBeGreaterThan(0);
  expect(lacking).toBeLessThanOrEqual(9 * 16 * 16);
  expect(await failAndRedraw(0)).toBe(0);
  expect(game.errors.splice(0)).toEqual(Array(3).fill(expect.stringContaining('A draw went wrong.')));
});

sharedTest('a still view of the world uploads no vertices, and no atlas', async ({ game }) => {
  await game.run(...SHOWCASE, '/setblock 2 250 3 chest', '/setblock -2 250 3 oak_sign');
  // Its glint moves, so frames are drawn.
  await game.run('/item replace entity @s weapon.mainhand with stick[enchantment_glint_override=true]');
  let frames = [];
  // Until the item's name has faded, the HUD changes.
  await expect(async () => {
    frames = await watchFrames(game.page, 6);
    expect(frames.map(({ vertices }) => vertices)).toEqual(Array(6).fill(0));
  }).toPass({ timeout: 15_000 });
  expect(Math.max(...frames.map(({ texels }) => texels))).toBeLessThan(SMALL_PAGE_BYTES);
});
