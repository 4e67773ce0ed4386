import { randomBytes } from 'node:crypto';
import { renameSync, rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from './support/browser.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { mcmeta, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { STAGE } from './support/scenes.ts';
import { sharedTest } from './support/shared-page.ts';

const contentsOf = (stored) => Object.keys(stored).filter((key) => key.startsWith('content/'));
const newTab = async (game) => new GamePage(await game.page.context().newPage());
const workersOf = (page, kind) => page.workers().filter((worker) => worker.url().includes(`${kind}-worker`));
const passes = async (game, test) => (await game.call('command', `/execute if ${test}`)).ok;

/** Starts `action`, and resolves at its nth write to the packs' database, whose transaction then never ends. */
async function holdAtWrite({ page }, nth, action) {
  const held = await page.evaluateHandle((left) => {
    const { promise, resolve } = Promise.withResolvers();
    for (const method of ['put', 'delete']) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...args) {
        const request = write.apply(this, args);
        const keepOpen = () => this.count().addEventListener('success', () => resolve(void keepOpen()));
        if (this.name === 'user' && --left === 0) keepOpen();
        return request;
      };
    }
    return { promise };
  }, nth);
  action().catch(() => {});
  await held.evaluate(({ promise }) => promise);
}

/** Starts `action`, and resolves once the worker hangs in the nth call of a method. */
async function hangWorker(page, worker, [owner, method, nth], action) {
  await worker.evaluate(
    ([ownerName, name, left]) => {
      const holder = ownerName === 'self' ? self : self[ownerName].prototype;
      const original = holder[name];
      holder[name] = function (...args) {
        if (--left > 0) return original.apply(this, args);
        console.log(`hangs in ${name}`);
        for (;;);
      };
    },
    [owner, method, nth],
  );
  const hung = page.waitForEvent('console', (message) => message.text() === `hangs in ${method}`);
  action().catch(() => {});
  await hung;
}

async function crash(page) {
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => {});
  return page.waitForEvent('crash');
}

async function deletePack({ page }, name, look = async () => {}) {
  await page.getByRole('button', { name: 'Packs', exact: true }).press('Enter');
  await look();
  await page.getByRole('button', { name: `Delete ${name}`, exact: true }).press('Enter');
  await page.getByRole('button', { name: 'Delete', exact: true }).press('Enter');
}

test.use({ flat: true, viewport: { width: 640, height: 450 } });

test('a tab that is closed in an install, or dies in a replacement, leaves all as it was', async ({
  game,
  site,
  temp,
}) => {
  await game.run(...STAGE);
  await game.drop(writeZip(temp('mine.zip'), stonePack('#ff0000')));
  const picture = await game.picture();
  let tab = game;
  for (const [name, nth, ending] of [
    ['other.zip', 2, 'close'],
    ['mine.zip', 2, 'crash'],
  ]) {
    const dying = tab;
    await holdAtWrite(dying, nth, () => dying.drop(writeZip(temp('new', name), stonePack('#00ff00'))));
    if (ending === 'crash') await crash(dying.page);
    await dying.page.close();
    tab = await (await newTab(game)).open(site);
    expect(await tab.call('selection')).toEqual(['vanilla', 'file/mine.zip']);
    expect(contentsOf(await tab.stored())).toHaveLength(1);
    expect(await tab.picture()).toEqual(picture);
  }
});

test('so does a browser that is killed in the middle of a save, a reload and a delete', async ({ site, temp }) => {
  async function visit(options) {
    const context = await chromium.launchPersistentContext(temp('profile'), LAUNCH_OPTIONS);
    return new GamePage(context.pages()[0], { flat: true }).open(site, options);
  }
  const game = await visit(QUICK_OPTIONS);
  const { page } = game;
  await game.drop(writeZip(temp('red.zip'), stonePack('#ff0000')));
  await game.run('/setblock 0 -50 0 stone');
  // The fill spans two chunks. Their save hangs when the settings and one of them have been put.
  await hangWorker(page, workersOf(page, 'server')[0], ['IDBObjectStore', 'put', 3], () =>
    game.call('command', '/fill -1 -50 0 0 -50 0 dirt'),
  );
  await hangWorker(page, workersOf(page, 'resource')[0], ['self', 'postMessage', 1], () =>
    game.call('reload', { cold: true }),
  );
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await holdAtWrite(game, 2, () => deletePack(game, 'red.zip'));
  // The browser leads a process group of its own.
  process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await page.context().waitForEvent('close');

  const next = await visit();
  try {
    // A kill this soon after a start may be taken for one during it.
    await next.call('reload');
    expect(await next.call('selection')).toEqual(['vanilla', 'file/red.zip']);
    expect(await next.colorOf('block/stone')).toBe('#ff0000');
    expect(await passes(next, 'block 0 -50 0 stone if block -1 -50 0 air')).toBe(true);
  } finally {
    await next.page.context().close();
  }
});

test('packs that were loading when the page crashed are left out once, and stay selected', async ({
  game,
  site,
  temp,
}) => {
  await game.drop(writeZip(temp('red.zip'), stonePack('#ff0000', { 'data/a/function/f.mcfunction': 'return 7' })));
  const { page } = game;
  const session = await page.context().newCDPSession(page);
  await page.route('**/resource-worker*', () => session.send('Page.crash').catch(() => {}));
  await Promise.all([page.waitForEvent('crash'), page.reload().catch(() => {})]);
  await page.close();

  const next = await (await newTab(game)).open(site);
  await expect(next.page.getByText('The last start did not finish')).toBeVisible();
  expect(await next.call('locate', 'textures/block/stone.png')).toMatchObject({ pack: 'vanilla' });
  expect(await next.call('selection')).toEqual(['vanilla', 'file/red.zip']);
  await next.call('reload');
  expect(await next.colorOf('block/stone')).toBe('#ff0000');
  const failure = next.page.getByRole('alert').filter({ hasText: "one of this world's data packs" });
  await failure.getByRole('button', { name: 'Try again' }).press('Enter');
  await expect(failure).toBeHidden();
  expect((await next.call('command', '/function a:f')).output[0]).toContain('returned 7');
});

test('full storage is named, costs nothing that was stored, and can be freed', async ({ blank, site, page, temp }) => {
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype;
    StorageManager.prototype.persist = function () {
      window.askedToPersist = true;
      return persist.call(this);
    };
  });
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin, quotaSize });
  await setQuota(5_000_000);
  const game = await blank.open(site, { ...QUICK_OPTIONS, mipLevels: 'many', keys: 7, language: {} });
  await page.keyboard.press('KeyO');
  await expect(page.getByRole('dialog'), 'damaged options give way to their defaults').toBeVisible();
  await page.keyboard.press('Escape');
  const filled = (color, size) => stonePack(color, { 'filler.bin': randomBytes(size) });
  await game.drop(writeZip(temp('red.zip'), filled('#ff0000', 2_000_000), { stored: true }));
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);

  await setQuota(1_000_000);
  await game.drop(writeZip(temp('huge.zip'), filled('#00ff00', 6_000_000), { stored: true }));
  await expect(page.getByText(/storage for this page is full/)).toBeVisible();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/red.zip']);
  expect(contentsOf(await game.stored())).toHaveLength(1);
  await game.run('/setblock 0 -50 0 stone');
  await expect(page.getByText(/world could not be saved.*storage for this page is full/)).toBeVisible();

  await deletePack(game, 'red.zip', () => expect(page.getByText(/^2\.\d MB stored/)).toBeVisible());
  await expect.poll(async () => contentsOf(await game.stored())).toEqual([]);
  await game.idle();
  expect(await game.call('selection')).toEqual(['vanilla']);
  await game.drop(writeZip(temp('blue.zip'), stonePack('#0000ff')));
  expect(await game.call('selection')).toEqual(['vanilla', 'file/blue.zip']);
});

test('two tabs that install and reorder at once lose no pack, and follow each other', async ({ game, site, temp }) => {
  const other = await (await newTab(game)).open(site);
  const drop = (tab, name, color) => tab.drop(writeZip(temp(name), stonePack(color)));
  const chosen = () => Promise.all([game, other].map(async (tab) => (await tab.call('selection')).slice(1).join()));
  await Promise.all([drop(game, 'red.zip', '#ff0000'), drop(other, 'blue.zip', '#0000ff')]);
  const both = expect.stringMatching(/^file\/(red|blue).zip,file\/(red|blue).zip$/);
  await expect.poll(chosen).toEqual([both, both]);

  const reversed = ['vanilla', ...(await other.call('selection')).slice(1).reverse()];
  await Promise.all([drop(game, 'green.zip', '#00ff00'), other.call('select', reversed)]);
  const { catalog, ...records } = await game.stored();
  expect([catalog.packs.length, contentsOf(records).length]).toEqual([3, 3]);
  expect(catalog.selection.slice(0, 3)).toEqual(reversed);
  await expect.poll(chosen).toEqual(Array(2).fill(catalog.selection.slice(1).join()));
  await Promise.all([game.idle(), other.idle()]);
  expect(await other.colorOf('block/stone')).toBe(await game.colorOf('block/stone'));
  expect(other.errors).toEqual([]);
});

sharedTest('a folder that is renamed or deleted is skipped, stays selected, and comes back', async ({ game, temp }) => {
  const dirt = { 'pack.mcmeta': mcmeta(), 'assets/minecraft/textures/block/dirt.png': solid('#0000ff') };
  const writeLinked = () => writeFolder(temp('resourcepacks/linked'), dirt);
  writeLinked();
  await game.drop(temp('resourcepacks'), writeFolder(temp('work'), stonePack('#00ff00')));
  await expect(game.page.getByRole('status').filter({ hasText: 'Linked: resourcepacks' })).toContainText('in it: 1');
  const selection = ['vanilla', 'file/linked', 'file/work'];
  await game.call('select', selection);

  renameSync(temp('work'), temp('renamed'));
  rmSync(temp('resourcepacks'), { recursive: true });
  const { ok, problems } = await game.call('reload');
  const unavailable = problems.filter(({ code }) => code === 'pack/unavailable').map(({ pack }) => pack);
  expect([ok, unavailable.sort()]).toEqual([true, ['file/linked', 'file/work']]);
  expect(await game.call('locate', 'textures/block/stone.png')).toMatchObject({ pack: 'vanilla' });
  expect((await game.stored()).catalog.selection).toEqual(selection);
  await expect(game.page.getByText('work and 1 more are skipped')).toBeVisible();

  renameSync(temp('renamed'), temp('work'));
  writeLinked();
  await game.call('reload');
  await expect(game.page.getByText(/skipped/)).toBeHidden();
  expect([await game.colorOf('block/stone'), await game.colorOf('block/dirt')]).toEqual(['#00ff00', '#0000ff']);
});

test('without IndexedDB the page works on, and says that nothing is saved', async ({ blank, site, temp }) => {
  await blank.store(site, {});
  await blank.page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  const game = await blank.open(site);
  await expect(game.page.getByText('Packs and options will not be saved')).toBeVisible();
  await game.drop(writeZip(temp('red.zip'), stonePack('#ff0000')));
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
});

test('without WebGL2 the page says so', async ({ blank, site }) => {
  await blank.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await blank.page.goto(site);
  await expect(blank.page.getByText(/WebGL2/).first()).toBeVisible();
});

test('a worker that dies or hangs, a lost context or a runaway regex costs no pack', async ({ game, temp }) => {
  const { page } = game;
  await game.drop(writeZip(temp('red.zip'), stonePack('#00ff00')));
  await game.run(...STAGE);
  const picture = await game.picture();
  for (const worker of [...workersOf(page, 'resource'), ...workersOf(page, 'mesh')]) {
    await worker.evaluate(() => addEventListener('message', () => reportError(new Error('Out of memory'))));
  }
  expect((await game.call('reload', { cold: true })).ok).toBe(true);
  expect(await game.picture()).toEqual(picture);

  // The pool would wait minutes for a worker that hangs, so its timers are kept, to be rung early.
  await page.evaluate(() => {
    const { setInterval: set, clearInterval: clear } = window;
    window.watchdogs = new Map();
    window.setInterval = (ring, ms) => {
      const id = set(ring, ms);
      if (ms === 60_000 / 8) window.watchdogs.set(id, ring);
      return id;
    };
    window.clearInterval = (id) => window.watchdogs.delete(id) + clear(id);
  });
  const afterHang = await game.nextReload(async () => {
    const [worker] = workersOf(page, 'resource');
    await hangWorker(page, worker, ['self', 'postMessage', 1], () => game.call('reload', { cold: true }));
    await page.evaluate(() => {
      for (const [id, ring] of [...window.watchdogs]) while (window.watchdogs.has(id)) ring();
    });
  });
  expect(afterHang.ok).toBe(true);

  const lost = await page.evaluate(async () => {
    window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    const reload = window.restitch.reload({ cold: true });
    window.loser.loseContext();
    return reload;
  });
  expect(lost).toMatchObject({
    ok: false,
    problems: expect.arrayContaining([expect.objectContaining({ code: 'reload/surroundings' })]),
  });
  expect((await game.nextReload(() => page.evaluate(() => window.loser.restoreContext()))).ok).toBe(true);
  expect(await game.call('selection')).toEqual(['vanilla', 'file/red.zip']);
  expect(await game.colorOf('block/stone')).toBe('#00ff00');

  const runaway = mcmeta({ filter: { block: [{ path: '(.*)*(.*)*(.*)*!' }] } });
  await game.drop(writeZip(temp('slow.zip'), { 'pack.mcmeta': runaway }));
  expect(await game.lastReload()).toMatchObject({ ok: true, problems: [{ code: 'pack/filter-runaway' }] });
});

test('F3+T held during drops and a delete, in a tab that gets no frames, ends well', async ({ game, temp }) => {
  const { page } = game;
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await page.keyboard.down('F3');
  for (const [name, color] of [
    ['a.zip', '#ff0000'],
    ['b.zip', '#00ff00'],
    ['c.zip', '#ffffff'],
    ['a.zip', '#0000ff'],
  ]) {
    await game.startDrop(writeZip(temp(color, name), stonePack(color)));
    await page.keyboard.up('KeyT');
    // All but the first are repeats.
    for (let press = 0; press < 3; press++) await page.keyboard.down('KeyT');
  }
  await deletePack(game, 'c.zip');
  await page.keyboard.down('KeyT');
  for (const key of ['KeyT', 'F3']) await page.keyboard.up(key);
  await game.idle();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/a.zip', 'file/b.zip']);
  expect(await game.colorOf('block/stone')).toBe('#00ff00');
  await game.call('select', ['file/a.zip']);
  expect(await game.colorOf('block/stone')).toBe('#0000ff');
  expect((await game.call('reloads')).every(({ ok }) => ok)).toBe(true);
});
