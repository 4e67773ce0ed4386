import { pngOf } from '../src/formats/png/testing/png-of.ts';
import { expect, test } from './support/fixtures.ts';
import { jarFiles, mcmeta, solid, writeFolder, writeZip } from './support/packs.ts';
import { colorsOf, pixelsOf } from './support/pixels.ts';

const TEXTURES = 'assets/minecraft/textures';
const HEART = `${TEXTURES}/gui/sprites/hud/heart/full.png`;

test.use({ flat: true });

test('commands drive the HUD, a save repaints it, and a refresh keeps it', async ({ game, page, temp }) => {
  const folder = writeFolder(temp('hud'), {
    'pack.mcmeta': mcmeta(),
    [HEART]: solid('#ff0001'),
    [`${TEXTURES}/gui/sprites/boss_bar/red_progress.png`]: solid('#ff0002'),
    [`${TEXTURES}/gui/sprites/icon/ping_5.png`]: solid('#ff0003'),
    [`${TEXTURES}/misc/spyglass_scope.png`]: solid('#ff0004'),
    'assets/mine/textures/mask.png': solid('#ff0005'),
  });
  await game.drop(folder);
  await game.run(
    '/gamemode survival',
    '/damage @s 14',
    '/bossbar add b "Boss"',
    ...['players @a', 'color red', 'value 50'].map((option) => `/bossbar set b ${option}`),
    '/scoreboard objectives add n dummy "Title"',
    '/scoreboard objectives setdisplay sidebar n',
    '/scoreboard players set Line n 7',
  );
  // Three hearts of 9×9, which overlap by a column.
  await expect.poll(() => pixelsOf(game, 0xff0001)).toBe(25 * 9);
  await game.nextReload(() => writeFolder(folder, { [HEART]: solid('#0100ff') }));
  await expect.poll(() => pixelsOf(game, 0x0100ff)).toBe(25 * 9);
  expect(await pixelsOf(game, 0xff0002)).toBe(91 * 5);

  await page.mouse.click(470, 200);
  await expect(page.getByText('Click to look around')).toBeHidden();
  await page.keyboard.down('Tab');
  await expect(page.getByRole('list', { name: 'Players' })).toBeAttached();
  expect(await pixelsOf(game, 0xff0003)).toBe(10 * 8);
  await page.keyboard.up('Tab');
  await expect.poll(() => pixelsOf(game, 0xff0003)).toBe(0);

  await game.run(
    '/item replace entity @s weapon with spyglass',
    '/item replace entity @s armor.head with stick[equippable={slot:head,camera_overlay:"mine:mask"}]',
  );
  await expect.poll(() => pixelsOf(game, 0xff0005)).toBeGreaterThan(100_000);
  await page.mouse.down({ button: 'right' });
  await expect.poll(() => pixelsOf(game, 0xff0004)).toBeGreaterThan(70_000);
  await page.mouse.up({ button: 'right' });
  await expect.poll(() => pixelsOf(game, 0xff0004)).toBe(0);

  await game.refresh();
  await expect(page.getByRole('list', { name: 'Status' })).toContainText(/Health: 6.*Boss 50%/);
  await expect(page.getByRole('list', { name: 'Sidebar' })).toHaveText('TitleLine: 7');
});

test("over an old jar the HUD is cut from a pack's sheets, and effects reach the light", async ({ game, temp }) => {
  // At twice the size, with only the full heart painted.
  const isHeart = (x, y) => x >= 104 && x < 122 && y < 18;
  const icons = pngOf(512, 512, (x, y) => (isHeart(x, y) ? 0xff0100ff : 0));
  await game.drop(writeZip(temp('1.20.1.jar'), jarFiles({ id: '1.20.1', resource: 15 })));
  const pack = { 'pack.mcmeta': { pack: { description: '', pack_format: 15 } }, [`${TEXTURES}/gui/icons.png`]: icons };
  await game.drop(writeZip(temp('old.zip'), pack));
  await game.run('/gamemode survival');
  await expect.poll(() => pixelsOf(game, 0xff0001)).toBe(81 * 9);

  await game.call('showGui', false);
  await game.run('/tp @s ~ ~ ~ 0 90', '/time set midnight');
  const green = async () => (await colorsOf(game)).reduce((sum, color) => sum + ((color >> 8) & 255), 0);
  const unaided = await green();
  await game.run('/effect give @s night_vision infinite');
  expect(await green()).toBeGreaterThan(1.3 * unaided);
  await game.run('/effect clear', '/effect give @s darkness infinite');
  expect(await green()).toBeLessThan(0.9 * unaided);
});
