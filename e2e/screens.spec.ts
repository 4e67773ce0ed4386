import { expect, test } from './support/fixtures.ts';
import { mcmeta, stonePack, writeZip } from './support/packs.ts';
import { sharedTest } from './support/shared-page.ts';

test.use({ flat: true, viewport: { width: 960, height: 600 } });

sharedTest('packs are shown as text, reordered by keyboard and by drag, and deleted', async ({ game, page, temp }) => {
  const description = ['§6<b>Gold</b>', { text: ' café', italic: true }];
  const meta = mcmeta({ pack: { description, min_format: 97, max_format: 97 } });
  await game.drop(writeZip(temp('a.zip'), stonePack('#ff0000', { 'pack.mcmeta': meta })));
  await game.drop(writeZip(temp('b.zip'), stonePack('#0000ff')));
  const card = (name) => page.locator(`[data-pack="file/${name}"]`);
  const button = (name) => page.getByRole('button', { name, exact: true });

  await page.keyboard.press('KeyP');
  await expect(card('a.zip').getByText('<b>Gold</b>')).toHaveCSS('color', 'rgb(255, 170, 0)');
  await expect(card('a.zip').getByText('café')).toHaveCSS('font-style', 'italic');
  await button('Move a.zip up').press('Enter');
  await expect(button('Move a.zip up')).toBeFocused();
  await game.nextReload(() => page.keyboard.press('Escape'));
  expect(await game.call('selection')).toEqual(['vanilla', 'file/b.zip', 'file/a.zip']);

  await button('Packs').click();
  await card('a.zip').dragTo(card('b.zip'));
  await game.nextReload(() => button('Apply').click());
  expect(await game.call('selection')).toEqual(['vanilla', 'file/a.zip', 'file/b.zip']);

  await button('Delete b.zip').click();
  await expect(button('Cancel')).toBeFocused();
  await button('Delete').click();
  await expect(card('b.zip')).toHaveCount(0);
  await game.idle();
  expect(await game.colorOf('minecraft:block/stone')).toBe('#ff0000');
});

test('a rebound key shows its conflict, works, and is kept', async ({ game, page }) => {
  await page.keyboard.press('KeyO');
  await page.getByRole('button', { name: 'Packs: P' }).click();
  await page.keyboard.press('ControlLeft');
  await expect(page.getByText('The browser keeps that key')).toBeVisible();
  await page.keyboard.press('KeyW');
  await expect(page.getByText('W has several uses: Forward, Packs')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyK');

  await game.idle();
  await game.refresh();
  await page.keyboard.press('KeyK');
  await expect(page.getByRole('dialog', { name: 'Packs' })).toBeVisible();
});

sharedTest('the problem list holds thousands of rows, and draws few', async ({ game, page, temp }) => {
  const models = Array.from({ length: 2000 }, (_, n) => [`assets/test/models/block/m${n}.json`, '{\n\n  "parent": ]']);
  await game.drop(writeZip(temp('many.zip'), { 'pack.mcmeta': mcmeta(), ...Object.fromEntries(models) }));
  await page.getByRole('button', { name: /^Problems/ }).click();
  await page.getByRole('searchbox').fill('many.zip models');
  await page.getByRole('listbox').press('End');
  await expect(page.getByRole('option', { selected: true })).toHaveAttribute('aria-posinset', '2000');
  expect(await page.getByRole('option').count()).toBeLessThan(20);

  await page.getByRole('searchbox').fill('m1234.json');
  await expect(page.getByRole('option')).toContainText('file/many.zip: assets/test/models/block/m1234.json:3');
});

test('the icon that browsers ask for unbidden is there', async ({ site, request }) => {
  const response = await request.get(new URL('/favicon.ico', site).href);
  expect([response.status(), (await response.body()).readUInt32LE()]).toEqual([200, 0x10000]);
});
