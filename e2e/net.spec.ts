import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { deferred } from '../src/core/deferred.ts';
import { zipOf } from '../src/packs/testing/zip-of.ts';
import { Bot } from './support/bot.ts';
import { LAN_NAME } from './support/browser.ts';
import { expect, QUICK_OPTIONS } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { brokenPack, GRASS_COLORMAP, mcmeta, solid, stonePack, writeFolder } from './support/packs.ts';
import { test } from './support/server-fixture.ts';

test.use({ flat: true });

const STONE = 'minecraft:block/stone';
const FLAT = 'level-type=flat';
const LOADED = ['ACCEPTED', 'DOWNLOADED', 'SUCCESSFULLY_LOADED'];
const uuid = (number) => `00000000-0000-0000-0000-${String(number).padStart(12, '0')}`;
const press = ({ page }, name) => page.getByRole('button', { name }).click();

/** Another site with packs. It sends CORS headers for all but /closed, and never finishes /slow. */
async function hostPacks(packs) {
  const zips = Object.fromEntries(Object.entries(packs).map(([name, files]) => [name, zipOf(files)]));
  const requests = [];
  const host = createServer(({ url }, response) => {
    requests.push(url);
    response.writeHead(200, url === '/closed' ? {} : { 'Access-Control-Allow-Origin': '*' });
    if (url === '/slow') response.write('PK');
    else response.end(zips[url.slice(1)]);
  });
  await once(host.listen(0, '127.0.0.1').unref(), 'listening');
  const push = (name, id) => {
    const hash = zips[name] ? createHash('sha1').update(zips[name]).digest('hex') : '';
    return `/serverpack push "http://127.0.0.1:${host.address().port}/${name}" ${uuid(id)} ${hash}`;
  };
  return { requests, push };
}

/** Runs in the page: nothing reaches a worker until `open` is called, so a reload stays in its prepare. */
function holdWorkerTasks() {
  const { postMessage } = Worker.prototype;
  const [first, opening] = [Promise.withResolvers(), Promise.withResolvers()];
  Worker.prototype.postMessage = function (...args) {
    first.resolve();
    opening.promise.then(() => postMessage.apply(this, args));
  };
  return { reached: first.promise, open: opening.resolve };
}

test('two players share a world and its pack, one of them on plain HTTP', async ({ serve, temp, blank, browser }) => {
  const pack = writeFolder(temp('server/pack'), stonePack('#ff0000'));
  const properties = 'resource-pack=pack\nrequire-resource-pack=true\nresource-pack-prompt={"text":"<b>House rules"}';
  const server = await serve({ 'server.properties': `${FLAT}\n${properties}` });
  const alex = await blank.open(`${server.operatorUrl}&name=Alex`, QUICK_OPTIONS);
  const sam = new GamePage(await browser.newPage());
  await sam.open(`${server.url.replace('127.0.0.1', LAN_NAME)}?name=Sam`, QUICK_OPTIONS);
  const idle = () => Promise.all([alex.idle(), sam.idle()]);
  const stones = () => Promise.all([alex.colorOf(STONE), sam.colorOf(STONE)]);

  await test.step('the prompt holds them back, and a no disconnects', async () => {
    expect(alex.page.url()).not.toContain('token');
    expect(await sam.page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, 'undefined']);
    await expect(sam.page.getByRole('dialog')).toContainText('<b>House rules');
    await press(sam, 'No, disconnect');
    await expect(sam.page.getByRole('dialog')).toContainText('You declined');
    expect(server.output.all.join()).not.toContain('joined the game');
    await press(sam, 'Rejoin');
    for (const player of [sam, alex]) await press(player, 'Yes');
    await idle();
    expect([server.answersOf('Alex'), server.answersOf('Sam')]).toEqual([LOADED, LOADED]);
    expect(await stones()).toEqual(['#ff0000', '#ff0000']);
  });

  await test.step("they see each other, and each other's edits", async () => {
    await alex.run('/fill -3 149 -3 3 149 9 stone', '/tp Sam 0 150 0 0 0', '/tp Alex 0 150 -3');
    // The refusal also comes after all that the server sent before it.
    expect((await sam.call('command', '/setblock 0 151 3 stone')).ok).toBe(false);
    const empty = await sam.picture();
    const differs = async () => !(await sam.picture()).equals(empty);
    for (const [change, undo] of [
      ['/tp Alex 0 150 3', '/tp Alex 0 150 -3'],
      ['/setblock 0 151 3 gold_block', '/setblock 0 151 3 air'],
    ]) {
      await alex.run(change);
      await expect.poll(differs).toBe(true);
      await alex.run(undo);
      await expect.poll(differs).toBe(false);
    }
  });

  await test.step("an author's save reaches both", async () => {
    await sam.nextReload(() => alex.nextReload(() => writeFolder(pack, stonePack('#0000ff'))));
    expect(await stones()).toEqual(['#0000ff', '#0000ff']);
  });

  await test.step('a killed server is named, and rejoined without a prompt or a download', async () => {
    await server.kill();
    await expect(sam.page.getByRole('dialog')).toContainText('The connection was lost');
    await sam.idle();
    expect(await sam.call('selection')).toEqual(['vanilla']);
    await press(sam, 'Rejoin');
    await expect(sam.page.getByRole('dialog')).toContainText('cannot be reached');

    const again = await serve({}, '--port', new URL(server.url).port);
    const fetched = [];
    sam.page.on('request', (request) => fetched.push(request.url()));
    await press(sam, 'Rejoin');
    await again.printed('Sam joined the game');
    expect([await sam.colorOf(STONE), fetched.filter((url) => url.endsWith('.zip'))]).toEqual(['#0000ff', []]);
  });
  expect(sam.errors).toEqual([]);
  await sam.page.close();
});

test("a refused name is not remembered, and the view ends where the server's does", async ({ serve, blank, page }) => {
  const server = await serve({ 'server.properties': `${FLAT}\nview-distance=2` });
  await (await Bot.connect(server.url, { name: 'Taken' })).hear('self');
  const game = await blank.open(server.url, { ...QUICK_OPTIONS, viewDistance: 4 });
  const players = async () => (await game.call('command', '/list')).output[0];
  const first = await players();
  expect(first).toMatch(/^Players \(2\): Taken, Player\d+$/);

  await page.goto(`${server.url}?name=taken`);
  await expect(page.getByRole('dialog')).toContainText('belongs to another browser');
  await game.refresh();
  expect(await players()).toBe(first);

  await page.goto(`${server.url}?name=a b`);
  await expect(page.getByRole('dialog')).toContainText('A name is');
  await game.idle();
  await page.getByLabel('Your name').fill('Alex');
  await page.keyboard.press('Enter');
  await server.printed('Alex joined the game');
  await game.idle();
  await game.refresh();
  expect(await players()).toBe('Players (2): Taken, Alex');

  await server.type('name free alex', 'Freed');
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await game.refresh();
  expect(await players()).toMatch(/^Players \(2\): Taken, Player\d+$/);
});

test('pushed packs stack, fail in three ways, and leave with their server', async ({ serve, blank }) => {
  const { push, requests } = await hostPacks({
    red: stonePack('#ff0000'),
    blue: stonePack('#0000ff'),
    nameless: stonePack('#00ff00', { 'pack.mcmeta': '{' }),
    broken: brokenPack(),
    cover: stonePack('#00ff00', { [GRASS_COLORMAP]: solid('#00ff00', 256) }),
  });
  const server = await serve({ 'server.properties': FLAT });
  const game = await blank.open(`${server.url}?name=Alex`, QUICK_OPTIONS);
  async function answersTo(command, last) {
    const from = server.output.all.length;
    await server.type(command, last);
    await game.idle();
    return server.answersOf('Alex', from);
  }
  const selection = () => game.call('selection');
  const [first, second] = [`server/${uuid(1)}`, `server/${uuid(2)}`];

  await server.type(push('red', 1));
  await press(game, 'No, decline');
  await server.printed('DECLINED');
  expect(await answersTo('/serverpack push nowhere', 'INVALID_URL')).toEqual(['INVALID_URL']);
  await press(game, 'Server');
  await game.page.getByLabel('Server resource packs').selectOption('enabled');
  await press(game, 'Done');

  await answersTo(push('red', 1), 'LOADED');
  await answersTo(push('blue', 2), 'LOADED');
  await game.call('select', ['vanilla', second, 'storybook']);
  expect([await selection(), await game.colorOf(STONE)]).toEqual([['vanilla', 'storybook', first, second], '#0000ff']);
  await answersTo(push('red', 1), 'LOADED');
  const stack = ['vanilla', 'storybook', second, first];
  expect([await selection(), await game.colorOf(STONE), requests]).toEqual([stack, '#ff0000', ['/red', '/blue']]);

  expect(await answersTo(push('closed', 3), 'FAILED')).toEqual(['ACCEPTED', 'FAILED_DOWNLOAD']);
  await expect(game.page.getByRole('alert').filter({ hasText: 'CORS blocks' })).toBeVisible();
  expect(await answersTo(push('nameless', 3), 'LOADED')).toContain('FAILED_RELOAD');
  expect(await selection()).toEqual(stack);
  expect(await answersTo(push('broken', 3), 'FAILED')).toEqual(['ACCEPTED', 'DOWNLOADED', 'FAILED_RELOAD']);
  expect(await selection()).toEqual(stack);
  // A bad version of a known pack: its last good one stays, and the terminal names the file.
  const told = server.errors.all.length;
  expect(await answersTo(push('broken', 1), 'FAILED')).toEqual(['ACCEPTED', 'DOWNLOADED', 'FAILED_RELOAD']);
  expect([await selection(), await game.colorOf(STONE)]).toEqual([stack, '#ff0000']);
  await server.errors.find((line) => line.includes(`fails for Alex. ${first}: ${GRASS_COLORMAP}`), told);
  expect((await game.call('reloads')).slice(-2)).toMatchObject([
    { ok: false, reason: 'server' },
    { ok: true, reason: 'recovery' },
  ]);

  // A download holds the reload back, so the broken pack goes in under one that hides its fault.
  for (const [at, name] of ['slow', 'broken', 'cover'].entries()) await server.type(push(name, 3 + at), 'ACCEPTED');
  await answersTo(`/serverpack pop ${uuid(3)}`, 'LOADED');
  expect(await answersTo(`/serverpack pop ${uuid(5)}`, 'FAILED')).toContain('FAILED_RELOAD');
  expect([await selection(), (await game.lastReload()).ok]).toEqual([stack, true]);

  await answersTo(push('red', 1), 'LOADED');
  await server.type(push('slow', 3), 'ACCEPTED');
  await expect(game.page.getByRole('progressbar', { name: 'Server resource pack' })).toBeVisible();
  await server.kill('SIGTERM');
  await expect(game.page.getByRole('dialog')).toContainText('The server has stopped.');
  await game.idle();
  expect(await selection()).toEqual(['vanilla', 'storybook']);
});

test('a server that dies in a download or a reload costs the player nothing', async ({ serve, temp, blank, page }) => {
  writeFolder(temp('server/pack'), stonePack('#ff0000'));
  let server = await serve({ 'server.properties': FLAT });
  const game = await blank.open(`${server.operatorUrl}&name=Alex`, QUICK_OPTIONS);
  await game.drop(writeFolder(temp('mine'), stonePack('#00ff00')));
  await game.run('/setblock 0 0 0 gold_block');
  async function loseServer(release = () => {}) {
    await server.kill();
    await expect(page.getByRole('dialog')).toContainText('The connection was lost');
    await release();
    await game.idle();
    expect([await game.call('selection'), await game.colorOf(STONE)]).toEqual([['vanilla', 'file/mine'], '#00ff00']);
    expect((await game.call('reloads')).filter(({ ok }) => !ok)).toEqual([]);
  }
  async function rejoin() {
    server = await serve({ 'server.properties': 'resource-pack=pack' }, '--port', new URL(server.url).port);
    await page.getByRole('button', { name: 'Rejoin' }).press('Enter');
  }

  await test.step('in /reload', async () => {
    // Its filter keeps the reload going for seconds.
    const filter = { block: [{ path: '(.*.)+!' }] };
    writeFolder(temp('server/datapacks/slow'), { 'pack.mcmeta': mcmeta({ filter }) });
    const reply = await page.evaluateHandle(() => ({ promise: window.restitch.command('/reload') }));
    await game.call('command', '/seed');
    await loseServer();
    expect(await reply.evaluate(({ promise }) => promise)).toMatchObject({ ok: false });
    rmSync(temp('server/datapacks/slow'), { recursive: true });
  });

  await test.step('in a download', async () => {
    const request = deferred();
    await page.route('**/resource-pack/*', request.resolve, { times: 1 });
    await rejoin();
    await press(game, 'Yes');
    const held = await request.promise;
    await loseServer(() => held.continue());
  });

  await test.step("in the pushed pack's reload", async () => {
    const gate = await page.evaluateHandle(holdWorkerTasks);
    await rejoin();
    await server.printed('DOWNLOADED');
    await gate.evaluate(({ reached }) => reached);
    await loseServer(() => gate.evaluate(({ open }) => open()));
  });

  await rejoin();
  await server.printed('Alex joined the game');
  await game.run('/execute if block 0 0 0 gold_block');
  expect(await game.colorOf(STONE)).toBe('#ff0000');
});

test('the integrated server pushes too, and the cache is trimmed to 20 at the next start', async ({ game }) => {
  const { push, requests } = await hostPacks({ red: stonePack('#ff0000') });
  const ids = Array.from({ length: 22 }, (_, at) => at);
  async function accept(pushed) {
    const commands = pushed.map((id) => push('red', id));
    await game.page.evaluate((all) => Promise.all(all.map((text) => window.restitch.command(text))), commands);
    await press(game, 'Yes');
    await game.idle();
  }
  await accept(ids);
  expect([await game.colorOf(STONE), (await game.call('reloads')).length]).toEqual(['#ff0000', 2]);
  await game.run('/serverpack pop');
  expect(await game.call('selection')).toEqual(['vanilla']);

  await game.refresh();
  await accept(ids);
  expect([requests.length, (await game.call('downloads')).length]).toEqual([22 + 2, 44]);
});
