import { expect, test } from './support/fixtures.ts';
import { brokenPack, stonePack, writeFolder, writeZip } from './support/packs.ts';

const SIZES = [
  [480, 270],
  [800, 450],
  [1280, 720],
];

test.use({ flat: true });

/** The controls that cannot be scrolled to and clicked, and whatever else is amiss. */
function faultsOfLayout() {
  const faults = [];
  for (const control of document.querySelectorAll('#ui :is(button, input, select):not([inert] *)')) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(onTop))
      faults.push(`${control.ariaLabel ?? control.textContent} is under ${onTop?.className}`);
  }
  const tabs = [...document.querySelectorAll('.tabs button')];
  if (new Set(tabs.map(({ offsetTop }) => offsetTop)).size > 1) faults.push('The tabs wrap');
  if (scrollX || scrollY || document.body.scrollTop) faults.push('The page has scrolled');
  return faults;
}

test('under a banner and many toasts, every control can be reached at every size', async ({ game, page, temp }) => {
  await game.drop(writeZip(temp('good.zip'), stonePack('#ff0000')), writeZip(temp('broken.zip'), brokenPack()));
  const names = [1, 2, 3, 4].map((n) => `${'a long name '.repeat(n)}.zip`);
  writeFolder(temp(), Object.fromEntries(names.map((name) => [name, 'not a zip'])));
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await game.drop(...names.map((name) => temp(name)));
    await expect(page.locator('.banner')).toHaveCount(1);
    for (const [key, shown] of [
      [undefined, '.toolbar'],
      ['p', '.pack'],
      ['m', '.new-world'],
      ['o', '.options'],
    ]) {
      if (key) await page.keyboard.press(key);
      await expect(page.locator(shown).first()).toBeVisible();
      await expect(page.locator('.toasts .notice')).toHaveCount(4);
      // The HUD follows the world's area from the next frame.
      await game.idle();
      expect.soft(await page.evaluate(faultsOfLayout), `${shown} at ${width}x${height}`).toEqual([]);
      if (key) await page.keyboard.press('Escape');
    }
  }

  await page.keyboard.press('o');
  await page.getByRole('button', { name: /title/i }).click();
  await page.setViewportSize({ width: 480, height: 270 });
  await expect(page.locator('.title-screen')).toBeVisible();
  await game.idle();
  expect(await page.evaluate(faultsOfLayout)).toEqual([]);
});

test('a panel docks beside the world, stays open on a walk, and keeps its width', async ({ game, page }) => {
  await page.setViewportSize({ width: 1000, height: 520 });
  await page.getByRole('button', { name: /^Problems/ }).click();
  const [panel, splitter] = [page.getByRole('dialog'), page.getByRole('separator')];
  async function expectWorldWidth(width) {
    await expect.poll(async () => (await panel.boundingBox()).x).toBe(width);
    await game.idle();
    expect(await page.evaluate(async () => (await restitch.capture()).width)).toBe(width);
    const hotbar = await page.locator('.hotbar-slots').boundingBox();
    expect(Math.abs(hotbar.x + hotbar.width / 2 - width / 2)).toBeLessThanOrEqual(1);
  }
  await expectWorldWidth(580);
  const tabs = panel.locator('.window-head .tabs');
  for (const width of [1280, 1100, 1000]) {
    await page.setViewportSize({ width, height: 520 });
    await game.idle();
    expect(await tabs.evaluate((strip) => strip.scrollWidth - strip.clientWidth), `clipped at ${width}`).toBe(0);
  }
  await expectWorldWidth(580);
  await splitter.hover();
  await page.mouse.down();
  await page.mouse.move(500, 200);
  await page.mouse.up();
  await expectWorldWidth(500);
  await splitter.press('ArrowRight');
  await expectWorldWidth(520);

  const place = async () => (await game.call('command', '/data get entity @s Pos')).output.join();
  const start = await place();
  await page.keyboard.down('KeyW');
  await expect.poll(place).not.toBe(start);
  await page.keyboard.up('KeyW');
  await expect(panel).toBeVisible();
  await page.keyboard.press('F6');
  await expect(panel).toBeFocused();

  await game.refresh();
  await page.keyboard.press('KeyO');
  await expectWorldWidth(520);
  await page.keyboard.press('Escape');
  await expect(page.locator('#world')).toHaveJSProperty('width', 1000);
});
