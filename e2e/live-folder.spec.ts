import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { GRASS_COLORMAP, mcmeta, STONE, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { SHOWCASE, STAGE } from './support/scenes.ts';
import { sharedTest } from './support/shared-page.ts';

const STONE_MODEL = 'assets/minecraft/models/block/stone.json';
const cubeOf = (texture) => ({ parent: 'block/cube_all', textures: { all: texture } });

/** Runs in the page. The real observers are listed while connected, and report `forgedRecord` if one is set. */
function tapObservers() {
  window.observers = new Set();
  window.FileSystemObserver = class extends FileSystemObserver {
    constructor(callback) {
      super((records) => callback(window.forgedRecord ? [window.forgedRecord] : records));
      window.observers.add(this);
    }

    disconnect() {
      super.disconnect();
      window.observers.delete(this);
    }
  };
}

test.use({ flat: true });

sharedTest('a save costs what it changed, shows no overlay and moves no camera', async ({ game, temp }) => {
  const folder = writeFolder(temp('work'), stonePack('#ff0000'));
  const save = (files) => game.nextReload(() => writeFolder(folder, files));
  await game.run(...STAGE, '/setblock 0 250 4 bricks');
  await game.drop(folder);

  const before = await game.picture();
  expect(await game.overlaysDuring(() => save({ [STONE]: solid('#00ff00') }))).toEqual([]);
  const repaint = await game.lastReload();
  expect(repaint).toMatchObject({ reason: 'watch', work: { filesRead: 1, imagesDecoded: 1, sectionsInvalidated: 0 } });
  expect(await game.colorOf('block/stone')).toBe('#00ff00');
  await save({ [STONE]: solid('#ff0000') });
  expect((await game.picture()).equals(before), 'the view after a repaint is undone').toBe(true);

  const remodel = await save({ 'assets/minecraft/models/block/bricks.json': cubeOf('block/dirt') });
  expect(remodel.work).toMatchObject({ filesRead: 1, imagesDecoded: 0 });
  expect(remodel.work.sectionsInvalidated).toBeGreaterThan(0);
  expect(remodel.work.sectionsInvalidated).toBeLessThan(4);

  await game.drop(writeZip(temp('top.zip'), stonePack('#0000ff')));
  const shadowed = await save({ [STONE]: solid('#ffffff') });
  expect(shadowed.work).toEqual({ filesRead: 0, imagesDecoded: 0, sectionsInvalidated: 0 });
});

for (const [name, observer] of [
  ['observed', true],
  ['polled', false],
]) {
  test(`every kind of save shows, in a folder that is ${name}`, async ({ blank, site, temp }) => {
    await blank.page.addInitScript(observer ? tapObservers : () => delete window.FileSystemObserver);
    const game = await blank.open(site, QUICK_OPTIONS);
    const folder = writeFolder(temp('work'), stonePack('#ff0000'));
    const shows = (sprite, color) => expect.poll(() => game.colorOf(sprite)).toBe(color);
    await game.drop(folder);

    writeFolder(folder, { [`${STONE}.tmp`]: solid('#00ff00') });
    renameSync(join(folder, `${STONE}.tmp`), join(folder, STONE));
    await shows('block/stone', '#00ff00');

    await game.nextReload(() => writeFolder(folder, { [STONE]: solid('#0000ff').slice(0, 40) }));
    writeFolder(folder, { [STONE]: solid('#0000ff') });
    await shows('block/stone', '#0000ff');

    writeFolder(folder, { 'assets/mine/textures/block/gem.png': solid('#00ffff') });
    await shows('mine:block/gem', '#00ffff');
    rmSync(join(folder, 'assets/mine'), { recursive: true });
    await shows('mine:block/gem', null);

    const overlays = { entries: [{ directory: 'new', min_format: 97, max_format: 97 }] };
    writeFolder(folder, { [`new/${STONE}`]: solid('#ffff00'), 'pack.mcmeta': mcmeta({ overlays }) });
    await shows('block/stone', '#ffff00');

    // As a build script does.
    rmSync(folder, { recursive: true });
    await expect.poll(async () => (await game.lastReload()).problems[0]?.code).toBe('pack/unavailable');
    writeFolder(folder, stonePack('#ff00ff'));
    await shows('block/stone', '#ff00ff');
    expect(await game.call('selection')).toEqual(['vanilla', 'file/work']);
    if (!observer) return;

    // A browser cannot be made to lose track on demand. No record names the saved file, so only a rescan finds it.
    for (const [type, relativePathComponents, color] of [
      ['unknown', [], '#111111'],
      ['unknown', ['elsewhere'], '#222222'],
      ['errored', ['elsewhere'], '#333333'],
    ]) {
      await game.page.evaluate((forgedRecord) => void Object.assign(window, { forgedRecord }), {
        type,
        relativePathComponents,
      });
      writeFolder(folder, { [STONE]: solid(color) });
      await shows('block/stone', color);
    }
  });
}

sharedTest(
  'a save that breaks the pack keeps the last good state, until the next good save',
  async ({ game, temp }) => {
    const folder = writeFolder(temp('work'), stonePack('#ff0000'));
    await game.drop(folder);
    for (const [path, broken, mended, color] of [
      [GRASS_COLORMAP, 'not a PNG', solid('#00aa00', 256), '#00ff00'],
      ['pack.mcmeta', '{"pack": ', mcmeta(), '#0000ff'],
    ]) {
      const before = await game.colorOf('block/stone');
      const failed = await game.nextReload(() => writeFolder(folder, { [path]: broken }));
      expect(failed).toMatchObject({ ok: false, reason: 'watch' });
      await game.nextReload(() => writeFolder(folder, { [STONE]: solid(color) }));
      await expect(game.page.getByText(path).first()).toBeVisible();
      expect(await game.colorOf('block/stone')).toBe(before);
      expect(await game.call('selection')).toEqual(['vanilla', 'file/work']);

      expect((await game.nextReload(() => writeFolder(folder, { [path]: mended }))).ok).toBe(true);
      expect(await game.colorOf('block/stone')).toBe(color);
      await expect(game.page.getByText(path)).toHaveCount(0);
    }
  },
);

test('with watching off, from the start or later, a save waits for a reload', async ({ blank, page, site, temp }) => {
  await page.addInitScript(tapObservers);
  const observers = () => page.evaluate(() => window.observers.size);
  const game = await blank.open(site, { ...QUICK_OPTIONS, watchFolders: false });
  const folder = writeFolder(temp('work'), stonePack('#ff0000'));
  await game.drop(folder);
  expect(await observers()).toBe(0);
  writeFolder(folder, { [STONE]: solid('#00ff00') });
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
  expect((await game.call('reload')).work.imagesDecoded).toBe(1);
  expect(await game.colorOf('block/stone')).toBe('#00ff00');

  const watching = page.getByRole('checkbox', { name: 'Watch folders' });
  await page.keyboard.press('KeyO');
  await game.nextReload(() => watching.check());
  await game.nextReload(() => writeFolder(folder, { [STONE]: solid('#0000ff') }));
  expect(await game.colorOf('block/stone')).toBe('#0000ff');
  expect(await observers()).toBeGreaterThan(0);

  await watching.uncheck();
  await expect.poll(observers).toBe(0);
  writeFolder(folder, { [STONE]: solid('#ffffff') });
  expect((await game.call('reload')).work.imagesDecoded).toBe(1);
  expect(await game.colorOf('block/stone')).toBe('#ffffff');
});

sharedTest('a pack that is switched on again costs only what was saved while it was off', async ({ game, temp }) => {
  const dirt = 'assets/minecraft/textures/block/dirt.png';
  const folder = writeFolder(temp('work'), { ...stonePack('#ff0000'), [dirt]: solid('#0000ff', 32) });
  await game.drop(folder);
  const before = await game.picture();
  await game.call('select', []);
  expect((await game.call('select', ['file/work'])).work.imagesDecoded).toBe(0);
  expect((await game.picture()).equals(before)).toBe(true);

  await game.call('select', []);
  writeFolder(folder, { [STONE]: solid('#00ff00') });
  expect((await game.call('select', ['file/work'])).work.imagesDecoded).toBe(1);
  expect([await game.colorOf('block/stone'), await game.colorOf('block/dirt')]).toEqual(['#00ff00', '#0000ff']);
});

sharedTest('after edits of every kind, the frame equals that of a cold load', async ({ game, temp }) => {
  const folder = writeFolder(temp('work'), { 'pack.mcmeta': mcmeta() });
  const texture = (name) => `assets/minecraft/textures/block/${name}.png`;
  await game.run(...SHOWCASE);
  await game.drop(folder);
  const edits = [
    () => writeFolder(folder, { [STONE]: solid('#886644') }),
    () => writeFolder(folder, { [STONE]: solid('#448866', 64), [texture('bricks')]: solid('#aa2222', 16, 16, 128) }),
    () => writeFolder(folder, { [texture('new')]: solid('#2222aa', 24), [STONE_MODEL]: cubeOf('block/new') }),
    () => writeFolder(folder, { [GRASS_COLORMAP]: solid('#ff8800', 256), [STONE_MODEL]: '{ broken' }),
    () => writeFolder(folder, { 'pack.mcmeta': mcmeta({ filter: { block: [{ path: 'oak_log' }] } }) }),
    () => rmSync(join(folder, 'assets'), { recursive: true }),
    () => game.call('select', ['storybook', 'file/work']),
  ];
  let previous = await game.picture();
  for (const edit of edits) {
    await edit();
    const warm = await game.call('reload');
    const picture = await game.picture();
    expect(picture).not.toEqual(previous);
    const cold = await game.call('reload', { cold: true });
    expect(warm.problems).toEqual(cold.problems);
    expect((await game.picture()).equals(picture), String(edit)).toBe(true);
    previous = picture;
  }
});

sharedTest(
  'a linked resourcepacks folder offers new packs at F3+T, and does not select them',
  async ({ game, temp }) => {
    const folder = temp('resourcepacks');
    writeFolder(join(folder, 'work'), stonePack('#ff0000'));
    writeFolder(folder, { 'notes.txt': '', 'empty/readme.txt': '' });
    await game.drop(folder);
    const fileIds = async () => (await game.call('packs')).map(({ id }) => id).filter((id) => id.startsWith('file/'));
    expect(await fileIds()).toEqual(['file/work']);

    writeZip(join(folder, 'blue.zip'), stonePack('#0000ff'));
    await game.call('reload');
    expect(await fileIds()).toEqual(['file/blue.zip', 'file/work']);
    expect(await game.call('selection')).toEqual(['vanilla']);

    await game.call('select', ['file/blue.zip', 'file/work']);
    await game.nextReload(() => writeFolder(join(folder, 'work'), { [STONE]: solid('#00ff00') }));
    expect(await game.colorOf('block/stone')).toBe('#00ff00');
  },
);
