import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import axe from 'axe-core';
import { unzipSync } from 'fflate';
import { noise } from '../src/zpak/testing/archives.ts';
import { expect, test } from './support/fixtures.ts';
import { mcmeta, STONE, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { RESTITCH } from './support/play-process.ts';

test.use({ flat: true, viewport: { width: 1280, height: 720 } });

const LANTERN = 'assets/minecraft/models/block/lantern.json';
const STICK = 'assets/minecraft/textures/item/stick.png';
const SONG = 'assets/mine/sounds/song.ogg';
const lantern = (all) => ({ parent: 'block/cube_all', textures: { all } });

/** The panel passes axe, and nothing in it needs more than the window. */
async function expectSound(page) {
  // By `evaluate`, which the page's content security policy does not govern.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run('.workbench', { resultTypes: ['violations'] }));
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  await expect.soft(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  const overflow = await page
    .locator('.panel')
    .evaluate((panel) => [panel.scrollWidth - panel.clientWidth, panel.scrollHeight - panel.clientHeight]);
  expect.soft(overflow).toEqual([0, 0]);
}

const restitch = (...args) => spawnSync(process.execPath, [RESTITCH, ...args], { encoding: 'utf8' }).stdout;
const tab = (page, name) => page.getByRole('dialog').getByRole('button', { name }).first().click();

test('a new author mends a pack, compares it with another, and exports it', async ({ game, page, temp }) => {
  const folder = writeFolder(
    temp('mine'),
    stonePack('#ff0000', {
      [STICK]: solid('#ff0000'),
      [`${STONE}.psd`]: 'layers',
      'LICENSES/MIT.txt': 'free',
      'art/sketch.png': 'x',
      [SONG]: noise(2_500_000),
    }),
  );
  const save = (files) => game.nextReload(() => writeFolder(folder, files));
  await game.drop(folder);

  await page.getByRole('button', { name: /^Problems/ }).click();
  await save({ [LANTERN]: lantern('block/lantren') });
  await page.getByRole('button', { name: /model\/missing-texture/ }).click();
  const detail = page.getByRole('region', { name: 'The marked problem in full' });
  await expect(detail).toContainText(/Did you mean \S*block\/lantern/);
  await expect(detail.locator('[aria-current=true]')).toHaveText(/^4\s*"all": "block\/lantren"$/);
  await expectSound(page);
  await save({ [LANTERN]: lantern('block/stone') });
  await expect(page.getByRole('button', { name: /model\/missing-texture/ })).toHaveCount(0);

  const font = (ascent) => ({
    'assets/mine/font/icons.json': {
      providers: [{ type: 'bitmap', file: 'minecraft:block/stone.png', height: 8, ascent, chars: ['\ue000'] }],
    },
  });
  await save(font(9));
  await page.getByRole('button', { name: /^font\// }).click();
  await expect(detail.locator('[aria-current=true]')).toContainText('"ascent": 9');
  expect(JSON.parse(restitch('check', folder, '--format', 'json')).problems).toEqual(
    (await game.lastReload()).problems,
  );
  await save(font(7));
  await tab(page, 'Galleries');
  await tab(page, 'Go to what I just saved');
  await expect(page.getByRole('combobox', { name: 'Font' }).locator(':checked')).toHaveText('mine:icons');
  await expect(page.getByRole('textbox')).toHaveValue('\\ue000');
  await expectSound(page);

  await game.drop(writeZip(temp('<b>theirs.zip'), stonePack('#0000ff', { [STICK]: solid('#0000ff') })));
  await tab(page, 'Items');
  await page.getByRole('searchbox').fill('stick');
  await expect(page.locator('.texture-use .tag')).toHaveText([
    'from file/<b>theirs.zip',
    'hides file/mine',
    'hides vanilla',
  ]);
  await expectSound(page);

  await tab(page, 'Sprites');
  await page.getByRole('combobox', { name: 'Changed by' }).selectOption({ label: 'file/<b>theirs.zip' });
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['stone', 'stick']);

  await tab(page, 'Compare');
  await expect(page.getByRole('listbox').getByRole('option')).toContainText(['block/stone.png', 'item/stick.png']);
  await expect(page.getByRole('figure')).toHaveText(['file/<b>theirs.zip', 'file/mine', 'vanilla']);
  await page.getByRole('textbox').fill('Both');
  await page.keyboard.press('Enter');
  await page.getByRole('combobox').selectOption({ label: '1.21.4' });
  await expect(page.getByText('made for a newer version')).toHaveCount(2);
  await expectSound(page);
  await page.getByRole('combobox').selectOption({ index: 0 });
  await expect(page.getByText('compatible', { exact: true })).toHaveCount(2);

  await tab(page, 'Export');
  await page.getByRole('combobox', { name: 'Pack' }).selectOption({ label: 'file/mine' });
  const [download] = await Promise.all([page.waitForEvent('download'), tab(page, 'Export and save')]);
  const bytes = readFileSync(await download.path());
  expect(download.suggestedFilename()).toBe('mine.zip');
  expect(Object.keys(unzipSync(bytes)).sort()).toEqual(
    [LANTERN, STONE, STICK, SONG, 'LICENSES/MIT.txt', 'assets/mine/font/icons.json', 'pack.mcmeta'].sort(),
  );
  await expect(page.locator('.digest')).toHaveText(createHash('sha1').update(bytes).digest('hex'));
  await expect(page.locator('.digest')).toHaveText(restitch('export', folder, '-o', temp('out.zip')).trim());
  await expect(page.locator('.left-out code')).toHaveText([`${STONE}.psd`, 'art/sketch.png']);
  await page.getByRole('combobox', { name: 'Format' }).selectOption({ index: 1 });
  await tab(page, 'Export and save');
  await expect(page.locator('.digest')).toHaveText(restitch('export', folder, '-o', temp('out.zpak')).trim());
  await expectSound(page);

  await page.keyboard.press('Escape');
  await game.nextReload(() => page.keyboard.down('KeyC'));
  expect(await game.colorOf('minecraft:block/stone')).toBe('#ff0000');
  await game.nextReload(() => page.keyboard.up('KeyC'));
  expect(await game.colorOf('minecraft:block/stone')).toBe('#0000ff');

  await game.call('select', ['vanilla']);
  await page.keyboard.press('KeyG');
  await tab(page, 'Compare');
  await game.nextReload(() => tab(page, 'Use Both'));
  expect(await game.call('selection')).toEqual(['vanilla', 'file/mine', 'file/<b>theirs.zip']);
});

test('flattening accounts for every file, and refuses a stack that lacks a pack', async ({ game, page, temp }) => {
  const [animation, run] = [`${STONE}.mcmeta`, 'data/mine/function/run.mcfunction'];
  const low = writeZip(temp('low.zip'), stonePack('#ff0000', { 'LICENSES/MIT.txt': 'free', [run]: 'say hi' }));
  const high = writeFolder(temp('high'), { 'pack.mcmeta': mcmeta(), [animation]: { animation: {} }, 'a.docx': '' });
  await game.drop(low);
  await game.drop(high);
  await page.keyboard.press('KeyG');
  await tab(page, 'Export');
  await page.getByRole('combobox', { name: 'Pack' }).selectOption({ label: 'The whole stack, flattened' });
  const [download] = await Promise.all([page.waitForEvent('download'), tab(page, 'Export and save')]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual([
    STONE,
    animation,
    'credits-low_zip-LICENSES/MIT.txt',
    'pack.mcmeta',
  ]);
  await expect(page.locator('.left-out code')).toHaveText(['file/high: a.docx', `file/low.zip: ${run}`]);
  await expect(page.locator('.digest')).toHaveText(restitch('export', low, high, '-o', temp('out.zip')).trim());
  await expectSound(page);

  await game.nextReload(() => rmSync(high, { recursive: true }));
  await expect(page.locator('.export-form').getByRole('alert')).toContainText('Not loaded: file/high');
  await expect(page.locator('.export-form .tag')).toHaveText('Cannot export');
  await expect(page.getByRole('button', { name: 'Export and save' })).toBeDisabled();
});

test("the showroom shows a mod's block, and leaves the world as it was", async ({ game, page, temp }) => {
  const mod = {
    'pack.mcmeta': mcmeta(),
    'assets/mod/blockstates/lamp.json': {
      variants: { 'lit=false': { model: 'mod:block/lamp' }, 'lit=true': { model: 'block/stone' } },
    },
    'assets/mod/models/block/lamp.json': lantern('mod:block/lamp'),
    'assets/mod/textures/block/lamp.png': solid('#00ff00'),
    'assets/mod/sounds.json': { hum: { sounds: ['mod:hum'] } },
    'assets/mod/sounds/hum.ogg': 'A reload does not read a sound.',
  };
  const folder = writeFolder(temp('mod'), mod);
  await game.drop(folder);
  const before = await game.picture();

  await page.keyboard.press('KeyG');
  await page.getByRole('combobox', { name: 'Changed by' }).selectOption({ label: 'file/mod' });
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['mod:lamp']);
  await expectSound(page);
  for (const name of ['Sprites', 'Atlas pages', 'Sounds']) {
    await tab(page, name);
    await expectSound(page);
  }
  await tab(page, 'Blocks');
  await page.getByRole('searchbox').fill('mod:');
  await tab(page, 'Tiling wall');
  await expect(page.locator('.bench-status')).toContainText('mod:lamp[lit=false]');
  const green = await game.picture();
  await game.nextReload(() => writeFolder(folder, { 'assets/mod/textures/block/lamp.png': solid('#0000ff') }));
  expect((await game.picture()).equals(green)).toBe(false);

  await page.keyboard.press('KeyI');
  await expect(page.locator('.rule')).toContainText('"lit=false" → mod:block/lamp');
  await expect(page.locator('.rule')).toContainText('file/mod: assets/mod/blockstates/lamp.json:3');
  await expectSound(page);
  await tab(page, 'Galleries');
  await game.nextReload(() => writeFolder(folder, { 'assets/mod/sounds/hum.ogg': 'Nor this one.' }));
  await tab(page, 'Go to what I just saved');
  await expect(page.getByRole('heading', { name: 'mod:hum' })).toBeVisible();
  await page.getByRole('button', { name: 'Back to my world' }).click();
  await page.keyboard.press('Escape');
  expect((await game.picture()).equals(before)).toBe(true);
});
