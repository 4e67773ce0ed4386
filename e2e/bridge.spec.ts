import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { test as base, expect, QUICK_OPTIONS } from './support/fixtures.ts';
import { jarFiles, STONE, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { RESTITCH, startPlay } from './support/play-process.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  play: async ({}, use) => {
    const started = [];
    await use(async (...args) => {
      started.push(await startPlay(...args));
      return started.at(-1);
    });
    await Promise.all(started.map(({ stop }) => stop()));
  },
});

test.use({ flat: true });

test('named packs are selected, read in batches and watched, also across a restart', async ({ blank, play, temp }) => {
  const dirt = (color) => stonePack('#000000', { 'assets/minecraft/textures/block/dirt.png': solid(color) });
  const packs = [writeZip(temp('dirt.zip'), dirt('#111111')), writeFolder(temp('work'), stonePack('#ff0000'))];
  const gems = Array.from({ length: 200 }, (_, at) => `assets/mine/textures/block/gem${at}.png`);
  const paintGems = (color) => writeFolder(temp('work'), Object.fromEntries(gems.map((path) => [path, solid(color)])));
  const requests = [];
  blank.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => requests.push(payload)));
  paintGems('#ff0000');
  const first = await play(...packs);
  const game = await blank.open(first.url, QUICK_OPTIONS);
  expect(await game.call('selection')).toEqual(['vanilla', 'file/dirt.zip', 'file/work']);

  const saved = await game.nextReload(() => writeFolder(temp('work'), { [STONE]: solid('#00ff00') }));
  expect(saved).toMatchObject({ reason: 'watch', work: { filesRead: 1, imagesDecoded: 1 } });
  expect(await game.colorOf('block/stone')).toBe('#00ff00');
  writeZip(temp('dirt.zip'), dirt('#222222'));
  await expect.poll(() => game.colorOf('block/dirt')).toBe('#222222');

  await first.stop();
  paintGems('#0000ff');
  writeFolder(temp('work'), { [STONE]: solid('#0000ff') });
  await play(...packs, '--port', new URL(first.url).port);
  await expect.poll(() => game.colorOf('block/stone')).toBe('#0000ff');
  writeFolder(temp('work'), { [STONE]: solid('#ffffff') });
  await expect.poll(() => game.colorOf('block/stone')).toBe('#ffffff');

  expect(await game.colorOf('mine:block/gem199')).toBe('#0000ff');
  const aboutGems = requests.filter((request) => request.includes('/gem'));
  expect(aboutGems.length).toBeGreaterThan(0);
  expect(aboutGems.length).toBeLessThan(gems.length / 4);
});

test('--minecraft takes the jar, the asset index and the packs of an installed game', async ({ blank, play, temp }) => {
  const home = temp('.minecraft');
  const objects = {};
  const language = { de_de: { name: 'Deutsch', region: 'Deutschland' } };
  for (const [name, value] of [
    ['minecraft/lang/de_de.json', { 'block.minecraft.stone': 'Stein' }],
    ['pack.mcmeta', { language }],
  ]) {
    const text = JSON.stringify(value);
    const hash = createHash('sha1').update(text).digest('hex');
    objects[name] = { hash, size: text.length };
    writeFolder(home, { [`assets/objects/${hash.slice(0, 2)}/${hash}`]: text });
  }
  writeFolder(home, { 'assets/indexes/31.json': { objects }, 'versions/26.2/26.2.json': { assetIndex: { id: '31' } } });
  writeZip(join(home, 'versions/26.2/26.2.jar'), jarFiles({ id: '26.2', resource: 88 }, { [STONE]: solid('#123456') }));
  writeZip(join(home, 'resourcepacks/red.zip'), stonePack('#ff0000'));
  symlinkSync(writeFolder(temp('elsewhere'), stonePack('#00ff00')), join(home, 'resourcepacks/linked'));

  const { url } = await play('--minecraft', home, '--version', '26.2');
  const game = await blank.open(url, { ...QUICK_OPTIONS, language: 'de_de' });
  expect(await game.call('selection')).toEqual(['vanilla']);
  expect(await game.colorOf('block/stone')).toBe('#123456');
  expect(await game.call('translate', 'block.minecraft.stone')).toBe('Stein');

  const { problems } = await game.call('select', ['file/red.zip', 'file/linked']);
  expect(problems.find(({ pack }) => pack === 'file/linked').message).toContain('allowed_symlinks.txt');
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
  writeFolder(home, { 'allowed_symlinks.txt': temp('elsewhere') });
  await game.call('reload');
  expect(await game.colorOf('block/stone')).toBe('#00ff00');
});

test('the bridge answers only its own page, and only about the packs named', async ({ play, temp }) => {
  writeFolder(temp(), { 'secret.txt': 'secret' });
  const { url } = await play(writeFolder(temp('work'), stonePack('#ff0000')));
  const statusWith = async (headers) => (await once(get(url, { headers }), 'response'))[0].resume().statusCode;
  expect(await statusWith({})).toBe(200);
  expect(await statusWith({ host: 'packs.example' })).toBe(403);
  expect(await statusWith({ origin: 'https://packs.example' })).toBe(403);

  const bridge = `${url.replace('http', 'ws')}@bridge`;
  const [refusal] = await once(new WebSocket(bridge, { origin: 'https://packs.example' }), 'error');
  expect(refusal.message).toContain('403');

  const socket = new WebSocket(bridge, { origin: new URL(url).origin });
  await once(socket, 'open');
  async function ask(call, ...args) {
    socket.send(JSON.stringify({ id: 1, call, args }));
    return JSON.parse((await once(socket, 'message'))[0]);
  }
  expect((await ask('children', temp())).error).toContain('does not serve');
  expect((await ask('scan', 'named/work', ['..', '../secret.txt', temp('secret.txt')])).result).toEqual([]);
  const { sizes } = await ask('read', 'named/work', ['../secret.txt', STONE]);
  expect(sizes).toEqual([-1, solid('#ff0000').length]);
  socket.close();
});

test('wrong use of the command gets a one-line cause', async ({ site, temp }) => {
  const pack = writeZip(temp('red.zip'), stonePack('#ff0000'));
  for (const [args, cause] of [
    [[temp('absent')], /no file or folder/],
    [['--base', pack], /not a client jar/],
    [[writeZip(temp('client.jar'), jarFiles())], /Name it with --base/],
    [['--minecraft', temp()], /no "versions" folder/],
    [['--port', new URL(site).port], /is in use/],
    [['--port', 'eighty'], /--port must be/],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [RESTITCH, 'play', '--no-open', ...args], {
      encoding: 'utf8',
    });
    expect({ status, lines: stderr.trim().split('\n') }).toEqual({ status: 1, lines: [expect.stringMatching(cause)] });
  }
});
