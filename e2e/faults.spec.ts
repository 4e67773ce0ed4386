import { randomBytes } from 'node:crypto';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { mcmeta, stonePack, writeZip } from './support/packs.ts';
import { STAGE } from './support/scenes.ts';

const contentsOf = (stored) => Object.keys(stored).filter((key) => key.startsWith('content/'));
const newTab = async (game) => new GamePage(await game.page.context().newPage());
const resourceWorkers = (page) => page.workers().filter((worker) => worker.url().includes('resource-worker'));

/** Kills the page's process when it is about to make its nth write to the packs' database. */
async function crashAtWrite(game, nth, action) {
  const session = await game.page.context().newCDPSession(game.page);
  await session.send('Debugger.enable');
  session.on('Debugger.paused', () => session.send('Page.crash').catch(() => {}));
  await game.page.evaluate((left) => {
    for (const method of ['put', 'delete']) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...args) {
        // biome-ignore lint/suspicious/noDebugger: it holds the page still until its process is killed.
        if (this.name === 'user' && --left === 0) debugger;
        return write.apply(this, args);
      };
    }
  }, nth);
  await Promise.all([game.page.waitForEvent('crash'), action().catch(() => {})]);
  await game.page.close();
}

test.use({ flat: true });

test('a tab that dies in the middle of an install or a replacement leaves all as it was', async ({
  game,
  site,
  temp,
}) => {
  await game.run(...STAGE);
  await game.drop(writeZip(temp('mine.zip'), stonePack('#ff0000')));
  const picture = await game.picture();
  let tab = game;
  for (const [name, nth] of [
    ['other.zip', 2],
    ['mine.zip', 3],
  ]) {
    const dying = tab;
    await crashAtWrite(dying, nth, () => dying.drop(writeZip(temp('new', name), stonePack('#00ff00'))));
    tab = await (await newTab(game)).open(site);
    expect(await tab.call('selection')).toEqual(['vanilla', 'file/mine.zip']);
    expect(contentsOf(await tab.stored())).toHaveLength(1);
    expect(await tab.picture()).toEqual(picture);
  }
});

test('packs that were loading when the page crashed are left out once, and stay selected', async ({
  game,
  site,
  temp,
}) => {
  await game.drop(writeZip(temp('red.zip'), stonePack('#ff0000')));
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
});

test('full storage refuses a pack by that cause, and damaged options give way to defaults', async ({
  blank,
  site,
  temp,
}) => {
  const session = await blank.page.context().newCDPSession(blank.page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin, quotaSize: 2_000_000 });
  const game = await blank.open(site, { ...QUICK_OPTIONS, mipLevels: 'many', keys: 7, language: {} });
  await game.drop(writeZip(temp('red.zip'), stonePack('#ff0000')));
  await game.drop(writeZip(temp('huge.zip'), stonePack('#00ff00', { 'filler.bin': randomBytes(4_000_000) })));
  await expect(game.page.getByText(/storage for this page is full/)).toBeVisible();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/red.zip']);
  expect(contentsOf(await game.stored())).toHaveLength(1);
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

test('a dead worker, a runaway regex or a lost context costs no pack', async ({ game, temp }) => {
  const { page } = game;
  await game.drop(writeZip(temp('red.zip'), stonePack('#00ff00')));
  for (const worker of resourceWorkers(page)) {
    await worker.evaluate(() => addEventListener('message', () => reportError(new Error('Out of memory'))));
  }
  expect((await game.call('reload', { cold: true })).ok).toBe(true);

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

test('F3+T hammered during drops, in a tab that gets no frames, ends well', async ({ game, temp }) => {
  const { page } = game;
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await page.keyboard.down('F3');
  for (const [name, color] of [
    ['a.zip', '#ff0000'],
    ['b.zip', '#00ff00'],
    ['a.zip', '#0000ff'],
  ]) {
    await game.startDrop(writeZip(temp(color, name), stonePack(color)));
    for (let press = 0; press < 3; press++) await page.keyboard.press('KeyT');
  }
  await page.keyboard.up('F3');
  await game.idle();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/b.zip', 'file/a.zip']);
  expect(await game.colorOf('block/stone')).toBe('#0000ff');
  expect((await game.call('reloads')).every(({ ok }) => ok)).toBe(true);
});
