import { expect, test } from './support/fixtures.ts';
import { jarFiles, writeFolder, writeZip } from './support/packs.ts';

const dataPack = (files) => ({
  'pack.mcmeta': JSON.stringify({ pack: { description: '', min_format: 100, max_format: 200 } }),
  ...files,
});
const HELLO = 'data/t/function/hello.mcfunction';
const RECIPE = 'data/t/recipe/gem.json';
const gemRecipe = (result) =>
  JSON.stringify({ type: 'crafting_shapeless', ingredients: ['dirt', 'dirt'], result: { id: result } });

test.use({ flat: true });

test('a dropped data pack is loaded by /reload, edited, crafted with, and kept', async ({ game, page, temp }) => {
  const said = async (command) => (await game.call('command', command)).output.join('\n');
  writeFolder(temp('gems'), dataPack({ [HELLO]: 'return 1', [RECIPE]: gemRecipe('diamond') }));
  await game.drop(temp('gems'));
  expect(await said('/function t:hello')).toContain('Unknown function');
  await game.run('/reload');
  expect(await said('/function t:hello')).toContain('returned 1');

  writeFolder(temp('gems'), { [HELLO]: 'return 2', [RECIPE]: '{\n"type": }' });
  expect(await said('/reload')).toContain('file/gems: data/t/recipe/gem.json:2');
  expect(await said('/function t:hello')).toContain('returned 1');
  writeFolder(temp('gems'), { [RECIPE]: gemRecipe('emerald') });
  await game.run('/reload', '/clear', '/give @s dirt 5');
  expect(await said('/function t:hello')).toContain('returned 2');

  await page.keyboard.press('b');
  const cells = (name) => page.getByRole('group', { name }).getByRole('button');
  await page.getByRole('button', { name: '5 minecraft:dirt' }).click();
  for (const cell of [0, 4]) await cells('Crafting grid').nth(cell).click();
  await expect(cells('Result')).toHaveAccessibleName('1 minecraft:emerald');
  await cells('Result').click();
  await expect(cells('Result')).toHaveAccessibleName('Empty');
  expect(await said('/clear @s emerald 0')).toContain('Found 1 item');
});

test('worlds are created, kept apart, opened in safe mode and deleted', async ({ game, page, temp }) => {
  const passes = async (test) => (await game.call('command', `/execute if ${test}`)).ok;
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  await game.run('/setblock 0 200 0 stone');
  await page.keyboard.press('m');
  await page.getByLabel('Name', { exact: true }).fill('Flats <b>');
  await page.getByLabel('Terrain').selectOption('minecraft:classic_flat');
  await page.getByLabel('Experiment: flower_trails').check();
  await press('Create and open');
  await expect(page.getByLabel('Terrain')).toBeHidden();
  expect([await passes('block 0 -61 0 grass_block'), await passes('block 0 200 0 air')]).toEqual([true, true]);
  expect((await game.call('command', '/datapack list enabled')).output[0]).toContain('flower_trails');

  await game.run('/setblock 0 -60 0 gold_block');
  writeZip(temp('broken.zip'), dataPack({ [RECIPE]: gemRecipe('no_such_item') }));
  await game.drop(temp('broken.zip'));
  await game.refresh();
  await expect(page.getByRole('alert').filter({ hasText: 'Flats <b> did not open' })).toContainText(RECIPE);
  await press('Open in safe mode');
  await expect(page.getByLabel('Terrain')).toBeHidden();
  expect(await passes('block 0 -60 0 gold_block')).toBe(true);

  await page.keyboard.press('m');
  await press('Open', page.getByRole('listitem', { name: 'Flat', exact: true }));
  await expect(page.getByLabel('Terrain')).toBeHidden();
  expect(await passes('block 0 200 0 stone')).toBe(true);
  await page.keyboard.press('m');
  const flats = page.getByRole('listitem', { name: 'Flats <b>' });
  for (const _ of ['ask', 'confirm']) await press('Delete', flats);
  await expect(flats).toBeHidden();

  const jar = { 'data/minecraft/tags/block/climbable.json': '{"values":[]}', [HELLO]: 'return 7' };
  writeZip(temp('client.jar'), jarFiles(undefined, jar));
  await game.drop(temp('client.jar'));
  expect((await game.call('command', '/function t:hello')).output[0]).toContain('returned 7');
});
