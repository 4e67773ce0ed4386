import { chmodSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { NO_NGINX, startNginx } from '../src/node/testing/nginx.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { STONE, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CLIENT = join(ROOT, 'dist/client');

test.use({ flat: true });

test('the client works from a static host, under a sub-path, and then offline', async ({ blank, context, temp }) => {
  test.skip(Boolean(NO_NGINX), NO_NGINX);
  chmodSync(temp(), 0o755);
  cpSync(CLIENT, temp('www/games/restitch'), { recursive: true });
  const types = 'types { text/html html; text/javascript js; text/css css; application/wasm wasm; image/svg+xml svg; }';
  const nginx = await startNginx({ root: temp('www'), directives: types });
  const home = new URL('games/restitch/', nginx.url).href;
  const requested = new Set();
  context.on('request', (request) => request.serviceWorker() || requested.add(request.url()));
  try {
    await blank.open(home, QUICK_OPTIONS);
    await blank.drop(writeZip(temp('red.zip'), stonePack('#ff0000')));
    await blank.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  } finally {
    await nginx.stop();
  }
  await blank.refresh();
  expect(await blank.colorOf('block/stone')).toBe('#ff0000');
  expect([...requested].filter((url) => !url.startsWith(home) && !url.startsWith('blob:'))).toEqual([]);

  const ran = await blank.page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
});

test('on an https page, an http pack is named as mixed content', async ({ blank, context }) => {
  // Every request is answered here, so none leaves the browser.
  await context.route('**/*', (route) => {
    const { origin, pathname } = new URL(route.request().url());
    if (origin !== 'https://restitch.example' || pathname === '/service-worker.js') return route.abort();
    return route.fulfill({ path: join(CLIENT, pathname === '/' ? 'index.html' : pathname) });
  });
  const { page } = await blank.open('https://restitch.example/?pack=http://packs.example/a.zpak', QUICK_OPTIONS);
  await page.getByRole('button', { name: 'Load the pack' }).click();
  await expect(page.getByText(/mixed content.*drop it on this page/)).toBeVisible();
});

test('the development server shows a save under packs/ without a page load', async ({ blank, temp }) => {
  const project = temp('project');
  for (const name of ['index.html', 'package.json', 'packs', 'public', 'src', 'tsconfig.json', 'vite.config.ts']) {
    cpSync(join(ROOT, name), join(project, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'));
  const server = await createServer({
    root: project,
    cacheDir: temp('cache'),
    logLevel: 'error',
    server: { port: 0, fs: { allow: [temp(), ROOT] } },
  });
  try {
    await server.listen();
    const game = await blank.open(server.resolvedUrls.local[0], QUICK_OPTIONS);
    const saved = await game.nextReload(() =>
      writeFolder(join(project, 'packs/vanilla'), { [STONE]: solid('#00ff00') }),
    );
    expect(saved).toMatchObject({ reason: 'watch', work: { imagesDecoded: 1 } });
    expect(await game.colorOf('block/stone')).toBe('#00ff00');
  } finally {
    await server.close();
  }
});
