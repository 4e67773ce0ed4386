import { pngOf } from '../src/formats/png/testing/png-of.ts';
import { expect, test } from './support/fixtures.ts';
import { mcmeta, writeZip } from './support/packs.ts';
import { colorsOf } from './support/pixels.ts';

const [WIDTH, HEIGHT] = [427, 240];
const plain = (width, height, abgr) => pngOf(width, height, () => abgr);

test.use({ flat: true, viewport: { width: WIDTH, height: HEIGHT } });

/** A glyph as large as a chest, after a step back to its corner. */
const GLYPH_MENU = {
  'pack.mcmeta': mcmeta(),
  'assets/shop/font/menu.json': {
    providers: [
      { type: 'space', advances: { '<': -8 } },
      { type: 'bitmap', file: 'shop:menu.png', ascent: 13, height: 222, chars: ['M'] },
    ],
  },
  'assets/shop/textures/menu.png': plain(176, 222, 0xff00ff00),
  'assets/minecraft/font/default.json': {
    providers: [{ type: 'bitmap', file: 'shop:bar.png', ascent: 7, chars: ['I'] }],
  },
  'assets/minecraft/lang/en_us.json': { 'container.inventory': 'I' },
  'assets/shop/textures/bar.png': plain(4, 8, 0xffffffff),
  'assets/minecraft/textures/item/apple.png': plain(16, 16, 0xff0000ff),
  'assets/minecraft/textures/item/stick.png': plain(16, 16, 0xffff0000),
};
const TITLE = { text: '<M', font: 'shop:menu', color: 'white' };

/** Left, top, width and height of all pixels that pass the test. */
function boxOf(colors, passes) {
  const found = colors.flatMap((color, at) => (passes(color) ? at : []));
  const [xs, ys] = [found.map((at) => at % WIDTH), found.map((at) => Math.floor(at / WIDTH))];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
}

test('a glyph menu lands on a chest to the pixel, and the gallery measures it', async ({ game, page, temp }) => {
  await game.drop(writeZip(temp('shop.zip'), GLYPH_MENU));
  await game.call('screen', 'generic_9x6', { title: TITLE, slots: { 0: 'apple', 81: 'stick' } });
  const colors = await colorsOf(game);
  expect(boxOf(colors, (color) => color === 0x00ff00)).toEqual([125, 9, 176, 222]);
  expect(boxOf(colors, (color) => color >= 0xf00000 && (color & 0xffff) === 0)).toEqual([133, 27, 16, 16]);
  expect(boxOf(colors, (color) => color >= 0xf0 && color <= 0xff)).toEqual([133, 206, 16, 16]);
  expect([137, 136].map((y) => colors[y * WIDTH + 133])).toEqual([0x404040, 0x00ff00]);
  expect(colors[137 * WIDTH + 132]).toBe(0x00ff00);

  await expect(game.call('screen', 'generic_9x6', { slots: { 90: 'apple' } })).rejects.toThrow('no slot 90');
  await page.mouse.click(140, 34);
  await page.mouse.click(158, 34);
  await expect(page.getByRole('button', { name: 'Apple, slot 1' })).toBeAttached();
  await game.call('screen', null);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await colorsOf(game)).not.toContain(0x00ff00);

  await page.setViewportSize({ width: 900, height: 600 });
  await page.getByRole('button', { name: 'Galleries' }).click();
  await page.getByRole('button', { name: 'Screens' }).click();
  await page.getByLabel('Title:').fill('{"text":');
  await expect(page.getByRole('alert')).toContainText('Expected');
  await page.getByLabel('Title:').fill(JSON.stringify(TITLE));
  const rows = page.getByRole('region', { name: 'Ruler' }).getByRole('row');
  await expect(rows.nth(2).getByRole('cell')).toHaveText(['U+004D M', '0', '0, 0', '176 × 222', '177']);
});

test('using a chest opens it, and what mouse and keys move stays through a refresh', async ({ game, page }) => {
  const slot = (name) => page.getByRole('button', { name, exact: true });
  async function use() {
    await page.mouse.click(40, 150);
    await page.waitForFunction(() => document.pointerLockElement);
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
    await expect(page.getByRole('dialog')).toBeVisible();
  }
  await game.run(
    '/fill -2 199 -2 2 199 2 stone',
    '/setblock 0 201 2 chest',
    '/tp 0.5 200 0.5 0 0',
    '/clear',
    '/give @s apple 9',
  );
  await use();
  await slot('9 × Apple, hotbar 1').click({ button: 'right' });
  await slot('Empty, slot 3').click();
  await slot('4 × Apple, hotbar 1').click({ modifiers: ['Shift'] });
  await slot('9 × Apple, slot 3').hover();
  await page.keyboard.press('Digit5');
  await slot('9 × Apple, hotbar 5').click();
  await slot('Empty, slot 0').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('r');
  await expect(slot('Apple, slot 9')).toBeFocused();
  await game.run('/list');
  await game.refresh();
  await game.run(
    '/execute if items block 0 201 2 container.9 apple',
    '/execute if items entity @s hotbar.0 apple[count=8]',
  );

  await game.run('/setblock 0 201 2 air', '/summon villager 0.5 200 2.5', '/tp 0.5 200 0.5 0 0');
  await use();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Game screen: merchant');
  await page.keyboard.press('e');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
