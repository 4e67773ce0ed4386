import { randomBytes } from 'node:crypto';
import { chmodSync, statSync } from 'node:fs';
import { NO_NGINX, startNginx } from '../src/node/testing/nginx.ts';
import { packFolder } from '../src/node/zpak.ts';
import { test as base, expect, QUICK_OPTIONS } from './support/fixtures.ts';
import { solid, stonePack, writeFolder } from './support/packs.ts';
import { sharedTest as sharedBase } from './support/shared-page.ts';

const DIRT = 'assets/minecraft/textures/block/dirt.png';
const UNREAD = { 'assets/minecraft/sounds/music.ogg': randomBytes(4_000_000) };

const HOSTING = {
  /** Packs files to a .zpak in the folder that `host` serves. */
  publish: ({ temp }, use) =>
    use(async (name, files) => {
      writeFolder(temp('www'), { 'index.txt': '' });
      await packFolder(writeFolder(temp('source'), files), temp('www', name));
      return temp('www', name);
    }),
  host: async ({ temp }, use) => {
    base.skip(Boolean(NO_NGINX), NO_NGINX);
    const started = [];
    chmodSync(temp(), 0o755);
    await use(async (options) => {
      started.push(await startNginx({ root: temp('www'), ...options }));
      return started.at(-1);
    });
    await Promise.all(started.map((nginx) => nginx.stop()));
  },
};
const [test, sharedTest] = [base.extend(HOSTING), sharedBase.extend(HOSTING)];

async function askForUrl(page, url) {
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: /URL/ }).click();
  await page.getByRole('textbox').fill(url);
  await page.keyboard.press('Enter');
}

async function addFromUrl(game, url) {
  await askForUrl(game.page, url);
  await game.idle();
}

test.use({ flat: true });

sharedTest('a dropped .zpak that replaces another costs only its changed entries', async ({ game, publish }) => {
  await game.drop(await publish('mine.zpak', stonePack('#ff0000', { [DIRT]: solid('#111111') })));
  await game.drop(await publish('mine.zpak', stonePack('#00ff00', { [DIRT]: solid('#111111') })));
  expect((await game.lastReload()).work).toMatchObject({ filesRead: 1, imagesDecoded: 1 });
  expect(await game.call('selection')).toEqual(['vanilla', 'file/mine.zpak']);
  expect(await game.colorOf('block/stone')).toBe('#00ff00');
  expect((await game.call('reload')).work.filesRead).toBe(0);
});

test('?pack= asks first, then fetches only what the reload reads', async ({ blank, site, publish, host }) => {
  const path = await publish('my pack.zpak', stonePack('#ff0000', UNREAD));
  const nginx = await host({ cors: true });
  const url = new URL('my pack.zpak', nginx.url).href;
  const game = await blank.open(`${site}?pack=${encodeURIComponent(url)}`, QUICK_OPTIONS);
  await expect(game.page.getByText(url)).toBeVisible();
  expect(await nginx.requests()).toEqual([]);

  await game.nextReload(() => game.page.getByRole('dialog').getByRole('button', { name: 'Load the pack' }).click());
  expect(await game.call('selection')).toEqual(['vanilla', 'file/my pack.zpak']);
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
  const fetched = (await nginx.requests()).reduce((sum, { bytes }) => sum + bytes, 0);
  expect(fetched).toBeLessThan(statSync(path).size / 100);

  await publish('my pack.zpak', stonePack('#00ff00', { [DIRT]: solid('#111111') }));
  await game.call('reload');
  expect(await game.colorOf('block/stone')).toBe('#00ff00');

  await nginx.stop();
  await game.refresh();
  expect(await game.lastReload()).toMatchObject({ ok: true, problems: [{ code: 'pack/unavailable' }] });
  expect(await game.call('selection')).toEqual(['vanilla', 'file/my pack.zpak']);
});

sharedTest(
  'an archive that is replaced between its index and its entries is opened again',
  async ({ game, publish, host }) => {
    await publish('mine.zpak', stonePack('#ff0000'));
    const nginx = await host({ cors: 'expose' });
    await addFromUrl(game, new URL('mine.zpak', nginx.url).href);
    await game.call('select', []);
    // The page holds the old index, and a selection does not ask the host for a new one.
    await publish('mine.zpak', stonePack('#00ff00', { [DIRT]: solid('#111111') }));
    expect((await game.call('select', ['file/mine.zpak'])).problems).toEqual([]);
    expect(await game.colorOf('block/stone')).toBe('#00ff00');
  },
);

test('a host that ignores Range works, and blocked CORS is named', async ({ game, publish, host }) => {
  await publish('mine.zpak', stonePack('#ff0000'));
  await addFromUrl(game, new URL('mine.zpak', (await host({})).url).href);
  await expect(game.page.getByText(/CORS.*drop it on this page/)).toBeVisible();
  expect(await game.call('selection')).toEqual(['vanilla']);
  await expect(game.page.getByRole('textbox')).toHaveValue(/mine\.zpak$/);

  await game.refresh();
  await addFromUrl(game, new URL('mine.zpak', (await host({ cors: true, ranges: false })).url).href);
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
});

test('a host that hangs does not hold the start, and Cancel ends a request to it', async ({
  game,
  page,
  publish,
  host,
}) => {
  await publish('mine.zpak', stonePack('#ff0000'));
  const url = new URL('mine.zpak', (await host({ cors: true })).url).href;
  const hang = () => page.route(url, () => {});
  await hang();
  await Promise.all([page.waitForRequest(url), askForUrl(page, url)]);
  await Promise.all([
    page.waitForEvent('requestfailed'),
    page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).press('Enter'),
  ]);
  await game.idle();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await game.call('selection')).toEqual(['vanilla']);

  await page.unrouteAll();
  await page.keyboard.press('Escape');
  await addFromUrl(game, url);
  await hang();
  await game.refresh();
  const notice = page.getByRole('alert').filter({ hasText: 'mine.zpak is skipped' });
  await expect(notice).toContainText('nothing came for 5 s');
  await page.unrouteAll();
  await notice.getByRole('button', { name: 'Retry' }).press('Enter');
  await expect(notice).toBeHidden();
  await game.idle();
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
});
