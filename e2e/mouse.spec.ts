import { expect, test } from './support/fixtures.ts';

test.use({ flat: true, viewport: { width: 640, height: 400 } });

const prompt = (page) => page.getByText('Click to look around');
const isBlock = async (game, where, block) => (await game.call('command', `/execute if block ${where} ${block}`)).ok;

async function click(page, button) {
  await page.mouse.down({ button });
  await page.mouse.up({ button });
}

test('a refused pointer lock leaves dragging; once granted, the buttons break and place', async ({ game, page }) => {
  await game.run('/fill -1 99 -4 1 99 1 stone', '/fill 0 101 -3 0 101 -2 gold_block', '/tp 0.5 100 0.5 180 0');
  await page.evaluate(() => {
    const canvas = document.getElementById('world');
    canvas.requestPointerLock = () => Promise.reject(new DOMException('Refused.', 'SecurityError'));
  });
  await page.keyboard.press('F3');
  const target = page.locator('dt:text-is("Looking at") + dd');
  await expect(target).toContainText('gold_block');
  await page.mouse.move(620, 200);
  await page.mouse.down();
  await page.mouse.move(320, 200, { steps: 3 });
  await page.mouse.up();
  await expect(target.filter({ hasText: 'gold_block' })).toHaveCount(0);
  await expect(prompt(page)).toBeVisible();
  await page.keyboard.press('F3');

  await page.evaluate(() => delete document.getElementById('world').requestPointerLock);
  await page.mouse.move(620, 200);
  await click(page, 'left');
  await expect(prompt(page)).toBeHidden();
  await game.run('/tp 0.5 100 0.5 180 0');
  expect(await isBlock(game, '0 101 -2', 'gold_block')).toBe(true);

  await click(page, 'middle');
  await click(page, 'left');
  await expect.poll(() => isBlock(game, '0 101 -2', 'air')).toBe(true);
  await game.idle();
  await click(page, 'right');
  await expect.poll(() => isBlock(game, '0 101 -2', 'gold_block')).toBe(true);
});
