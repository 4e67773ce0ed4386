// `restitch server` as a process, with clients that need no browser.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { Bot } from './support/bot.ts';
import { expect } from './support/fixtures.ts';
import { brokenPack, GRASS_COLORMAP, STONE, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { test } from './support/server-fixture.ts';

const DATA_MCMETA = { pack: { description: '', min_format: 107, max_format: 200 } };
const saying = (text) => ({ 'pack.mcmeta': DATA_MCMETA, 'data/test/function/say.mcfunction': `say ${text}` });
const BAD_RECIPE = {
  'datapacks/bad/pack.mcmeta': DATA_MCMETA,
  'datapacks/bad/data/test/recipe/a.json': '{\n"type": }',
};

test('a first run writes defaults, and only operators may change anything', async ({ serve, temp }) => {
  const server = await serve();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(readdirSync(temp('server'))).toEqual(
    expect.arrayContaining(['allowed_symlinks.txt', 'datapacks', 'server.properties']),
  );
  expect(await (await fetch(server.url)).text()).toContain('<meta name="restitch-server">');
  for (const path of ['server.properties', 'operator-token.txt']) {
    expect((await fetch(server.url + path)).status).toBe(404);
  }

  const operator = await Bot.connect(server.url, { token: server.token });
  await operator.hear('self');
  const guest = await Bot.connect(server.url, { token: 'another' });
  expect(await guest.hear('self')).toMatchObject({ name: 'Bot_2' });
  for (const command of ['/time set 0', '/reload', '/serverpack pop']) {
    expect([command, (await guest.run(command)).ok, (await operator.run(command)).ok]).toEqual([command, false, true]);
  }
  await server.type('help serverpack', '/serverpack push <url>');
  expect((await guest.run('/list')).output).toEqual(['Players (2): Bot, Bot_2']);

  await expect(serve()).rejects.toThrow('is serving');
  server.type('stop').catch(() => {});
  expect(await guest.hear('disconnect')).toMatchObject({ reason: 'The server has stopped.' });
  expect(await server.exited).toBe(0);
});

test('a client that breaks a limit is dropped, and the others play on', async ({ serve }) => {
  const server = await serve({ 'server.properties': 'max-players=2' });
  const bystander = await Bot.connect(server.url);
  async function reasonFor(hello, act = (_bot) => {}) {
    const bot = await Bot.connect(server.url, hello);
    await act(bot);
    const code = await bot.closed;
    return bot.messages.all.find(({ type }) => type === 'disconnect')?.reason ?? code;
  }
  expect(await reasonFor({ version: 0 })).toContain('different releases');
  expect(await reasonFor({ name: 'a b' })).toContain('A name is');
  expect(await reasonFor({}, (bot) => bot.socket.send('{'))).toContain('could not handle');
  expect(await reasonFor({}, (bot) => bot.send('x'.repeat(300_000)))).toBe(1009);
  const hurry = (bot) => Array.from({ length: 5000 }, () => bot.send({ type: 'view', viewDistance: 0 }));
  expect(await reasonFor({}, hurry)).toContain('too quickly');
  await expect(Bot.connect(server.url, {}, { origin: 'http://elsewhere.test' })).rejects.toThrow('403');

  await (await Bot.connect(server.url)).hear('self');
  expect(await reasonFor({})).toBe('The server is full.');
  expect((await bystander.act({ kind: 'chat', text: 'still here' })).ok).toBe(true);
});

test('a kill in the midst of saving loses nothing that was confirmed, and splits no command', async ({ serve }) => {
  let server = await serve();
  for (const y of [150, 151, 152]) {
    const builder = await Bot.connect(server.url, { token: server.token });
    const confirmed = [];
    // Each row lies in two chunks.
    const rows = Array.from({ length: 60 }, (_, z) => z);
    const lanes = [0, 1, 2].map(async (lane) => {
      for (const z of rows.filter((row) => row % 3 === lane)) {
        expect((await builder.run(`/fill -1 ${y} ${z} 0 ${y} ${z} gold_block`)).ok).toBe(true);
        if (confirmed.push(z) === 10) return;
      }
    });
    await Promise.race(lanes);
    await server.kill();

    server = await serve();
    const judge = await Bot.connect(server.url, { token: server.token });
    const isGold = async (x, z) => (await judge.run(`/execute if block ${x} ${y} ${z} gold_block`)).ok;
    const found = await Promise.all(rows.map((z) => Promise.all([isGold(-1, z), isGold(0, z)])));
    expect(found.filter(([left, right]) => left !== right)).toEqual([]);
    expect(confirmed.filter((z) => !found[z][0])).toEqual([]);
    expect(found.at(-1)).toEqual([false, false]);
  }
});

test('a full disk refuses edits until there is room, and a stop on it exits with 1', async ({ serve, temp }) => {
  test.skip(process.platform !== 'linux', 'It needs prlimit.');
  const server = await serve({ 'server.properties': 'level-type=flat' });
  const builder = await Bot.connect(server.url, { token: server.token });
  const confirmed = [];
  const build = async (count) => {
    for (let left = count; left > 0; left--) {
      confirmed.push((await builder.run(`/setblock ${confirmed.length} 0 0 gold_block`)).ok);
    }
    return confirmed.slice(-count);
  };
  const leaveRoom = (bytes) => server.limitFileSize(statSync(temp('server/world/records.jsonl')).size + bytes);
  const goldFor = (bot) =>
    Promise.all(confirmed.map(async (_, x) => (await bot.run(`/execute if block ${x} 0 0 gold_block`)).ok));

  expect(await build(1)).toEqual([true]);
  leaveRoom(1000);
  expect(new Set(await build(10))).toEqual(new Set([true, false]));
  expect((await builder.hear('notice')).text).toContain('could not be saved: EFBIG');
  await server.printed('could not be saved: EFBIG');
  server.limitFileSize('unlimited');
  await server.printed('being saved again');
  expect(await build(2)).toEqual([true, true]);
  leaveRoom(10);
  // A name that cannot be freed keeps its player, who goes on below.
  expect((await builder.run('/name free Bot')).output.join()).toContain('Refused');
  expect([await build(2), await goldFor(builder)]).toEqual([[false, false], confirmed]);
  server.type('stop').catch(() => {});
  expect([await server.exited, server.errors.all.at(-1)]).toEqual([1, expect.stringContaining('not saved: EFBIG')]);

  const again = await serve();
  expect(await goldFor(await Bot.connect(again.url, { token: again.token }))).toEqual(confirmed);
});

test('a name belongs to the browser that first entered with it, until it is freed', async ({ serve }) => {
  let server = await serve({ 'server.properties': 'level-type=flat' });
  const [ann, bob, eve] = ['a', 'b', 'e'].map((letter) => letter.repeat(32));
  async function join(name, secret) {
    const bot = await Bot.connect(server.url, { name, secret });
    const answer = await bot.messages.find(({ type }) => type === 'self' || type === 'disconnect');
    return Object.assign(bot, { result: answer.name ?? answer.reason });
  }
  const resultOf = async (name, secret) => (await join(name, secret)).result;
  const taken = expect.stringContaining('belongs to another browser');

  await join('Ann', ann);
  await join('Ann_2', bob);
  expect([await resultOf('Ann', ann), await resultOf('ANN', eve)]).toEqual(['Ann_3', taken]);
  await server.type('give Ann diamond', 'Ann');
  await server.kill();

  server = await serve();
  expect([await resultOf('Ann', eve), await resultOf('Ann_3', eve)]).toEqual([taken, taken]);
  const owner = await join('Ann', ann);
  expect((await owner.run('/name free Ann_2')).ok).toBe(false);
  await server.type('name free Nobody', 'belongs to no browser');
  await server.type('name free ann', 'Freed');
  expect((await owner.hear('disconnect')).reason).toContain('freed');
  const heir = await join('aNN', bob);
  expect(heir.result).toBe('Ann');
  expect(JSON.stringify(await heir.hear('inventory'))).toContain('diamond');
  expect(await resultOf('Ann', ann)).toEqual(taken);

  for (let count = 0; count < 16; count++) expect(await resultOf(`Eve${count}`, eve)).toBe(`Eve${count}`);
  expect([await resultOf('More', eve), await resultOf('More', bob)]).toEqual([expect.stringContaining('16'), 'More']);
});

test('a white list keeps the server to this machine, whatever --host says', async ({ serve }) => {
  const server = await serve(
    { 'server.properties': 'white-list=true\nallowed-hosts=play.example' },
    '--host',
    '0.0.0.0',
  );
  await server.errors.find((line) => line.includes('server.properties:1: white-list cannot be honoured'));
  await server.errors.find((line) => line.includes('does not listen on 0.0.0.0'));
  expect(server.output.all.join()).not.toContain('On your network');
  await expect(Bot.connect(server.url, {}, { headers: { host: 'play.example' } })).rejects.toThrow('403');
});

test('nobody joins while a required pack cannot be sent', async ({ serve, temp }) => {
  const pack = writeFolder(temp('server/pack'), { 'pack.mcmeta': '{' });
  async function serveNobody(setting) {
    const server = await serve({ 'server.properties': `require-resource-pack=true\nresource-pack=${setting}` });
    await server.errors.find((line) => line.includes('nobody can join'));
    expect((await (await Bot.connect(server.url)).hear('disconnect')).reason).toContain('cannot send');
    return server;
  }
  for (const setting of ['missing.zip', 'pack\nresource-pack-id=x']) {
    const unwatched = await serveNobody(setting);
    expect(unwatched.errors.all.at(-1)).toContain('and the server restarted');
    await unwatched.kill();
  }
  const server = await serveNobody('pack');
  writeFolder(pack, stonePack('#ff0000'));
  await server.printed('Hosting');
  const bot = await Bot.connect(server.url, { secret: 'not that of the refused'.repeat(2) });
  bot.answer(await bot.hear('pack_push'), 'SUCCESSFULLY_LOADED');
  expect(await bot.hear('self')).toMatchObject({ name: 'Bot' });
});

test('a hosted zip is sent byte for byte, and a broken one names its file and line', async ({ serve, temp }) => {
  const path = writeZip(temp('server/pack.zip'), stonePack('#ff0000'));
  const server = await serve({ 'server.properties': 'resource-pack=pack.zip' });
  expect(server.errors.all).toEqual([]);
  const { pack } = await (await Bot.connect(server.url)).hear('pack_push');
  expect(Buffer.from(await (await fetch(pack.url)).arrayBuffer())).toEqual(readFileSync(path));
  writeZip(path, { 'pack.mcmeta': '{\n"pack": }' });
  await server.errors.find((line) => line.includes('pack.zip: pack.mcmeta:2'));
  writeZip(path, stonePack('#ff0000'));
  await server.printed('again as it was last sent');
});

test('data packs come from the folder, by its rules for links, and keep their selection', async ({ serve, temp }) => {
  writeZip(temp('server/datapacks/zipped.zip'), { ...saying('zipped'), 'pack.mcmeta': JSON.stringify(DATA_MCMETA) });
  symlinkSync(writeFolder(temp('outside'), saying('linked')), temp('server/datapacks/linked'));
  const first = await serve({ 'server.properties': 'initial-disabled-packs=file/zipped.zip' });
  await first.errors.find((line) => line.includes('allowed_symlinks.txt does not allow'));
  writeFolder(temp('server'), { 'allowed_symlinks.txt': temp('outside') });
  await first.type('reload', 'Reloaded 2');
  await first.type('function test:say', 'linked');
  await first.type('datapack enable "file/zipped.zip"', 'Reloaded 3');
  await first.type('datapack create made "Mine"', 'Made the empty pack');
  expect(readFileSync(temp('server/datapacks/made/pack.mcmeta'), 'utf8')).toContain('Mine');
  await first.kill();

  const second = await serve();
  await second.type('function test:say', 'zipped');
  await second.kill();
  await expect(serve(BAD_RECIPE)).rejects.toThrow(/file\/bad: data\/test\/recipe\/a\.json:2.*--safe-mode/);
  await (await serve({}, '--safe-mode')).type('datapack list enabled', 'vanilla');
});

test('a tag cycle, an endless function and a runaway filter are named, and the server plays on', async ({
  serve,
  temp,
}) => {
  const server = await serve({
    'server.properties': 'level-type=flat\nlevel-seed=7',
    'datapacks/loops/pack.mcmeta': DATA_MCMETA,
    'datapacks/loops/data/test/tags/block/a.json': { values: ['#test:b'] },
    'datapacks/loops/data/test/tags/block/b.json': { values: ['#test:a'] },
    'datapacks/loops/data/test/function/again.mcfunction': 'function test:again',
    [`datapacks/loops/data/test/function/${'a'.repeat(60)}.mcfunction`]: 'say long',
  });
  await server.errors.find((line) => /a\.json:3: .*leads back to it/.test(line));
  await server.type('function test:again', 'limit of 65536 commands');

  const filter = { block: [{ path: '(.*a)+z' }] };
  writeFolder(temp('server/datapacks/runaway'), { 'pack.mcmeta': { ...DATA_MCMETA, filter } });
  const operator = await Bot.connect(server.url, { token: server.token });
  const replies = [];
  const run = async (command) => replies.push((await operator.run(command)).output.join('\n'));
  await Promise.all([run('/reload'), run('/seed').then(() => run('/execute if block 0 -61 0 grass_block'))]);
  expect(replies).toEqual(['The seed is 7', 'The test passed', expect.stringMatching(/file\/runaway: pack\.mcmeta/)]);
  server.type('stop').catch(() => {});
  expect(await server.exited).toBe(0);
});

test('a hosted folder holds a joining player back, and is pushed again on each good save', async ({ serve, temp }) => {
  const pack = writeFolder(temp('server/my pack'), stonePack('#ff0000', { '.git/config': 'private' }));
  const server = await serve({ 'server.properties': 'resource-pack=my pack\nrequire-resource-pack=true' });
  const bot = await Bot.connect(server.url);
  async function filesOf({ pack: { url, hash } }) {
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    expect(createHash('sha1').update(bytes).digest('hex')).toBe(hash);
    return unzipSync(bytes);
  }
  const first = await bot.hear('pack_push');
  expect(Object.keys(await filesOf(first))).toEqual([STONE, 'pack.mcmeta']);
  bot.answer(first, 'ACCEPTED', 'DOWNLOADED');
  await server.printed('DOWNLOADED');
  expect(server.output.all.join()).not.toContain('joined the game');
  bot.answer(first, 'SUCCESSFULLY_LOADED');
  await bot.hear('stance');

  writeFolder(pack, { 'pack.mcmeta': '{' });
  await server.errors.find((line) => line.includes('my pack: pack.mcmeta:1'));
  writeFolder(pack, brokenPack());
  await server.errors.find((line) => line.includes(`last good version. my pack: ${GRASS_COLORMAP}`));
  const late = await Bot.connect(server.url, { name: 'Late' });
  expect(await late.hear('pack_push')).toEqual(first);
  late.answer(first, 'FAILED_RELOAD');
  expect((await late.hear('disconnect')).reason).toContain('did not load here');
  writeFolder(pack, stonePack('#0000ff', { [GRASS_COLORMAP]: solid('#00ff00', 256) }));
  const second = await bot.hear('pack_push', (push) => push.pack.hash !== first.pack.hash);
  expect([second.pack.id, second.pack.required]).toEqual([first.pack.id, true]);
  expect([...(await filesOf(second))[STONE]]).toEqual([...solid('#0000ff')]);

  // Each save is judged on top of the last good one: an error is told when it is added, and a fatal one each time.
  const MODEL = 'assets/minecraft/models/block/stone.json';
  const toldOfModel = () => server.errors.all.filter((line) => line.startsWith(`my pack: ${MODEL}:2`)).length;
  for (const color of ['#000001', '#000002']) {
    const [printed, warned] = [server.output.all.length, server.errors.all.length];
    writeFolder(pack, { [GRASS_COLORMAP]: 'not a PNG', [MODEL]: '{\n"parent": }' });
    await server.errors.find((line) => line.includes(`last good version. my pack: ${GRASS_COLORMAP}`), warned);
    expect(toldOfModel()).toBe(color === '#000001' ? 0 : 1);
    writeFolder(pack, { [GRASS_COLORMAP]: solid(color, 256) });
    await server.printed('Hosting', printed);
  }
  writeFolder(pack, { 'pack.mcmeta': '\n{' });
  await server.errors.find((line) => line.includes('my pack: pack.mcmeta:2'));
  expect(toldOfModel()).toBe(1);

  bot.answer(second, 'DECLINED');
  expect((await bot.hear('disconnect')).reason).toContain('requires its resource pack');
  await server.kill();
  await expect(serve({ 'server.properties': 'resource-pack=.' })).rejects.toThrow('not inside');
});
