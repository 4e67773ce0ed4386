import { readFileSync, writeFileSync } from 'node:fs';
import { decodePng } from '../src/formats/png/png.ts';
import { initPngInNode } from '../src/formats/png/testing/init-png.ts';
import { expect, test as freshTest } from './support/fixtures.ts';
import { watchFrames } from './support/gl-traffic.ts';
import { mcmeta, solid, writeFolder, writeZip } from './support/packs.ts';
import { STAGE } from './support/scenes.ts';
import { sharedTest as test } from './support/shared-page.ts';

const ASSETS = 'assets/minecraft';
/** Colours that the built-in art has nowhere, by the channels that are on. */
const INKS = {
  red: '#ff0000',
  green: '#00ff00',
  blue: '#0000ff',
  cyan: '#00ffff',
  yellow: '#ffff00',
  magenta: '#ff00ff',
};

test.beforeAll(initPngInNode);

/** The inks that cover some part of the picture, in any shade. */
async function inksShown(game) {
  const { pixels } = decodePng(new Uint8Array(await game.picture()));
  const isInk = (pixel, ink) =>
    ink
      .match(/\w\w/g)
      .every((on, at) => (on === 'ff' ? ((pixel >> (at * 8)) & 255) > 80 : ((pixel >> (at * 8)) & 255) < 4));
  return Object.keys(INKS).filter((name) => pixels.filter((pixel) => isInk(pixel, INKS[name])).length > 5);
}

test('a pack changes mobs, armour, trims, dropped items and block entities, and hears of what is not drawn', async ({
  game,
  temp,
}) => {
  const trim = '"minecraft:trim":{material:"gold",pattern:"rib"}';
  await game.run(
    ...STAGE,
    '/time set noon',
    '/summon pig 2.5 250 3.5',
    `/summon armor_stand 0.5 250 2.5 {equipment:{chest:{id:"iron_chestplate",components:{${trim}}}}}`,
    '/setblock -2 250 3 chest',
  );
  const before = await game.picture();
  expect(await inksShown(game)).toEqual([]);

  await game.drop(
    writeZip(temp('mobs.zip'), {
      'pack.mcmeta': mcmeta(),
      [`${ASSETS}/textures/entity/pig/pig_temperate.png`]: solid(INKS.red, 64, 32),
      [`${ASSETS}/equipment/iron.json`]: JSON.stringify({ layers: { humanoid: [{ texture: 'mine:plate' }] } }),
      'assets/mine/textures/entity/equipment/humanoid/plate.png': solid(INKS.green, 64, 32),
      [`${ASSETS}/textures/palettes/trim/gold.png`]: solid(INKS.blue, 8, 1),
      [`${ASSETS}/textures/entity/chest/normal.png`]: solid(INKS.cyan, 64),
      // Magenta is the dropped apple with its glint.
      [`${ASSETS}/textures/item/apple.png`]: solid(INKS.red),
      [`${ASSETS}/textures/misc/enchanted_glint_item.png`]: solid(INKS.blue),
      [`${ASSETS}/textures/entity/fox/unknown.png`]: solid(INKS.yellow),
    }),
  );
  await game.run('/summon item -0.5 250 3.5 {Item:{id:"apple",components:{enchantment_glint_override:true}}}');
  expect(await inksShown(game)).toEqual(['red', 'green', 'blue', 'cyan', 'magenta']);
  // It never holds still.
  await game.run('/kill @e[type=item]');
  const { problems } = await game.lastReload();
  expect(problems.filter(({ pack }) => pack === 'file/mobs.zip').map(({ code }) => code)).toEqual(
    expect.arrayContaining(['entity/stretched', 'entity/not-previewed']),
  );

  const warm = await game.picture();
  await game.call('reload', { cold: true });
  expect((await game.picture()).equals(warm)).toBe(true);
  await game.call('select', ['vanilla']);
  expect((await game.picture()).equals(before)).toBe(true);
});

test('F5 shows the player from behind and from the front, wide and slim', async ({ game, temp }) => {
  await game.run(...STAGE, '/time set noon', '/skin wide');
  await game.drop(
    writeZip(temp('skins.zip'), {
      'pack.mcmeta': mcmeta(),
      [`${ASSETS}/textures/entity/player/wide/steve.png`]: solid(INKS.red, 64),
      [`${ASSETS}/textures/entity/player/slim/alex.png`]: solid(INKS.yellow, 64),
    }),
  );
  expect(await inksShown(game)).toEqual([]);
  const f5 = await game.page.evaluateHandle(() => ({
    event: new Promise((resolve) => addEventListener('keydown', resolve, { capture: true, once: true })),
  }));
  await game.page.keyboard.press('F5');
  expect(await f5.evaluate(async ({ event }) => (await event).defaultPrevented)).toBe(true);
  expect(await inksShown(game)).toEqual(['red']);
  await game.run('/skin slim');
  const fromBehind = await game.picture();
  await game.page.keyboard.press('F5');
  expect(await inksShown(game)).toEqual(['yellow']);
  expect((await game.picture()).equals(fromBehind)).toBe(false);
  await game.page.keyboard.press('F5');
  expect(await inksShown(game)).toEqual([]);
});

test('a saved texture is on its mob at the commit, and only motion sends vertices', async ({ game, temp }) => {
  const fox = `${ASSETS}/textures/entity/fox/fox.png`;
  const folder = writeFolder(temp('foxes'), { 'pack.mcmeta': mcmeta(), [fox]: solid(INKS.red, 48, 32) });
  await game.drop(folder);
  const camera = { x: 0, y: 1, z: -2, yaw: 0, pitch: 10 };
  const entities = [{ type: 'minecraft:fox', at: [0, 0, 0], yaw: 120 }];
  await game.call('scene', { camera, entities, tick: 0 });
  expect(await inksShown(game)).toEqual(['red']);

  const frames = await watchFrames(game.page, 1, () => writeFolder(folder, { [fox]: solid(INKS.green, 48, 32) }));
  expect(frames[0].vertices).toBe(0);
  expect(frames[0].texels).toBeGreaterThanOrEqual(48 * 32 * 4);
  expect(await inksShown(game)).toEqual(['green']);
  expect((await game.lastReload()).work).toEqual({ filesRead: 1, imagesDecoded: 1, sectionsInvalidated: 0 });
  const warm = await game.picture();
  await game.call('reload', { cold: true });
  expect((await game.picture()).equals(warm)).toBe(true);

  await game.call('scene', { camera, entities: [{ ...entities[0], data: { preview: { walk: true } } }] });
  await game.idle();
  expect((await watchFrames(game.page, 2))[1].vertices).toBeGreaterThan(0);
  await game.call('scene', null);
});

freshTest.describe(() => {
  freshTest.use({ flat: true });

  freshTest(
    'a dropped skin is worn, outlasts a refresh and a bad drop, and can be taken off',
    async ({ game, temp }) => {
      const drop = (name, bytes) => {
        writeFileSync(temp(name), bytes);
        return game.drop(temp(name));
      };
      await game.run('/time set noon');
      await game.page.keyboard.press('F5');
      await drop('legacy.png', solid(INKS.red, 64, 32));
      expect(await inksShown(game)).toEqual(['red']);
      await drop('photo.png', solid(INKS.green, 100));
      await expect(game.page.getByRole('alert').filter({ hasText: 'photo.png' })).toContainText('100×100');

      await game.page.reload();
      await game.idle();
      await game.page.keyboard.press('F5');
      expect(await inksShown(game)).toEqual(['red']);
      await drop('modern.png', solid(INKS.magenta, 64));
      expect(await inksShown(game)).toEqual(['magenta']);
      await game.page.getByRole('button', { name: 'Use the default skin' }).click();
      expect(await inksShown(game)).toEqual([]);
      await drop('modern.png', solid(INKS.magenta, 64));
      await game.run('/skin default');
      expect(await inksShown(game)).toEqual([]);

      const stored = readFileSync(new URL('stored/skin-1/local-storage.json', import.meta.url), 'utf8');
      await game.page.evaluate((text) => Object.assign(localStorage, JSON.parse(text)), stored);
      await game.refresh();
      await game.page.keyboard.press('F5');
      expect(await inksShown(game)).toEqual(['green']);
    },
  );
});
