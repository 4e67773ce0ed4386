import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { brokenPack, GRASS_COLORMAP, jarFiles, mcmeta, stonePack, writeZip } from './support/packs.ts';
import { STAGE } from './support/scenes.ts';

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
    ...['languages', 'textures', 'shaders', 'sounds', 'atlases', 'fonts'],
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
  await game.refresh();
  expect(await game.call('selection')).toEqual(['vanilla']);
});

test('a replacement that fails to load leaves the old copy', async ({ game, temp }) => {
  await game.drop(writeZip(temp('mine.zip'), stonePack('#ff0000')));
  await game.drop(writeZip(temp('next', 'mine.zip'), brokenPack()));
  await game.page.getByRole('button', { name: 'Restore all' }).press('Enter');
  await game.idle();
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
  expect(Object.keys(await game.stored()).filter((key) => key.startsWith('content/'))).toHaveLength(1);
});

test('a shader that does not compile is fatal, by file and line, and frees what was staged', async ({ game, temp }) => {
  const path = 'assets/restitch/shaders/core/sky.fsh';
  const source = '#version 300 es\nprecision highp float;\nout vec4 color;\nvoid main() {\n  color = vec4(oops);\n}\n';
  await game.run(...STAGE);
  const before = await game.call('stats');
  await game.drop(writeZip(temp('shader.zip'), { 'pack.mcmeta': mcmeta(), [path]: source }));
  const [failed] = (await game.call('reloads')).slice(-2);
  expect(failed.problems[0]).toMatchObject({ severity: 'fatal', pack: 'file/shader.zip', path, line: 5 });
  expect(failed.problems[0].message).toContain('oops');
  expect((await game.call('stats')).glObjects).toBe(before.glObjects);
});

test('a broken jar leads to the title screen, then to a crash screen with a way back', async ({ game, temp }) => {
  const { page } = game;
  await game.drop(writeZip(temp('red.zip'), stonePack('#ff0000')));
  await game.drop(writeZip(temp('broken.jar'), jarFiles(undefined, { [GRASS_COLORMAP]: 'not a PNG' })));
  expect(summary((await game.call('reloads')).slice(-2))).toEqual(['manual failed', 'recovery failed']);
  await expect(page.getByText('Resource reload failed').first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Enter the world' })).toBeVisible();

  await game.refresh();
  await expect(page.getByRole('textbox', { name: 'Crash report' })).toHaveValue(/colormap\/grass\.png/);
  await page.getByRole('button', { name: /built-in/i }).click();
  await game.idle();
  expect(summary(await game.call('reloads'))).toEqual(['initial failed', 'manual ok']);
  await expect(page.getByRole('button', { name: /built-in/i })).toBeHidden();
});
