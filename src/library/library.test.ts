import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { deferred } from '../core/deferred.ts';
import { SurroundingsError } from '../core/problem.ts';
import { initHash } from '../zpak/hash.ts';
import { entriesOf, newIdentity, parseCatalog } from './catalog.ts';
import { SPARE_KEPT_MS } from './spare-generation.ts';
import { browserStore, editable, jar, openPage, pack, packZip } from './testing/page.ts';

beforeAll(initHash);

async function withTwoGood(options) {
  const store = browserStore();
  const page = await openPage(store, options);
  await page.drop(pack('a.zip', 'a'), pack('b.zip', 'b'));
  return { store, page, library: page.library };
}

const kindsOf = ({ notices }) => notices.map(({ kind }) => kind);
const namesOf = ({ library }) => library.catalog.packs.map(({ name }) => name).sort();

test.each([
  ['one after the other', [[pack('x.zip', 'bad')], [pack('y.zip', 'bad')]]],
  ['together', [[pack('x.zip', 'bad'), pack('y.zip', 'bad')]]],
])('the stack outlasts two bad packs dropped %s, and a restart', async (_, drops) => {
  const { store, page } = await withTwoGood();
  for (const packs of drops) await page.drop(...packs);
  expect(page.shown).toEqual(['art']);
  await page.library.dismissRollback();

  const next = await openPage(store);
  await next.library.reloads.request({ reason: 'manual' });
  await next.library.restore('without_culprits');
  expect(next.shown).toEqual(['art', 'a', 'b']);
  expect(next.library.catalog.rollback).toBeUndefined();
});

test('two selected packs that have gone bad are both left out in the end, and come back once mended', async () => {
  const builtIn = ['x', 'y'].map((id) => editable(id, id));
  const { page, library } = await withTwoGood({ builtIn });
  await library.select(['vanilla', 'x', 'file/a.zip', 'y']);
  for (const offer of builtIn) offer.mark = 'bad';
  await library.reloads.request({ reason: 'manual', rescan: true });
  await library.restore('without_culprits');
  expect(library.catalog.rollback.culprits).toEqual(['x', 'y']);

  for (const offer of builtIn) offer.mark = offer.id;
  await library.reloads.request({ reason: 'manual', rescan: true });
  await library.restore('all');
  expect(page.shown).toEqual(['art', 'x', 'a', 'y']);
});

test('a mended pack ends the rollback, and the others are offered back in their places', async () => {
  const { page, library } = await withTwoGood();
  await page.drop(pack('x.zip', 'bad 1'));
  await page.drop(pack('x.zip', 'bad 2'));
  expect([library.catalog.rollback.problem.message, page.notices]).toEqual(['bad 2', []]);
  await page.drop(pack('x.zip', 'x'));
  expect([page.shown, library.catalog.rollback]).toEqual([['art', 'x'], undefined]);
  expect(page.notices).toMatchObject([{ kind: 'updated' }, { kind: 'left_off', ids: ['file/a.zip', 'file/b.zip'] }]);
  await library.switchOn(page.notices[1].selection);
  expect(page.shown).toEqual(['art', 'a', 'b', 'x']);
});

test('two bad updates in one drop are both taken back, and a good one beside them stands', async () => {
  const { page } = await withTwoGood();
  await page.drop(pack('c.zip', 'c'));
  await page.drop(pack('a.zip', 'bad'), pack('b.zip', 'bad'), pack('c.zip', 'c2'));
  expect(page.shown).toEqual(['art', 'a', 'b', 'c2']);
  expect(kindsOf(page)).toEqual(['update_failed', 'update_failed', 'updated']);
});

test('a bad update that was never tried, as its drop failed for another pack, gives way when it is', async () => {
  const { page, library } = await withTwoGood();
  await library.select(['vanilla', 'file/a.zip']);
  await page.drop(pack('x.zip', 'bad'), pack('b.zip', 'bad'));
  await library.select(['vanilla', 'file/a.zip', 'file/b.zip']);
  expect(page.notices.at(-1)).toMatchObject({ kind: 'update_failed', id: 'file/b.zip' });
  expect(page.shown).toEqual(['art', 'a', 'b']);
});

test('files of one name in one drop are two packs, and a name of the command line is left to it', async () => {
  const named = [editable('file/a.zip', 'named', { name: 'a.zip' })];
  const page = await openPage(browserStore(), { bridged: { named } });
  await page.drop(pack('a.zip', 'one'), pack('a.zip', 'two'));
  await page.drop(pack('a.zip', 'one again'));
  expect(page.shown).toEqual(['art', 'named', 'one again', 'two']);
  expect(namesOf(page)).toEqual(['a (2).zip', 'a (3).zip']);
});

test("a drop updates an installed pack that hides one of the game's folder", async () => {
  const { store } = await withTwoGood();
  const page = await openPage(store, { bridged: { found: [editable('file/a.zip', 'found', { name: 'a.zip' })] } });
  await page.drop(pack('a.zip', 'a2'));
  expect([page.shown, kindsOf(page)]).toEqual([['art', 'a2', 'b'], ['updated']]);
});

test('jars are kept, switched between and deleted, and a bad one gives way to the last', async () => {
  const { store, page, library } = await withTwoGood();
  const [old, recent] = [jar('client.jar', 'old', '26.2'), jar('client.jar', 'recent')];
  await page.drop(old);
  await page.drop(recent);
  await library.useJar(undefined);
  expect(page.shown).toEqual(['art', 'a', 'b']);
  await library.useJar(old.entry.identity);
  await page.drop(jar('client.jar', 'bad', '26.2'));
  expect([page.shown, kindsOf(page)]).toEqual([['old', 'a', 'b'], ['jar_failed']]);

  const next = await openPage(store);
  await next.drop(jar('client.jar', 'old again', '26.2'));
  expect(next.library.catalog.jars.map(({ gameVersion }) => gameVersion)).toEqual(['26.3', '26.2']);
  await next.library.deleteJar(next.library.catalog.jar);
  expect([next.shown, next.library.catalog.jars]).toEqual([['art', 'a', 'b'], [recent.entry]]);
});

test("a bad jar gives way to the command line's, and that one, if bad, is a crash that clears nothing for good", async () => {
  const base = [{ id: 'file/cli.jar', name: 'cli.jar', source: editable('cli', 'cli').source }];
  const { store, page } = await withTwoGood({ bridged: { base } });
  await page.drop(jar('client.jar', 'bad'));
  expect(page.shown).toEqual(['cli', 'a', 'b']);

  base[0].source = editable('cli', 'bad').source;
  const next = await openPage(store, { bridged: { base } });
  expect(next.verdicts).toEqual(['recovery_failed']);
  await next.library.useJar(undefined);
  await next.library.restore('all');
  expect(next.shown).toEqual(['art', 'a', 'b']);
});

test("a bad push is taken back, and the player's own packs stay", async () => {
  const { page, library } = await withTwoGood();
  const good = [editable('server/1', 'pushed', { pushed: true })];
  library.pushed = good;
  await library.reloads.request({ reason: 'server' });
  library.pushedFailures = {
    rollBack() {
      library.pushed = good;
    },
  };
  library.pushed = [editable('server/1', 'bad', { pushed: true })];
  await library.reloads.request({ reason: 'server' });
  expect([page.shown, library.catalog.rollback]).toEqual([['art', 'a', 'b', 'pushed'], undefined]);
  expect(library.catalog.loadedSelection).toEqual(['vanilla', 'file/a.zip', 'file/b.zip']);
});

test('full storage refuses a pack, does not stop a rollback, and stores that once there is room', async () => {
  const folder = editable('folder', 'folder');
  const { store, page, library } = await withTwoGood({ builtIn: [folder] });
  await library.select(['vanilla', 'file/a.zip', 'folder']);
  store.isFull = true;
  expect(await page.drop(pack('c.zip', 'c'))).toBe(0);
  folder.mark = 'bad';
  await library.reloads.request({ reason: 'manual', rescan: true });
  expect([page.shown, kindsOf(page)]).toEqual([['art'], ['not_stored']]);
  store.isFull = false;
  await library.restore('without_culprits');
  expect((await openPage(store)).shown).toEqual(['art', 'a']);
});

test('of two tabs that meet the same failure, one rolls back', async () => {
  const { store, page } = await withTwoGood();
  const other = await openPage(store);
  const held = deferred();
  const reached = deferred();
  page.onLoad = () => reached.resolve() ?? held.promise;
  const dropping = page.drop(pack('a.zip', 'bad'));
  await reached.promise;
  await other.library.refresh();
  await other.drop(pack('a.zip', 'a2'));
  held.resolve();
  await dropping;
  expect([page.shown, other.shown]).toEqual(Array(2).fill(['art', 'a2', 'b']));
});

test('a catalog of version 1 keeps its jar and has its selection to fall back on', () => {
  const entry = (name) => ({ name, identity: `id of ${name}`, kind: 'archive' });
  const selection = ['vanilla', 'file/a.zip'];
  const catalog = parseCatalog({ version: 1, packs: [entry('a.zip')], base: entry('c.jar'), selection });
  expect(entriesOf(catalog)).toEqual([entry('a.zip'), entry('c.jar')]);
  expect(catalog).toMatchObject({
    jar: 'id of c.jar',
    loadedJar: 'id of c.jar',
    selection,
    loadedSelection: selection,
  });
});

/** Serves a pack whose mark is the first step of the path, and holds back the replies that `hangs` picks. */
async function startHost() {
  const host = { hangs: () => false, hung: deferred(), requests: 0 };
  const server = createServer((request, response) => {
    host.requests++;
    const zip = packZip(request.url.split('/')[1]);
    const [start, last] = request.headers.range.match(/\d+/g).map(Number);
    const end = Math.min(last, zip.length - 1);
    if (host.hangs(start)) host.hung.resolve({ closed: once(response, 'close') });
    else
      response
        .writeHead(206, { 'Content-Range': `bytes ${start}-${end}/${zip.length}` })
        .end(zip.subarray(start, end + 1));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  host.pack = (mark) => ({
    entry: { name: 'main.zip', identity: newIdentity(), kind: 'url' },
    content: `http://127.0.0.1:${server.address().port}/${mark}/main.zip`,
  });
  return host;
}

test('addresses that end alike are different packs, and one added again keeps its place', async () => {
  const host = await startHost();
  const page = await openPage(browserStore());
  for (const added of [pack('main.zip', 'file'), host.pack('one'), host.pack('two'), host.pack('one')])
    await page.drop(added);
  expect([page.shown, page.notices]).toEqual([['art', 'file', 'one', 'two'], []]);
  expect(namesOf(page)).toEqual(['main (2).zip', 'main (3).zip', 'main.zip']);
});

test('a host that hangs is left out after 5 s, is not waited for at each drop, and Retry loads it', async () => {
  const host = await startHost();
  const { store, page } = await withTwoGood();
  await page.drop(host.pack('remote'));
  host.hangs = () => true;
  host.requests = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const opening = openPage(store);
  await host.hung.promise;
  await vi.advanceTimersByTimeAsync(5000);
  vi.useRealTimers();
  const next = await opening;
  await next.drop(pack('c.zip', 'c'));
  expect([next.shown, host.requests]).toEqual([['art', 'a', 'b', 'c'], 1]);

  host.hangs = () => false;
  await next.library.retry('file/main.zip', new AbortController().signal);
  expect(next.shown).toEqual(['art', 'a', 'b', 'remote', 'c']);
});

test('Cancel ends the request, and leaves nothing installed', async () => {
  const host = await startHost();
  const { page, library } = await withTwoGood();
  host.hangs = (start) => start > 0 || host.requests > 1;
  const cancel = new AbortController();
  const adding = library.install(Promise.resolve([host.pack('remote')]), cancel.signal);
  const { closed } = await host.hung.promise;
  cancel.abort();
  await closed;
  expect([await adding, page.shown, namesOf(page)]).toEqual([0, ['art', 'a', 'b'], ['a.zip', 'b.zip']]);
});

test.each([
  ['new', 'request'],
  ['known', 'request'],
  ['new', 'reload'],
])('Cancel of a %s address, in its %s, leaves the selection and the stack to restore', async (mark, moment) => {
  const host = await startHost();
  const { store, page, library } = await withTwoGood();
  await page.drop(host.pack('known'));
  await page.drop(pack('x.zip', 'bad'));
  const { selection, rollback } = library.catalog;
  const cancel = new AbortController();
  if (moment === 'reload') page.onLoad = () => cancel.abort();
  else host.hangs = () => cancel.abort() ?? true;
  await library.install(Promise.resolve([host.pack(mark)]), cancel.signal);
  host.hangs = () => false;
  expect(library.catalog).toMatchObject({ selection, rollback });

  const next = await openPage(store);
  await next.library.restore('without_culprits');
  expect(next.shown).toEqual(['art', 'a', 'b', 'known']);
});

test('Cancel of an address that is in use leaves it in use', async () => {
  const host = await startHost();
  const { page, library } = await withTwoGood();
  await page.drop(host.pack('known'));
  const cancel = new AbortController();
  host.hangs = () => cancel.abort() ?? true;
  await library.install(Promise.resolve([host.pack('known')]), cancel.signal);
  expect(page.shown).toEqual(['art', 'a', 'b', 'known']);
});

test('a return to the last selection reads only what has changed, for as long as its result is kept', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(vi.useRealTimers);
  const [a, b] = [editable('a', 'a'), editable('b', 'b')];
  const page = await openPage(browserStore(), { builtIn: [a, b] });
  const { library } = page;
  const readsOf = async (...ids) => (await library.select(ids)).work.filesRead;
  expect([await readsOf('a'), await readsOf(), await readsOf('a'), page.shown]).toEqual([3, 0, 0, ['art', 'a']]);

  await library.select([]);
  a.mark = 'edited';
  expect([await readsOf('a'), page.shown]).toEqual([3, ['art', 'edited']]);

  for (const end of [
    () => library.select(['b']),
    () => library.reloads.request({ reason: 'manual', cold: true }),
    () => vi.advanceTimersByTime(SPARE_KEPT_MS),
    () => library.deletePack('file/other.zip'),
    () => library.useJar(undefined),
    () => {
      page.onLoad = () => Promise.reject(new SurroundingsError('No room.'));
      return library.select(['a']).then(() => {
        page.onLoad = () => {};
      });
    },
  ]) {
    await library.select([]);
    await end();
    expect(await readsOf('a')).toBe(3);
  }
});
