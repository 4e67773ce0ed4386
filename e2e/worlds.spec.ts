import { rmSync } from 'node:fs';
import { dumpDatabases } from './support/databases.ts';
import { expect, test } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { jarFiles, writeFolder, writeZip } from './support/packs.ts';
import { sharedTest } from './support/shared-page.ts';

const dataPack = (files) => ({
  'pack.mcmeta': JSON.stringify({ pack: { description: '', min_format: 100, max_format: 200 } }),
  ...files,
});
const HELLO = 'data/t/function/hello.mcfunction';
const RECIPE = 'data/t/recipe/gem.json';
const gemRecipe = (result) =>
  JSON.stringify({ type: 'crafting_shapeless', ingredients: ['dirt', 'dirt'], result: { id: result } });

test.use({ flat: true });

const button = (within, name) => within.getByRole('button', { name, exact: true });
const row = (page, name) => page.getByRole('listitem', { name, exact: true });

sharedTest('a dropped data pack is loaded by /reload, edited, crafted with, and kept', async ({ game, page, temp }) => {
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
  const slot = (number) => page.locator(`[data-control="slot ${number}"]`);
  await page.getByRole('button', { name: '5 × Dirt' }).click();
  await slot(1).dblclick({ button: 'right' });
  await slot(5).click({ button: 'right' });
  await expect(slot(0)).toHaveAccessibleName('Emerald, result');
  await slot(0).click({ modifiers: ['Shift'] });
  await expect(slot(0)).toHaveAccessibleName('Empty, result');
  expect(await said('/clear @s emerald 0')).toContain('Found 1 item');
  // A slot counts both clicks of a double click.
  await expect(slot(1)).toHaveAccessibleName('Dirt, slot 1');
});

test('worlds are created, kept apart, opened in safe mode and deleted', async ({ game, page, temp }) => {
  const passes = async (test) => (await game.call('command', `/execute if ${test}`)).ok;
  const press = (name, within = page) => button(within, name).click();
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

test('a world deleted in another tab says so, stores nothing, and is kept whole', async ({
  game,
  page,
  site,
  temp,
}) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => (window.persistAsked = true);
  });
  await game.run('/setblock 0 200 0 stone');
  expect(await page.evaluate(() => window.persistAsked)).toBe(true);
  await game.drop(writeZip(temp('hello.zip'), dataPack({ [HELLO]: 'return 5' })));
  rmSync(temp('hello.zip'));

  const other = await new GamePage(await page.context().newPage()).open(site);
  await other.page.keyboard.press('m');
  await button(other.page, 'Create and open').click();
  await expect(other.page.getByRole('dialog')).toBeHidden();
  await other.page.keyboard.press('m');
  for (const _ of ['ask', 'confirm']) await button(row(other.page, 'Flat'), 'Delete').click();
  await expect(row(other.page, 'Flat')).toBeHidden();
  await other.page.close();

  const banner = page.getByRole('alert').filter({ hasText: 'Flat was deleted in another tab' });
  await expect(banner).toBeVisible();
  await game.call('command', '/setblock 40 200 0 gold_block');
  await expect(page.getByText(/could not be saved.*deleted in another tab/)).toBeVisible();
  expect(await dumpDatabases(page)).not.toContain('"first"');

  await button(banner, 'Keep as a new world').dblclick();
  await expect(banner).toBeHidden();
  await game.run('/setblock 0 201 0 dirt');
  await game.refresh();
  await game.run('/execute if block 0 200 0 stone if block 40 200 0 gold_block if block 0 201 0 dirt');
  expect((await game.call('command', '/function t:hello')).output[0]).toContain('returned 5');
  await page.keyboard.press('m');
  await expect(page.getByRole('listitem')).toHaveText([/World 2/, /Flat.*Open now/, /hello.zip/]);
});

test('data packs are disabled from a shut world, enabled, and reconnected', async ({ game, page, temp }) => {
  const enabled = async () => (await game.call('command', '/datapack list enabled')).output[0].split(': ')[1];
  writeFolder(temp('my gems'), dataPack({ [RECIPE]: gemRecipe('no_such_item') }));
  // The upper pack hides the fault of the lower.
  const twin = writeZip(temp('twin.zip'), dataPack({ [RECIPE]: '{' }));
  await game.drop(temp('my gems'), twin, writeZip(temp('hello.zip'), dataPack({ [HELLO]: 'return 5' })));
  await game.refresh();
  await button(page, 'Disable that pack and open').click();
  await button(page, 'Disable those packs and open').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await enabled()).toBe('vanilla, file/hello.zip');
  await game.refresh();

  await page.keyboard.press('m');
  const gems = row(page, 'my gems');
  await button(gems, 'Enable').click();
  await expect(page.locator('output')).toContainText(RECIPE);
  writeFolder(temp('my gems'), { [RECIPE]: gemRecipe('diamond') });
  await button(gems, 'Enable').click();
  await button(row(page, 'hello.zip'), 'Disable').click();
  await expect(button(row(page, 'hello.zip'), 'Enable')).toBeVisible();
  expect(await enabled()).toBe('vanilla, file/my gems');

  // A test cannot make the browser forget a permission.
  const lapse = () => {
    FileSystemDirectoryHandle.prototype.queryPermission = async () => 'prompt';
    FileSystemDirectoryHandle.prototype.values = () => {
      throw new DOMException('Lapsed.', 'NotAllowedError');
    };
  };
  const server = page.workers().findLast((worker) => worker.url().includes('server-worker'));
  await server.evaluate(lapse);
  await page.evaluate(() => {
    const handles = FileSystemDirectoryHandle.prototype;
    handles.queryPermission = async () => 'prompt';
    handles.requestPermission = async () =>
      delete handles.queryPermission && navigator.userActivation.isActive ? 'granted' : 'denied';
  });
  expect((await game.call('command', '/reload')).output[1]).toContain('Open Worlds, and press Reconnect');
  await page.keyboard.press('Escape');
  await page.keyboard.press('m');
  await button(gems, 'Reconnect').click();
  await expect(button(gems, 'Reconnect')).toBeHidden();
});
