import { test as base, expect, QUICK_OPTIONS } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { differingPixels, goldenTests, pngOfCapture } from './support/golden.ts';
import { writeZip } from './support/packs.ts';
import { SHOWCASE } from './support/scenes.ts';

/** SwiftShader's builds round a few edge pixels differently. */
const TOLERANCE = { threshold: 0.02, maxDiffPixels: 8 };

const test = base.extend({
  /** One page for all scenes, with the HUD hidden. After a failure, Playwright starts another. */
  studio: [
    async ({ browser, site }, use, { project }) => {
      const page = await browser.newPage({ viewport: project.use.viewport });
      const game = await new GamePage(page, { flat: true }).open(site, { ...QUICK_OPTIONS, clouds: true });
      expect((await game.call('stats')).renderer).toContain('SwiftShader');
      await page.keyboard.press('F1');
      await use(game);
      await page.close();
    },
    { scope: 'worker' },
  ],
});

for (const { name, read } of goldenTests()) {
  test(`golden: ${name}`, async ({ studio, temp, viewport: usual }) => {
    const { scene, packs, hud, files, viewport: [width, height] = [usual.width, usual.height] } = read();
    await studio.page.setViewportSize({ width, height });
    if (files) await studio.drop(writeZip(temp(`${name}.zip`), files));
    const selection = ['vanilla', ...packs, ...(files ? [`file/${name}.zip`] : [])];
    if (`${await studio.call('selection')}` !== `${selection}`) await studio.call('select', selection);
    expect(await studio.call('selection')).toEqual(selection);

    await studio.call('scene', scene);
    if (hud) await studio.page.keyboard.press('F1');
    await studio.run(...(hud ? ['/title @s reset', '/clear', ...hud] : []));
    const picture = pngOfCapture(await studio.call('capture'));
    if (hud) await studio.page.keyboard.press('F1');

    expect(picture).toMatchSnapshot([name, 'expected.png'], TOLERANCE);
    expect(studio.errors).toEqual([]);
  });
}

test("a capture is what the screen shows of the game, and leaves out Restitch's own", async ({ game }) => {
  const { page } = game;
  const capture = () => game.call('capture');
  /** How many pixels of a capture differ from the screen, on which only `shown` and the world are left. */
  async function differenceFromScreen(shown) {
    const style = `#ui * { visibility: hidden !important } #ui :is(${shown}) { visibility: visible !important }`;
    return differingPixels(page, pngOfCapture(await capture()), await page.screenshot({ style }));
  }
  await game.run(...SHOWCASE, '/clear', '/item replace entity @s hotbar.1 with bricks 5', '/time set noon');
  await expect(page.getByRole('navigation')).toBeVisible();
  expect(await capture()).toMatchObject({ width: 480, height: 270 });
  await expect.poll(() => differenceFromScreen('.unseen')).toBe(0);
  expect(await differenceFromScreen('.toolbar')).toBeGreaterThan(1000);

  const closed = pngOfCapture(await capture());
  await page.keyboard.press('e');
  await page.getByRole('searchbox').fill('stone');
  await game.idle();
  await expect.poll(() => differenceFromScreen('.game-screen, .game-screen *')).toBe(0);
  expect(await differingPixels(page, closed, pngOfCapture(await capture()))).toBeGreaterThan(100_000);
});
