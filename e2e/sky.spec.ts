import { expect } from './support/fixtures.ts';
import { mcmeta, solid, stonePack, writeZip } from './support/packs.ts';
import { sharedTest as test } from './support/shared-page.ts';

const camera = { x: 0.5, y: 66, z: 0.5, yaw: 0, pitch: 90 };
const floor = { state: 'stone', at: [-3, 63, -3], to: [3, 63, 3] };
const room = (state) => [
  { ...floor, to: [3, 68, 3] },
  { state, at: [-2, 64, -2], to: [2, 67, 2] },
];

/** The colour in the middle of the picture. */
async function colorOf(game, scene) {
  if (scene) await game.call('scene', { camera, tick: 0, ...scene });
  await game.call('showGui', false);
  await game.idle();
  const { width, height, rgba } = await game.call('capture');
  const at = 4 * (width * (height >> 1) + (width >> 1));
  return [...rgba.slice(at, at + 3)];
}

const within1 = (color) => color.map((byte) => expect.closeTo(byte, -0.4));

test("a white floor shows the game's lightmap, at the brightness of the options", async ({ game, page, temp }) => {
  await game.drop(writeZip(temp('white.zip'), stonePack('#ffffff')));
  expect(await colorOf(game, { blocks: room('light[level=7]') })).toEqual(within1([132, 115, 81]));
  expect(await colorOf(game, { blocks: [floor] })).toEqual([255, 255, 255]);
  expect(await colorOf(game, { blocks: [floor], time: 18_000 })).toEqual(within1([71, 71, 129]));
  expect(await colorOf(game, { blocks: room('air') })).toEqual(within1([24, 24, 24]));

  await page.keyboard.press('KeyO');
  await page.getByLabel('Brightness').fill('0');
  await expect(page.getByLabel('Biome blend')).toHaveAttribute('aria-valuetext', '5×5');
  await page.keyboard.press('Escape');
  expect(await colorOf(game)).toEqual(within1([10, 10, 10]));
  await game.call('scene', null);
});

test("a pack's End sky and rain are drawn, and rain stands still at a fixed tick", async ({ game, temp }) => {
  const folder = 'assets/minecraft/textures/environment';
  const files = { [`${folder}/end_sky.png`]: solid('#00ff00'), [`${folder}/rain.png`]: solid('#ff0000') };
  async function rainAt(tick) {
    await colorOf(game, {
      camera: { ...camera, pitch: 0 },
      rain: 1,
      tick,
      time: 6010,
      blocks: [{ ...floor, state: 'glowstone' }],
    });
    return Buffer.from((await game.call('capture')).rgba);
  }
  const [first, later, again] = [await rainAt(5), await rainAt(6), await rainAt(5)];
  expect([first.equals(later), first.equals(again)]).toEqual([false, true]);

  await game.drop(writeZip(temp('sky.zip'), { 'pack.mcmeta': mcmeta(), ...files }));
  expect((await game.lastReload()).problems).toEqual([]);
  expect(await colorOf(game, { dimension: 'minecraft:the_end' })).toEqual([0, 40, 0]);
  const [red, , blue] = await colorOf(game, { camera: { ...camera, pitch: 0 }, rain: 1 });
  expect(red).toBeGreaterThan(2 * blue);
  await game.call('scene', null);
});

test("weather and a dimension's air reach the picture, in the world and in a scene", async ({ game, page }) => {
  const above = async (...commands) => {
    await game.run(...commands, '/tp @s ~ ~ ~ 0 -90');
    return colorOf(game);
  };
  const clear = await above('/time set 2500');
  expect((await above('/weather thunder'))[2]).toBeLessThan(clear[2] / 2);
  await game.run('/weather clear', '/execute in the_end run tp @s 0 64 0');
  expect(Math.max(...(await above()))).toBeLessThan(60);
  expect(await above('/kill')).toEqual(clear);

  await game.call('show', 'minecraft:textures/block/oak_leaves.png');
  const plains = await game.picture();
  await page.getByLabel('Biome').selectOption('minecraft:desert');
  await game.idle();
  expect(await game.picture()).not.toEqual(plains);
  await page.getByLabel('Biome').selectOption('');
  await game.idle();
  expect(await game.picture()).toEqual(plains);
  await game.call('scene', null);
});
