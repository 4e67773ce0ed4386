import { pngOf } from '../src/formats/png/testing/png-of.ts';
import { ttfOf } from '../src/formats/truetype/testing/ttf-of.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { mcmeta, solid, writeFolder } from './support/packs.ts';
import { colorsOf, pixelsOf } from './support/pixels.ts';

const SPRITES = 'textures/gui/sprites';

test.use({ flat: true });

function packOf(files, metadata = {}) {
  const assets = Object.entries(files).map(([path, content]) => [`assets/minecraft/${path}`, content]);
  return { 'pack.mcmeta': mcmeta(metadata), ...Object.fromEntries(assets) };
}

test('fonts, sprites and waypoint styles of a pack draw the HUD', async ({ blank, site, page, temp }) => {
  const game = await blank.open(site, { ...QUICK_OPTIONS, guiScale: 1, advancedTooltips: true, clouds: false });
  await game.run(
    '/fill -1 199 -1 1 199 1 stone',
    '/tp 0.5 200 0.5 180 0',
    '/waypoint add tower 0 201 -20',
    '/waypoint modify tower color white',
    '/waypoint modify tower style set mine',
    '/title @s times 0 100000 0',
    '/title @s title [{"text":"a","color":"#ff0000"},{"text":"A","color":"#0000ff"}]',
  );
  await expect(page.getByRole('log', { name: 'Titles' })).toHaveText('aA');
  await expect(page.getByRole('list', { name: 'Waypoints ahead' })).toContainText('tower');
  // A style that no pack has is the checker.
  expect(await pixelsOf(game, 0xf800f8)).toBeGreaterThan(0);

  const providers = [
    { type: 'bitmap', file: 'font/mine.png', ascent: 7, chars: ['a'] },
    { type: 'ttf', file: 'mine.ttf', size: 10 },
  ];
  const folder = writeFolder(
    temp('hud'),
    packOf({
      'font/default.json': { providers },
      'font/mine.ttf': ttfOf(),
      'items/stone.json': { model: { type: 'model', model: 'item/apple' } },
      'textures/item/apple.png': pngOf(16, 32, (_, y) => (y < 16 ? 0xff030303 : 0xff040404)),
      'textures/item/apple.png.mcmeta': { animation: { frametime: 10 } },
      'textures/font/mine.png': solid('#ffffff', 8),
      'waypoint_style/mine.json': { sprites: ['mine'] },
      [`${SPRITES}/hud/locator_bar_dot/mine.png`]: solid('#123456'),
      [`${SPRITES}/hud/crosshair.png`]: pngOf(3, 3, (x, y) => (x === 1 && y === 1 ? 0xffffffff : 0xff000000)),
      [`${SPRITES}/hud/crosshair.png.mcmeta`]: {
        gui: { scaling: { type: 'nine_slice', width: 3, height: 3, border: 1 } },
      },
      [`${SPRITES}/hud/hotbar_selection.png`]: pngOf(1, 2, (_, y) => (y === 0 ? 0xff010101 : 0xff020202)),
      [`${SPRITES}/hud/hotbar_selection.png.mcmeta`]: { animation: { frametime: 10 } },
    }),
  );
  await game.drop(folder);
  // Titles are magnified four times.
  expect(await pixelsOf(game, 0xff0000)).toBe(32 * 32);
  expect(await pixelsOf(game, 0x0000ff)).toBe(20 * 20);
  expect(await pixelsOf(game, 0x123456)).toBe(9 * 9);
  for (const frame of [0x010101, 0x020202, 0x030303, 0x040404]) {
    await expect.poll(() => pixelsOf(game, frame), { intervals: [100] }).toBeGreaterThan(200);
  }

  const report = await game.nextReload(() =>
    writeFolder(folder, { 'assets/minecraft/textures/font/mine.png': solid('#ffffff', 4, 8) }),
  );
  expect(report.work).toMatchObject({ filesRead: 1, imagesDecoded: 1, sectionsInvalidated: 0 });
  await expect.poll(() => pixelsOf(game, 0xff0000)).toBe(16 * 32);

  await page.getByRole('button', { name: /^Slot 1/ }).hover();
  await expect(page.getByRole('tooltip')).toContainText('minecraft:stone');

  await page.keyboard.press('Slash');
  const chatLine = page.getByRole('textbox');
  for (const [typed, completed] of [
    ['/playsound ui.button.cl', '/playsound minecraft:ui.button.click'],
    ['/particle flam', '/particle minecraft:flame'],
  ]) {
    await chatLine.fill(typed);
    await expect(page.getByRole('list', { name: 'Suggestions' })).toContainText(completed.split(' ')[1]);
    await page.keyboard.press('Tab');
    await expect(chatLine).toHaveValue(completed);
  }
  await chatLine.fill('/tellr');
  await page.keyboard.press('Tab');
  await page.keyboard.type(' @s {"text":"aaa","color":"#00ff01"}');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log', { name: 'Chat' })).toContainText('aaa');
  expect(await pixelsOf(game, 0x00ff01)).toBe(3 * 4 * 8);

  await game.run('/title @s clear');
  const shown = await colorsOf(game);
  await game.call('showGui', false);
  const behind = await colorsOf(game);
  const inverted = shown.filter((color, at) => (color ^ behind[at]) === 0xffffff);
  expect(inverted).toHaveLength(13 * 13);
});

test("items have the game's lights, spill only if oversized, and cost nothing while unchanged", async ({
  game,
  page,
  temp,
}) => {
  const flat = (texture) => ({
    parent: 'item/generated',
    textures: { layer0: texture },
    display: { gui: { scale: [2, 2, 2] } },
  });
  const files = {
    'textures/block/stone.png': solid('#ffffff'),
    'textures/item/apple.png': solid('#ff0001'),
    'textures/item/stick.png': solid('#0100ff'),
    'models/item/apple.json': flat('item/apple'),
    'models/item/stick.json': flat('item/stick'),
    'items/apple.json': { model: { type: 'model', model: 'item/apple' }, oversized_in_gui: true },
    'items/stick.json': { model: { type: 'model', model: 'item/stick' } },
  };
  await game.drop(writeFolder(temp('items'), packOf(files)));
  const put = (slot, item) => `/item replace entity @s hotbar.${slot} with ${item}`;
  await game.run('/clear', put(2, 'stone'), put(4, 'apple'), put(7, 'stick'));
  const camera = { x: 0, y: 0, z: 0, yaw: 0, pitch: -90 };
  await game.call('scene', { camera, tick: 0 });
  const colors = await colorsOf(game);
  const cube = colors.filter((_, at) => Math.abs((at % 480) - 200) < 8 && Math.abs(Math.floor(at / 480) - 259) < 8);
  const faces = [255, 165, 102].map((grey) => cube.filter((color) => color === grey * 0x010101).length);
  for (const pixels of faces) expect(pixels).toBeGreaterThan(40);
  // The window's lower edge cuts five rows off, and the locator bar covers three.
  expect([await pixelsOf(game, 0xff0001), await pixelsOf(game, 0x0100ff)]).toEqual([32 * 24, 16 * 16]);

  const callsInTenFrames = () =>
    page.evaluate(async () => {
      const gl = document.querySelector('#world').getContext('webgl2');
      const calls = { drawElements: 0, bufferData: 0 };
      const counted = Object.keys(calls).map((name) => [name, gl[name]]);
      for (const [name, call] of counted) {
        gl[name] = (...args) => {
          if (args[0] !== gl.UNIFORM_BUFFER) calls[name]++;
          call.apply(gl, args);
        };
      }
      for (let frame = 0; frame < 10; frame++) await restitch.idle();
      Object.assign(gl, Object.fromEntries(counted));
      return calls;
    });
  expect(await callsInTenFrames()).toEqual({ drawElements: 0, bufferData: 0 });

  await game.run(put(7, 'stick[enchantment_glint_override=true]'));
  const stickAt = async (tick) => {
    await game.call('scene', { camera, tick });
    return (await colorsOf(game)).slice(259 * 480 + 292, 259 * 480 + 308);
  };
  expect(await stickAt(0)).not.toEqual(await stickAt(20));
  await game.call('scene', { camera });
  await game.idle();
  await expect.poll(callsInTenFrames).toEqual({ drawElements: expect.not.closeTo(0), bufferData: 0 });
});

test.describe('in Austria', () => {
  test.use({ locale: 'de-AT' });

  test('a pack brings its language, warnlist, notifications and splashes', async ({ blank, site, page, temp }) => {
    await page.clock.install();
    const game = await blank.open(site, QUICK_OPTIONS);
    const files = {
      'lang/xx_xx.json': { 'mine.played': 'Spells: %s' },
      'gpu_warnlist.json': { renderer: [], version: ['webgl \\d'], vendor: [] },
      'regional_compliancies.json': {
        DEU: [{ period: 1, title: 'Elsewhere', message: '' }],
        AUT: [{ period: 30, title: 'mine.played', message: 'Stretch' }],
      },
      'texts/splashes.txt': 'Only this one!\r\n',
    };
    await game.drop(writeFolder(temp('texts'), packOf(files, { language: { xx_xx: { name: 'Ex', region: 'Land' } } })));

    await page.keyboard.press('KeyO');
    await expect(page.getByRole('note')).toContainText('Version: WebGL 2');
    await game.nextReload(() => page.getByRole('combobox', { name: 'Language' }).selectOption('Ex (Land)'));

    await page.clock.fastForward('01:01:00');
    await expect(page.getByRole('log', { name: 'Advancements and reminders' })).toHaveText('Spells: 2 Stretch');

    await page.getByRole('button', { name: 'Go to title' }).click();
    await expect(page.locator('.splash')).toHaveText('Only this one!');
    await game.idle();
    const { rgba } = await game.call('capture');
    expect(rgba.join()).toContain(',255,255,0,255,');
  });
});
