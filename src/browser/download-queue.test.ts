import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { listenOn } from '../node/listen.ts';
import { DownloadQueue } from './download-queue.ts';

const MiB = 2 ** 20;
const sha1 = (text) => createHash('sha1').update(text).digest('hex');
let content = '';
let requests = [];
let site = '';

const ROUTES = {
  '/pack': (response) => response.end(content),
  '/moved': (response) => response.writeHead(302, { Location: '/pack' }).end(),
  '/declared': (response) => response.writeHead(200, { 'Content-Length': 262_144_001 }).flushHeaders(),
  '/cut': (response) => response.writeHead(200, { 'Content-Length': 100 }).write('x', () => response.destroy()),
  '/stalled': (response) => response.writeHead(200, { 'Content-Length': 4 }).write('x'),
  '/endless'(response) {
    const block = Buffer.alloc(MiB);
    response.on('drain', () => response.write(block)).write(block);
  },
};
const server = createServer((request, response) => {
  requests.push(request.url);
  (ROUTES[request.url] ?? (() => response.writeHead(404).end()))(response);
});
beforeAll(async () => {
  site = `http://127.0.0.1:${await listenOn(server, 0, '127.0.0.1')}`;
});
afterAll(() => server.close().closeAllConnections());
beforeEach(() => {
  content = 'first';
  requests = [];
});

/** The cache in IndexedDB is tried in a browser, by e2e/net.spec.ts. */
function queueOf(more = {}) {
  const [files, log, touched] = [new Map(), [], []];
  const queue = new DownloadQueue({
    read: async (name) => files.get(name),
    write: async (name, blob) => files.set(name, blob),
    touch: async (name) => touched.push(name),
    log: async (event) => log.push(event),
    trim: async () => {},
    ...more,
  });
  const get = (path, hash = '', options = {}) =>
    queue
      .download(
        { id: 'id', url: site + path, hash },
        { signal: new AbortController().signal, onProgress() {}, ...options },
      )
      .then(({ blob }) => blob.text());
  return { files, log, touched, get };
}

test('the same hash, in either case, comes from the cache; a new one is fetched', async () => {
  const { get, log, touched } = queueOf();
  const name = `id/${sha1('first')}`;
  await get('/pack', sha1('first'));
  content = 'second';
  expect(await get('/pack', sha1('first').toUpperCase())).toBe('first');
  expect([requests.length, touched]).toEqual([1, [name]]);
  expect(await get('/pack', sha1('second'))).toBe('second');
  const time = expect.stringMatching(/^\d{4}-\d\d-\d\dT.*Z$/);
  const hit = { id: 'id', url: `${site}/pack`, time, hash: sha1('first'), file: { name, size: 5 } };
  expect(log.slice(0, 2)).toEqual([hit, hit]);
});

test.each(['', 'abc', 'g'.repeat(40)])(
  'with %j for a hash, it is always fetched, and kept under its own',
  async (hash) => {
    const { get, files, log } = queueOf();
    await get('/pack', hash);
    await get('/pack', hash);
    expect([requests.length, [...files.keys()], 'hash' in log[0]]).toEqual([2, [`id/${sha1('first')}`], false]);
  },
);

test('a cached file that is damaged is fetched again, through a redirect', async () => {
  const { get, files } = queueOf();
  files.set(`id/${sha1('first')}`, new Blob(['damaged']));
  expect(await get('/moved', sha1('first'))).toBe('first');
});

test.each([
  ['/pack', sha1('other'), `is ${sha1('first')}, but the server announced ${sha1('other')}`],
  ['/absent', '', 'HTTP status 404'],
  ['/declared', '', 'limit of 250 MiB'],
  ['/endless', '', 'limit of 250 MiB'],
  ['/cut', '', 'stopped answering'],
])('%s fails by name, is logged, and is not kept', { timeout: 60_000 }, async (path, hash, cause) => {
  const { get, files, log } = queueOf();
  await expect(get(path, hash)).rejects.toThrow(cause);
  expect([files.size, log]).toMatchObject([0, [{ error: 'download_failed' }]]);
});

test('a cache that cannot be written does not fail the pack', async () => {
  const { get, log } = queueOf({ write: () => Promise.reject(new Error('full')) });
  expect(await get('/pack')).toBe('first');
  expect(log).toMatchObject([{ error: 'no_access', cause: 'full' }]);
});

test('one download runs at a time, tells its progress, and can be stopped', async () => {
  const { get } = queueOf();
  const stop = new AbortController();
  const onProgress = (fraction) => fraction && stop.abort([fraction, ...requests]);
  const [first, second] = [get('/stalled', '', { signal: stop.signal, onProgress }), get('/pack')];
  await expect(first).rejects.toEqual([0.25, '/stalled']);
  expect(await second).toBe('first');
});
