import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { brokenPack, jarFiles, mcmeta, STONE, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { sharedTest } from './support/shared-page.ts';

test.use({ flat: true, viewport: { width: 800, height: 500 } });

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a bundled pack that is only listed is not downloaded', async ({ blank, page, site }) => {
  const responses = [];
  page.on('response', (response) => /storybook.*\.zpak/.test(response.url()) && responses.push(response));
  const game = await blank.open(site, QUICK_OPTIONS);
  await page.keyboard.press('KeyP');
  await expect(page.locator('[data-pack="storybook"] img')).toBeVisible();
  expect(new Set(responses.map((response) => response.status()))).toEqual(new Set([206]));
  const size = Number(responses[0].headers()['content-range'].split('/')[1]);
  const fetched = responses.reduce((sum, response) => sum + Number(response.headers()['content-length']), 0);
  expect(fetched).toBeLessThan(size / 2);

  await game.call('select', ['vanilla', 'storybook']);
  expect(await game.call('locate', 'textures/block/stone.png')).toMatchObject({ pack: 'storybook' });
});

test('Add files and Add folder install what is picked, and Delete frees it', async ({ game, page, temp }) => {
  async function pick(name, paths) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
    await game.nextReload(() => chooser.setFiles(paths));
    await game.idle();
  }
  await page.keyboard.press('KeyP');
  await pick('Add files', [
    writeZip(temp('a.zip'), stonePack('#ff0000')),
    writeZip(temp('b.zip'), stonePack('#0000ff')),
  ]);
  // A script cannot answer Chromium's own folder dialog. This is the road of the browsers that have none.
  await page.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }) && undefined);
  await pick('Add folder', writeFolder(temp('work'), stonePack('#00ff00')));
  expect(await game.call('selection')).toEqual(['vanilla', 'file/a.zip', 'file/b.zip', 'file/work']);
  expect(await game.colorOf('block/stone')).toBe('#00ff00');

  await button(page, 'Delete work').click();
  await game.nextReload(() => button(page, 'Delete').click());
  expect(await game.colorOf('block/stone')).toBe('#0000ff');
  expect(Object.keys(await game.stored()).filter((key) => key.startsWith('content/'))).toHaveLength(2);
});

test('Reconnect loads a folder whose permission had lapsed, and watches it again', async ({ game, page, temp }) => {
  const folder = writeFolder(temp('work'), stonePack('#00ff00'));
  await game.drop(folder);
  // A script cannot answer the browser's question either, so the lapse and the answer are staged on the real handle.
  await page.evaluate(() => {
    const handles = FileSystemDirectoryHandle.prototype;
    const { values } = handles;
    handles.values = () => {
      throw new DOMException('Lapsed.', 'NotAllowedError');
    };
    handles.queryPermission = async () => 'prompt';
    handles.requestPermission = async () => {
      handles.values = values;
      delete handles.queryPermission;
      return navigator.userActivation.isActive ? 'granted' : 'denied';
    };
  });
  await game.call('reload');
  expect(await game.colorOf('block/stone')).not.toBe('#00ff00');
  await page.keyboard.press('KeyP');
  await button(page, 'Reconnect').click();
  await expect.poll(() => game.colorOf('block/stone')).toBe('#00ff00');
  await game.idle();
  await game.nextReload(() => writeFolder(folder, { [STONE]: solid('#ff0000') }));
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
});

test("a jar's damaged model is named once it is drawn", async ({ game, temp }) => {
  const path = 'assets/minecraft/models/block/gold_block.json';
  await game.drop(writeZip(temp('client.jar'), jarFiles(undefined, { [path]: '{ damaged' })));
  const faults = async () => (await game.lastReload()).problems.filter((problem) => problem.path === path);
  expect(await faults()).toEqual([]);
  await game.nextReload(() => game.run('/setblock ~ ~ ~3 gold_block'));
  expect(await faults()).toMatchObject([{ severity: 'error', pack: 'vanilla' }]);
});

sharedTest('a broken pack that comes with a new jar is rolled back, and named', async ({ game, page, temp }) => {
  const jar = writeZip(temp('client.jar'), jarFiles());
  await game.drop(jar);
  await game.drop(jar, writeZip(temp('broken.zip'), brokenPack()));
  await expect(page.getByText('file/broken.zip failed to load')).toBeVisible();
  expect(await game.call('selection')).toEqual(['vanilla']);
  expect(await game.lastReload()).toMatchObject({ ok: true });
});

sharedTest('dataProblems gives what /reload found', async ({ game, temp }) => {
  const path = 'data/demo/function/broken.mcfunction';
  await game.drop(writeZip(temp('data.zip'), { 'pack.mcmeta': mcmeta(), [path]: 'say hi\nnonsense' }));
  await game.run('/reload');
  expect(await game.call('dataProblems')).toContainEqual(
    expect.objectContaining({ severity: 'error', pack: 'file/data.zip', path, line: 2 }),
  );
});

test('jars are kept when another base is used, until they are deleted', async ({ game, page, temp }) => {
  const jar = (id, resource, color) =>
    writeZip(temp(`${id}.jar`), jarFiles({ id, resource }, { [STONE]: solid(color) }));
  async function press(name) {
    await button(page, name).press('Enter');
    await game.idle();
    return game.colorOf('block/stone');
  }
  const art = await game.colorOf('block/stone');
  await game.drop(jar('26.2', 88, '#ff0000'), jar('26.3', 97, '#00ff00'));
  await page.keyboard.press('KeyP');
  expect(await press('Use built-in art')).toBe(art);
  await game.refresh();
  await page.keyboard.press('KeyP');
  expect(await press('Use 26.2.jar as the base')).toBe('#ff0000');
  expect(await press('Delete 26.2.jar')).toBe('#ff0000');
  expect(await press('Delete')).toBe(art);
  expect((await game.stored()).catalog.jars).toMatchObject([{ name: '26.3.jar', gameVersion: '26.3' }]);
});

sharedTest(
  'a data pack of the same name is an update that can be kept apart, and an address is never one',
  async ({ game, page, temp }) => {
    const zip = (name) =>
      writeZip(temp(name, 'main.zip'), { 'pack.mcmeta': mcmeta(), [`data/a/function/${name}.mcfunction`]: 'return 1' });
    await game.drop(zip('one'));
    await game.drop(zip('two'));
    await button(page, 'Keep both').press('Enter');
    await page
      .context()
      .route('**/*/main.zip', (route) => route.fulfill({ path: zip(route.request().url().split('/').at(-2)) }));
    await page.keyboard.press('KeyP');
    for (const name of ['three', 'four', 'three']) {
      await button(page, 'Add from URL').press('Enter');
      await page.getByRole('textbox').fill(new URL(`${name}/main.zip`, page.url()).href);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('textbox')).toBeHidden();
    }
    await game.run('/reload', ...['one', 'two', 'three', 'four'].map((name) => `/function a:${name}`));
    expect((await game.call('command', '/datapack list enabled')).output.join()).not.toContain('main (5)');
  },
);
