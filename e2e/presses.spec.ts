import { expect, test } from './support/fixtures.ts';
import { stonePack, writeZip } from './support/packs.ts';
import { sharedTest } from './support/shared-page.ts';

const DATA_PACK = {
  'pack.mcmeta': JSON.stringify({ pack: { description: '', min_format: 100, max_format: 200 } }),
  'data/t/function/f.mcfunction': 'return 1',
};

test.use({ flat: true, viewport: { width: 800, height: 600 } });

const button = (within, name) => within.getByRole('button', { name, exact: true });
const focusedText = (page) => page.evaluate(() => document.activeElement.closest('[role="dialog"] *')?.textContent);

/** Unlike `dblclick`, it lets the first click's action end, as a hand may. */
async function slowDoubleClick(target, settled) {
  await target.click();
  await settled();
  await target.page().mouse.down({ clickCount: 2 });
  await target.page().mouse.up({ clickCount: 2 });
}

test('in Worlds, a second click or Enter does nothing twice, and the focus stays', async ({ game, page, temp }) => {
  const rows = page.getByRole('listitem');
  const row = (name) => page.getByRole('listitem', { name, exact: true });
  await game.drop(...['a', 'b', 'c', 'd'].map((name) => writeZip(temp(`${name}.zip`), DATA_PACK)));
  await page.keyboard.press('m');
  await slowDoubleClick(button(row('a.zip'), 'Remove'), () => expect(row('a.zip')).toBeHidden());
  await button(row('c.zip'), 'Remove').press('Enter');
  await expect(row('d.zip')).toBeFocused();
  await page.keyboard.press('Enter');

  await page.getByLabel('Name', { exact: true }).evaluate(({ form }) => {
    form.requestSubmit();
    form.requestSubmit();
  });
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('m');
  await expect(rows).toHaveText([/Flat/, /World 2/, /b.zip/, /d.zip/]);

  await button(row('Flat'), 'Delete').dblclick();
  await expect(button(page, 'Keep')).toBeFocused();
  await page.mouse.down();
  await page.mouse.up();
  await expect(button(row('Flat'), 'Open')).toBeVisible();
  await button(row('Flat'), 'Delete').focus();
  for (const _ of ['press', 'repeat']) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(row('Flat')).toContainText('for good?');
  await button(row('Flat'), 'Delete').click();
  await expect(row('World 2')).toBeFocused();

  await page.evaluate(() => document.querySelector('canvas').addEventListener('mousedown', () => (window.hit = true)));
  await slowDoubleClick(button(page, 'Done'), () => expect(page.getByRole('dialog')).toBeHidden());
  expect(await page.evaluate(() => window.hit)).toBeUndefined();
});

sharedTest('so it is with resource packs and saved stacks', async ({ game, page, temp }) => {
  const card = (name) => page.locator(`[data-pack="file/${name}"]`);
  await game.drop(...['a', 'b'].map((name) => writeZip(temp(`${name}.zip`), stonePack('#ff0000'))));
  await game.call('select', ['vanilla']);
  await page.keyboard.press('p');
  await slowDoubleClick(button(page, 'Delete a.zip'), () => expect(button(page, 'Cancel')).toBeVisible());
  await game.idle();
  await button(card('a.zip'), 'Delete').click();
  await expect(card('a.zip')).toBeHidden();
  await expect(card('b.zip')).toBeFocused();

  await button(page, 'Compare').click();
  for (const name of ['one', 'two']) {
    await page.getByRole('textbox').fill(name);
    await page.keyboard.press('Enter');
    await expect(button(page, `Use ${name}`)).toBeVisible();
  }
  const remove = page.getByRole('button', { name: /^Delete/ });
  await slowDoubleClick(remove.first(), () => expect(remove).toHaveCount(1));
  await button(page, 'Packs').last().click();
  await button(page, 'Compare').click();
  await remove.press('Enter');
  await expect(remove).toHaveCount(0);
  expect(await focusedText(page)).toBeDefined();
});
