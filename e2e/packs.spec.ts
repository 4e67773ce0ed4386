import { rmSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from './support/browser.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { jarFiles, mcmeta, STONE, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { STAGE } from './support/scenes.ts';
import { sharedTest } from './support/shared-page.ts';

test.use({ flat: true });

sharedTest('dropped packs stack, change the world, and can be reordered and replaced', async ({ game, temp }) => {
  await game.run(...STAGE);
  const plain = await game.picture();
  const old = JSON.stringify({ pack: { description: 'Old', pack_format: 15 } });
  await game.drop(
    writeZip(temp('red.zip'), stonePack('#ff0000', { 'assets/minecraft/lang/en_us.json': '{"test.key":"Red"}' })),
    writeZip(temp('blue é.zip'), stonePack('#0000ff', { 'pack.mcmeta': old })),
  );
  expect(await game.call('selection')).toEqual(['vanilla', 'file/red.zip', 'file/blue é.zip']);
  expect(await game.call('packs')).toEqual([
    { id: 'file/blue é.zip', compatibility: 'too_old' },
    { id: 'file/red.zip', compatibility: 'compatible' },
    { id: 'high_contrast', compatibility: 'compatible' },
    { id: 'storybook', compatibility: 'compatible' },
    { id: 'vanilla', compatibility: 'compatible' },
  ]);
  expect(await game.colorOf('block/stone')).toBe('#0000ff');
  expect(await game.call('translate', 'test.key')).toBe('Red');
  expect(await game.picture()).not.toEqual(plain);

  const reordered = await game.call('select', ['file/blue é.zip', 'file/gone.zip', 'file/red.zip']);
  expect(reordered).toMatchObject({ ok: true, reason: 'manual', work: { imagesDecoded: 1, sectionsInvalidated: 0 } });
  expect(await game.call('selection')).toEqual(['vanilla', 'file/blue é.zip', 'file/red.zip']);
  expect(await game.call('locate', 'minecraft:textures/block/stone.png')).toEqual({
    pack: 'file/red.zip',
    metadataPack: null,
  });

  await game.drop(writeZip(temp('new', 'blue é.zip'), stonePack('#00ff00')));
  expect(await game.call('selection')).toEqual(['vanilla', 'file/blue é.zip', 'file/red.zip']);
  await game.call('select', ['file/blue é.zip']);
  expect(await game.colorOf('block/stone')).toBe('#00ff00');

  await game.call('select', []);
  expect(await game.picture()).toEqual(plain);
  expect(await game.call('translate', 'test.key')).toBe('test.key');
});

test('what is no pack is refused by its cause, and changes nothing', async ({ game, temp }) => {
  writeFileSync(temp('pack.rar'), 'Rar!\x1a\x07\x01\x00 and so on');
  const refusals = [
    [temp('pack.rar'), /RAR/],
    [writeZip(temp('two.zip'), { 'a/pack.mcmeta': mcmeta(), 'b/pack.mcmeta': mcmeta() }), /packs/],
    [writeZip(temp('comma.zip'), { 'pack.mcmeta': '{\n"pack": {"description": "",}}' }), /pack\.mcmeta:2/],
    [writeZip(temp('1.12.jar'), jarFiles({ id: '1.19.4', resource: 13 })), /1\.19\.4/],
    [writeFolder(temp('photos'), { 'cat.png': solid('#000000') }), /pack\.mcmeta/],
  ];
  const before = await game.call('packs');
  for (const [path, cause] of refusals) {
    await game.drop(path);
    await expect(game.page.getByText(cause).last()).toBeVisible();
  }
  expect(await game.call('packs')).toEqual(before);
  expect(await game.call('reloads')).toHaveLength(1);
});

sharedTest('a wrapper folder loads with a warning, in a zip and in a folder', async ({ game, temp }) => {
  const wrapped = (color) => ({ 'My Pack/pack.mcmeta': mcmeta(), [`My Pack/${STONE}`]: solid(color) });
  await game.drop(writeZip(temp('wrapped.zip'), wrapped('#ff0000')), writeFolder(temp('download'), wrapped('#00ff00')));
  expect(await game.colorOf('block/stone')).toBe('#00ff00');
  const { problems } = await game.lastReload();
  expect(problems.map(({ pack, severity }) => [pack, severity])).toEqual([
    ['file/wrapped.zip', 'warning'],
    ['file/download', 'warning'],
  ]);
});

test('a jar takes the place of the built-in art, and no pack drops out with the version', async ({ game, temp }) => {
  await game.drop(writeZip(temp('dirt.zip'), { 'pack.mcmeta': mcmeta(), 'assets/minecraft/lang/en_us.json': '{}' }));
  const jar = jarFiles({ id: '26.2', resource: 88 }, { [STONE]: solid('#123456') });
  delete jar['assets/minecraft/textures/block/sponge.png'];
  await game.drop(writeZip(temp('26.2.jar'), jar));
  await game.refresh();
  expect(await game.colorOf('block/stone')).toBe('#123456');
  expect(await game.call('locate', 'minecraft:textures/block/sponge.png')).toBeNull();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/dirt.zip']);
  expect(await game.call('packs')).toContainEqual({ id: 'file/dirt.zip', compatibility: 'too_new' });
});

test('packs, selection and options outlast the browser, and a folder waits to be reconnected', async ({
  site,
  temp,
}) => {
  async function visit(use, options) {
    const context = await chromium.launchPersistentContext(temp('profile'), {
      ...LAUNCH_OPTIONS,
      viewport: { width: 800, height: 450 },
    });
    try {
      await use(await new GamePage(await context.newPage(), { flat: true }).open(site, options));
    } finally {
      await context.close();
    }
  }
  const folder = writeFolder(temp('work'), stonePack('#00ff00'));
  const selection = ['vanilla', 'storybook', 'file/red.zip', 'file/work'];
  await visit(async (game) => {
    await game.drop(writeZip(temp('red.zip'), stonePack('#ff0000')), folder);
    await game.call('select', selection);
    await game.page.keyboard.press('KeyO');
    await game.page.getByLabel(/dark/i).check();
    await game.idle();
  }, QUICK_OPTIONS);
  rmSync(temp('red.zip'));

  await visit(async (game) => {
    expect(await game.call('selection')).toEqual(selection);
    expect(await game.colorOf('block/stone')).toBe('#ff0000');
    await game.page.keyboard.press('KeyO');
    await expect(game.page.getByLabel(/dark/i)).toBeChecked();
    await game.page.keyboard.press('Escape');
    const notice = game.page.getByRole('alert').filter({ hasText: 'work is skipped' });
    await expect(notice.getByRole('button', { name: 'Reconnect' })).toBeVisible();
    await game.call('select', ['vanilla', 'file/work', 'storybook']);
    await game.drop(folder);
    await expect(notice).toBeHidden();
    expect(await game.call('selection')).toEqual(['vanilla', 'file/work', 'storybook']);
    await expect(game.page.getByRole('button', { name: 'Undo' }), 'the same folder is no update').toBeHidden();
    await game.call('select', selection);
    expect(await game.colorOf('block/stone')).toBe('#00ff00');
  });
});

test('without folder handles, a folder is imported as a copy', async ({ blank, site, temp }) => {
  await blank.page.addInitScript(() => {
    delete DataTransferItem.prototype.getAsFileSystemHandle;
    delete window.showDirectoryPicker;
  });
  const game = await blank.open(site, QUICK_OPTIONS);
  await game.drop(writeFolder(temp('work'), stonePack('#00ff00', { '.git/HEAD': 'ref' })));
  await expect(game.page.getByRole('status').filter({ hasText: 'work is a copy' })).toContainText('restitch play');
  rmSync(temp('work'), { recursive: true });
  await game.refresh();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/work']);
  expect(await game.colorOf('block/stone')).toBe('#00ff00');
});
