import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { brokenPack, GRASS_COLORMAP, jarFiles, mcmeta, stonePack, writeZip } from './support/packs.ts';
import { STAGE } from './support/scenes.ts';
import { sharedTest } from './support/shared-page.ts';

const summary = (reports) => reports.map(({ ok, reason }) => `${reason} ${ok ? 'ok' : 'failed'}`);

test.use({ flat: true });

test('F3+T shows the logo or a thin bar, and what is asked meanwhile is parked as one reload', async ({
  blank,
  site,
}) => {
  const game = await blank.open(site, { ...QUICK_OPTIONS, thinReloadBar: false });
  const { page } = game;
  await page.keyboard.press('F3+KeyT');
  await expect(page.locator('.loading-overlay').getByRole('progressbar')).toBeVisible();
  const same = await page.evaluate(async () => {
    const [a, b] = await Promise.all([window.restitch.reload(), window.restitch.reload({ cold: true })]);
    return a === b;
  });
  expect(same).toBe(true);
  await game.idle();
  await expect(page.getByRole('progressbar')).toBeHidden();

  const [initial, byKeys, parked, ...more] = await game.call('reloads');
  expect(summary([initial, byKeys, parked, ...more])).toEqual(['initial ok', 'manual ok', 'manual ok']);
  expect(initial.problems).toEqual([]);
  expect(initial.listeners.map(({ name }) => name)).toEqual([
    ...['languages', 'textures', 'shaders', 'sounds'],
    ...['connected textures', 'emissive textures', 'random entities', 'atlases', 'fonts'],
    ...['grass colormap', 'foliage colormap', 'dry foliage colormap', 'models', 'equipment', 'palettes'],
    ...['entity renderers', 'block entity renderers', 'particles', 'game renderer', 'level', 'clouds'],
    ...['gpu warnlist', 'notifications', 'splashes', 'waypoint styles'],
  ]);
  expect(byKeys.work).toEqual({ filesRead: 0, imagesDecoded: 0, sectionsInvalidated: 0 });
  expect(parked.work.imagesDecoded).toBe(initial.work.imagesDecoded);

  await page.keyboard.press('KeyO');
  await page.getByRole('checkbox', { name: 'Thin reload bar' }).check();
  await page.keyboard.press('Escape');
  expect(await game.overlaysDuring(() => game.nextReload(() => page.keyboard.press('F3+KeyT')))).toEqual(['thin']);
});

test('a broken pack rolls back, is named, and the others can be restored', async ({ game, temp }) => {
  await game.run(...STAGE);
  const plain = await game.picture();
  await game.drop(writeZip(temp('red.zip'), stonePack('#ff0000')));
  await game.drop(writeZip(temp('broken.zip'), brokenPack()));

  const reports = (await game.call('reloads')).slice(-2);
  expect(summary(reports)).toEqual(['manual failed', 'recovery ok']);
  expect(reports[0].problems[0]).toMatchObject({ severity: 'fatal', pack: 'file/broken.zip', path: GRASS_COLORMAP });
  expect(await game.call('selection')).toEqual(['vanilla']);
  expect(await game.picture()).toEqual(plain);
  await expect(game.page.getByText(/broken\.zip/).first()).toBeVisible();

  await game.page.getByRole('button', { name: 'Restore without it' }).click();
  await game.idle();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/red.zip']);
  expect(await game.colorOf('block/stone')).toBe('#ff0000');

  const failed = await game.call('select', ['file/red.zip', 'file/broken.zip']);
  expect(summary([failed, await game.lastReload()])).toEqual(['manual failed', 'recovery ok']);
  await game.drop(writeZip(temp('worse.zip'), brokenPack()));
  await game.refresh();
  expect(await game.call('selection')).toEqual(['vanilla']);
  await game.page.getByRole('button', { name: 'Restore without it' }).click();
  await game.idle();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/red.zip']);

  await game.call('select', ['file/red.zip', 'file/broken.zip']);
  await expect(game.page.getByText('failed to load')).toBeVisible();
  await game.drop(writeZip(temp('mended', 'broken.zip'), { 'pack.mcmeta': mcmeta() }));
  await expect(game.page.getByText('failed to load')).toBeHidden();
  await game.page.getByRole('button', { name: 'Switch them on' }).press('Enter');
  await game.idle();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/red.zip', 'file/broken.zip']);
});

test('a broken update leaves the old copy in use, and a good one can be undone or kept apart', async ({
  game,
  temp,
}) => {
  const { page } = game;
  const contents = async () => Object.keys(await game.stored()).filter((key) => key.startsWith('content/'));
  const update = (files) => game.drop(writeZip(temp('mine.zip'), files));
  await update(stonePack('#ff0000'));
  for (const _ of [1, 2]) await update({ ...brokenPack(), 'data/a/function/f.mcfunction': 'say hi' });
  await expect(page.getByText(/data pack/)).toBeHidden();
  await expect(page.getByRole('alert')).toHaveText(/new mine.zip failed to load.*colormap\/grass\.png/);
  // Each drop has written over the file on the disk, so this reads the stored bytes.
  await game.call('reload', { cold: true });
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
  expect(await contents()).toHaveLength(1);

  await update(stonePack('#00ff00'));
  await expect(page.getByRole('alert')).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).press('Enter');
  await game.idle();
  expect([await game.colorOf('block/stone'), (await contents()).length]).toEqual(['#ff0000', 1]);

  await update(stonePack('#0000ff'));
  await game.refresh();
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: 'Keep both' }).press('Enter');
  await game.idle();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/mine.zip', 'file/mine (2).zip']);
  expect(await game.colorOf('block/stone')).toBe('#0000ff');
});

sharedTest(
  'a shader that does not compile is fatal, by file and line, and frees what was staged',
  async ({ game, temp }) => {
    const path = 'assets/minecraft/shaders/core/sky.fsh';
    const source = '#version 330\n\nlayout(location = 0) out vec4 color;\nvoid main() {\n  color = vec4(oops);\n}\n';
    await game.run(...STAGE);
    // The recovery is a cold load, which frees what earlier tests left in the caches.
    await game.call('reload');
    await game.idle();
    const before = await game.call('stats');
    await game.drop(writeZip(temp('shader.zip'), { 'pack.mcmeta': mcmeta(), [path]: source }));
    const [failed] = (await game.call('reloads')).slice(-2);
    expect(failed.problems[0]).toMatchObject({ severity: 'fatal', pack: 'file/shader.zip', path, line: 5 });
    expect(failed.problems[0].message).toContain('oops');
    expect((await game.call('stats')).glObjects).toBe(before.glObjects);
  },
);

test('a broken jar gives way, but one that has gone bad leads to the title and a crash screen', async ({
  game,
  temp,
}) => {
  const { page } = game;
  await game.drop(writeZip(temp('red.zip'), stonePack('#ff0000')));
  await game.drop(writeZip(temp('broken.jar'), jarFiles(undefined, { [GRASS_COLORMAP]: 'not a PNG' })));
  await expect(page.getByRole('alert')).toHaveText(/broken.jar failed to load, so the base that you had is back/);
  expect(await game.colorOf('block/stone')).toBe('#ff0000');

  const { catalog } = await game.stored();
  const [{ identity }] = catalog.jars;
  await game.fill({ catalog: { ...catalog, jar: identity, loadedJar: identity } });
  await game.refresh();
  expect(summary(await game.call('reloads'))).toEqual(['initial failed', 'recovery failed']);
  await expect(page.getByText('Resource reload failed').first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Enter the world' })).toBeVisible();

  await game.refresh();
  await expect(page.getByRole('textbox', { name: 'Crash report' })).toHaveValue(/colormap\/grass\.png/);
  await page.getByRole('button', { name: /built-in/i }).click();
  await game.idle();
  expect(summary(await game.call('reloads'))).toEqual(['initial failed', 'manual ok']);
  await expect(page.getByRole('button', { name: /built-in/i })).toBeHidden();
});
