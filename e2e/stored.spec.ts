// The folders in e2e/stored hold what a release really wrote. They are never edited: a new shape gets a new folder.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { Bot } from './support/bot.ts';
import { dumpDatabases, fillDatabases } from './support/databases.ts';
import { expect } from './support/fixtures.ts';
import { mcmeta, solid, stonePack, writeZip } from './support/packs.ts';
import { test } from './support/server-fixture.ts';

const VERSION_1 = new URL('stored/version-1/', import.meta.url);
const VERSION_2 = new URL('stored/version-2/', import.meta.url);
const VERSION_3 = new URL('stored/version-3/', import.meta.url);
const DATABASES = readFileSync(new URL('indexeddb.json', VERSION_1), 'utf8');
const DIRT = 'assets/minecraft/textures/block/dirt.png';
const asLater = (text) => text.replace(/"version": ?1\b/g, '"version":99');

/** Both stored worlds hold the same. */
async function expectWorld(run) {
  const said = async (command) => (await run(command)).output.join();
  expect(await said('/execute if block 2 -60 0 oak_log[axis=x] if entity @e[type=pig,tag=kept]')).toContain('passed');
  expect(await said('/scoreboard players get #all visits')).toContain('42');
  expect(await said('/clear @s oak_log[custom_name="Ærø"] 0')).toContain('Found 5');
  expect(await said('/function kept:seven')).toContain('returned 7');
  expect(await said('/schedule clear kept:seven')).toContain('1');
  expect(await said('/waypoint list')).toContain('home');
}

/** The worlds of version 2 are those of version 1, with a block changed, a waypoint removed and a score added. */
async function expectChanges(run) {
  const said = async (command) => (await run(command)).output.join();
  expect(await said('/execute if block 1 -60 0 gold_block if block 2 -60 0 oak_log[axis=x]')).toContain('passed');
  expect(await said('/scoreboard players get #all visits')).toContain('42');
  expect(await said('/scoreboard players get #new visits')).toContain('7');
  expect(await said('/clear @s diamond 0')).toContain('Found 3');
  expect(await said('/waypoint list')).not.toContain('home');
}

/** The worlds of version 3 are those of version 2, with typed NBT, a passenger, a team, a boss bar, weather and things in other dimensions added. */
async function expectTypedData(run) {
  await expectChanges(run);
  const said = async (command) => (await run(command)).output.join();
  const tags = '{b: 1b, f: 2.5f, ids: [I; 1, 2], l: 3L, s: "Ærø"}';
  for (const holder of ['storage kept:data', 'entity @n[type=item_display]', 'block 3 -60 3'])
    expect(await said(`/data get ${holder} kept`)).toContain(tags);
  expect(await said('/execute as @e[type=pig,tag=kept] on passengers if entity @s[team=red]')).toContain('passed');
  expect(await said('/team modify red color red')).toContain('already');
  expect(await said('/bossbar get kept:bar max')).toContain('100');
  expect(await said('/data get block 0 -60 2 patterns[0].pattern')).toContain('"cross"');
  expect(await said('/execute in the_end run data get block 1 64 1 CustomName')).toContain('far');
  expect(await said('/execute at @e[type=ghast] if dimension the_nether if block 1 64 1 sponge')).toContain('passed');
  expect(await said('/execute if predicate {type:"weather_check",thundering:true}')).toContain('passed');
}

async function openOver(blank, site, dump) {
  await blank.store(site, {});
  await fillDatabases(blank.page, dump);
  const before = await dumpDatabases(blank.page);
  await blank.open(site);
  return before;
}

/** Nothing answers at its URL, so it loads only from the cache. */
async function pushCachedPack({ page }) {
  const index = new Map(JSON.parse(DATABASES)['restitch-downloads']).get('index');
  const [{ url, id, hash }] = index.log;
  await page.route(url, (route) => route.abort());
  await page.evaluate((text) => window.restitch.command(text), `/serverpack push "${url}" ${id} ${hash}`);
  await page.getByRole('button', { name: 'Yes' }).press('Enter');
}

async function openStacks(page) {
  await page.keyboard.press('KeyG');
  await page.getByRole('dialog').getByRole('button', { name: 'Compare' }).first().press('Enter');
}

test.use({ viewport: { width: 800, height: 500 } });

test("a browser's storage of version 1 opens", async ({ blank: game, site, page }) => {
  await openOver(game, site, DATABASES);
  expect(await game.call('selection')).toEqual(['vanilla', 'file/red.zip', 'file/Grün']);
  expect([await game.colorOf('block/stone'), await game.colorOf('block/dirt')]).toEqual(['#ff0000', '#00ff00']);
  await expectWorld((command) => game.call('command', command));
  for (const [key, shown] of [
    ['KeyO', page.getByRole('checkbox', { name: /dark/i, checked: true })],
    ['KeyM', page.getByRole('listitem', { name: 'Second' })],
  ]) {
    await page.keyboard.press(key);
    await expect(shown).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(shown).toBeHidden();
  }
  await pushCachedPack(game);
  await game.idle();
  expect(await game.colorOf('block/stone')).toBe('#0000ff');
  await openStacks(page);
  await expect(page.getByRole('button', { name: 'Use Both' })).toBeVisible();
});

test('the jar and the address in a catalog of version 1 load', async ({ blank: game, site, context, temp }) => {
  const path = writeZip(temp('web.zip'), { 'pack.mcmeta': mcmeta(), [DIRT]: solid('#ff00ff') });
  const headers = { 'access-control-allow-origin': '*' };
  await context.route('https://packs.example/web.zip', (route) => route.fulfill({ path, headers }));
  await openOver(game, site, readFileSync(new URL('stored/version-1-jar/indexeddb.json', import.meta.url), 'utf8'));
  expect([await game.colorOf('block/stone'), await game.colorOf('block/dirt')]).toEqual(['#00ffff', '#ff00ff']);
});

test("a browser's worlds of version 2 open, and a removed row leaves no record", async ({
  blank: game,
  site,
  page,
}) => {
  await openOver(game, site, readFileSync(new URL('worlds.json', VERSION_2), 'utf8'));
  await expectChanges((command) => game.call('command', command));
  await game.run('/scoreboard players reset #new');
  expect(await dumpDatabases(page)).not.toContain('#new');
});

test("a browser's worlds of version 3 open", async ({ blank: game, site }) => {
  await openOver(game, site, readFileSync(new URL('worlds.json', VERSION_3), 'utf8'));
  await expectTypedData((command) => game.call('command', command));
});

test("a browser's catalog of version 2 opens, with its update and its rollback", async ({
  blank: game,
  site,
  page,
}) => {
  await openOver(game, site, readFileSync(new URL('catalog.json', VERSION_2), 'utf8'));
  await page.getByRole('button', { name: 'Restore without it' }).press('Enter');
  await game.idle();
  expect(await game.colorOf('block/stone')).toBe('#00ff00');
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('button', { name: 'Use client.jar as the base' })).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).press('Enter');
  await game.idle();
  expect(await game.colorOf('block/stone')).toBe('#ff0000');
});

test("a browser's storage of a later release is left untouched, and the page says so", async ({
  blank: game,
  site,
  page,
  temp,
}) => {
  const before = await openOver(game, site, asLater(DATABASES));
  const told = (text) => expect(page.getByText(text)).toBeVisible();
  await told(/later release of Restitch saved what is here/);
  await told(/later release of Restitch has saved your worlds/);
  await game.drop(writeZip(temp('white.zip'), stonePack('#ffffff')));
  expect(await game.colorOf('block/stone')).toBe('#ffffff');
  await game.run('/setblock 0 200 0 stone');
  await pushCachedPack(game);
  await told(/later release of Restitch keeps its downloads/);
  await game.idle();
  await openStacks(page);
  await told(/stacks were saved by a later release/);
  expect(await dumpDatabases(page)).toBe(before);
});

test("a server's folder of version 1 opens, and one of a later release is refused untouched", async ({
  serve,
  temp,
}) => {
  const journal = temp('server/world/records.jsonl');
  cpSync(new URL('server', VERSION_1), temp('server'), { recursive: true });
  const server = await serve();
  const bot = await Bot.connect(server.url, { token: server.token });
  await bot.hear('self');
  await expectWorld((command) => bot.run(command));
  await server.printed('The name Bot had no browser');
  const stranger = await Bot.connect(server.url, { secret: 'x'.repeat(32) });
  expect((await stranger.hear('disconnect')).reason).toContain('another browser');
  await server.kill('SIGTERM');

  const later = asLater(readFileSync(journal, 'utf8'));
  writeFileSync(journal, later);
  await expect(serve()).rejects.toThrow('A later release of Restitch');
  expect(readFileSync(journal, 'utf8')).toBe(later);
});

test("a server's folder of version 2 opens, with its names' owners", async ({ serve, temp }) => {
  cpSync(new URL('server', VERSION_2), temp('server'), { recursive: true });
  const server = await serve();
  const stranger = await Bot.connect(server.url, { secret: 'x'.repeat(32) });
  expect((await stranger.hear('disconnect')).reason).toContain('another browser');
  const bot = await Bot.connect(server.url, { token: server.token });
  await expectChanges((command) => bot.run(command));
});

test("a server's folder of version 3 opens", async ({ serve, temp }) => {
  cpSync(new URL('server', VERSION_3), temp('server'), { recursive: true });
  const server = await serve();
  const bot = await Bot.connect(server.url, { token: server.token });
  await expectTypedData((command) => bot.run(command));
});
