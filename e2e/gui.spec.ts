import { pngOf } from '../src/formats/png/testing/png-of.ts';
import { ttfOf } from '../src/formats/truetype/testing/ttf-of.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { mcmeta, solid, writeFolder } from './support/packs.ts';

const SPRITES = 'textures/gui/sprites';

test.use({ flat: true });

function packOf(files, metadata = {}) {
  const assets = Object.entries(files).map(([path, content]) => [`assets/minecraft/${path}`, content]);
  return { 'pack.mcmeta': mcmeta(metadata), ...Object.fromEntries(assets) };
}

/** How many pixels of a canvas are opaque and have this colour. */
function pixelsOf(page, selector, color) {
  return page.locator(selector).evaluate((canvas, wanted) => {
    if (canvas.width === 0) return 0;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const view = new DataView(data.buffer);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (view.getUint32(at) === wanted * 256 + 255) count++;
    return count;
  }, color);
}

test('fonts, sprites and waypoint styles of a pack draw the HUD', async ({ blank, site, page, temp }) => {
  const game = await blank.open(site, { ...QUICK_OPTIONS, guiScale: 1 });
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
  expect(await pixelsOf(page, 'canvas.locator', 0xf800f8)).toBeGreaterThan(0);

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
      [`${SPRITES}/hud/crosshair.png`]: pngOf(3, 3, (x, y) => (x === 1 && y === 1 ? 0xff00ff00 : 0xff000000)),
      [`${SPRITES}/hud/crosshair.png.mcmeta`]: {
        gui: { scaling: { type: 'nine_slice', width: 3, height: 3, border: 1 } },
      },
      [`${SPRITES}/hud/hotbar_selection.png`]: pngOf(1, 2, (_, y) => (y === 0 ? 0xff010101 : 0xff020202)),
      [`${SPRITES}/hud/hotbar_selection.png.mcmeta`]: { animation: { frametime: 10 } },
    }),
  );
  await game.drop(folder);
  // Titles are magnified four times.
  expect(await pixelsOf(page, 'canvas.titles', 0xff0000)).toBe(32 * 32);
  expect(await pixelsOf(page, 'canvas.titles', 0x0000ff)).toBe(20 * 20);
  expect(await pixelsOf(page, 'canvas.locator', 0x123456)).toBe(9 * 9);
  expect(await pixelsOf(page, 'canvas.crosshair', 0x00ff00)).toBe(13 * 13);
  for (const frame of [0x010101, 0x020202, 0x030303, 0x040404]) {
    await expect.poll(() => pixelsOf(page, 'canvas.hotbar', frame), { intervals: [100] }).toBeGreaterThan(200);
  }

  const report = await game.nextReload(() =>
    writeFolder(folder, { 'assets/minecraft/textures/font/mine.png': solid('#ffffff', 4, 8) }),
  );
  expect(report.work).toMatchObject({ filesRead: 1, imagesDecoded: 1, sectionsInvalidated: 0 });
  await expect.poll(() => pixelsOf(page, 'canvas.titles', 0xff0000)).toBe(16 * 32);

  await page.getByRole('button', { name: /^Slot 1/ }).hover();
  await expect(page.getByRole('tooltip')).toContainText('minecraft:stone');

  await page.keyboard.press('Slash');
  const chatLine = page.getByRole('textbox');
  for (const [typed, completed] of [
    ['/playsound ui.button.cl', '/playsound minecraft:ui.button.click'],
    ['/particle flam', '/particle minecraft:flame'],
  ]) {
    await chatLine.fill(typed);
    await page.keyboard.press('Tab');
    await expect(chatLine).toHaveValue(completed);
  }
  await chatLine.fill('/tellr');
  await page.keyboard.press('Tab');
  await page.keyboard.type(' @s "aaa"');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log', { name: 'Chat' })).toContainText('aaa');
  expect(await pixelsOf(page, 'canvas.chat', 0xffffff)).toBe(3 * 4 * 8);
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
    expect(await pixelsOf(page, '.splash canvas', 0xffff00)).toBeGreaterThan(0);
  });
});
