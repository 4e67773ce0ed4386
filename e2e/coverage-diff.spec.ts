import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/fixtures.ts';
import { jarFiles, mcmeta, STONE, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { RESTITCH } from './support/play-process.ts';

test.use({ flat: true, viewport: { width: 1280, height: 720 } });

const [DIRT, SAND, LOST] = ['dirt', 'sand', 'lost'].map((name) => STONE.replace('stone', name));
const artOf = (path) => readFileSync(new URL(`../packs/vanilla/${path}`, import.meta.url));
const restitch = (...args) => spawnSync(process.execPath, [RESTITCH, ...args], { encoding: 'utf8' });
const tab = (page, name) => page.getByRole('dialog').getByRole('button', { name }).first().click();

test('the commands give their lists, and the exit codes of check', async ({ temp }) => {
  const jar = writeZip(temp('new.jar'), jarFiles());
  const earlier = writeZip(temp('old.jar'), jarFiles({ id: '26.2', resource: 88 }, { [SAND]: solid('#123456') }));
  const mine = writeFolder(temp('mine'), stonePack('#ff0000', { [DIRT]: artOf(DIRT), [LOST]: solid('#ff0000') }));
  const jsonOf = (...args) => {
    const { status, stdout } = restitch(...args, '--format', 'json');
    return { status, ...JSON.parse(stdout) };
  };
  const coverage = jsonOf('coverage', mine, '--base', jar);
  expect(coverage).toMatchObject({ status: 0, totals: { painted: 1 }, identical: [DIRT], dead: [LOST] });
  expect([STONE, DIRT, SAND].filter((path) => coverage.missing.includes(path))).toEqual([SAND]);
  expect(restitch('coverage', mine, '--base', jar, '--since', earlier).stdout).toMatch(`Missing:\n  ${SAND}\n\n`);

  const broken = writeZip(temp('broken.zip'), { 'pack.mcmeta': mcmeta(), [STONE]: 'x', [DIRT]: artOf(DIRT) });
  expect(jsonOf('diff', mine, broken)).toMatchObject({
    status: 1,
    changes: [
      { path: LOST, change: 'removed' },
      { path: STONE, change: 'changed', fault: { code: 'image/not-png' } },
    ],
  });
  const typo = writeFolder(temp('typo'), stonePack('#ff0000', { 'assets/minecraft/models/block/stone.json': '{' }));
  expect(jsonOf('coverage', typo, '--base', jar)).toMatchObject({ status: 1, totals: { painted: 1 } });
  expect(restitch('diff', mine, typo).status).toBe(1);
  expect(restitch('diff', temp(''), temp('')).status).toBe(1);
  writeFileSync(temp('index.html'), 'My own page');
  const slips = [
    ['coverage', mine],
    ['coverage', mine, '--base', earlier, '--since', jar],
    ['diff', mine, temp('absent')],
    ['diff', mine, broken, '-o', temp('')],
  ];
  expect(slips.map((args) => restitch(...args).status)).toEqual([2, 2, 2, 2]);
  expect(readFileSync(temp('index.html'), 'utf8')).toBe('My own page');
});

test("diff's page shows what a parent's change reaches, and fetches nothing", async ({ browser, temp }) => {
  const model = (name) => `assets/minecraft/models/block/${name}.json`;
  const pack = (all, skin) => ({
    'assets/minecraft/atlases/blocks.json': { sources: [{ type: 'single', resource: all, sprite: 'block/bedrock' }] },
    'assets/my/font/icons.json': { providers: [{ type: 'bitmap', file: 'my:coin.png', ascent: 7, chars: ['a'] }] },
    'assets/my/textures/coin.png': solid(skin, 8),
    'pack.mcmeta': mcmeta(),
    'assets/minecraft/textures/entity/creeper/creeper.png': solid(skin, 64, 32),
    'assets/minecraft/optifine/random/entity/creeper/creeper2.png': solid('#000000', 64, 32),
    'assets/minecraft/optifine/random/entity/creeper/creeper.properties': 'skins.1=2',
    [model('mine')]: { parent: 'block/cube_all', textures: { all } },
    [model('stone')]: { parent: 'block/mine' },
  });
  const old = writeFolder(temp('<b>old'), pack('block/dirt', '#00ff00'));
  const now = writeFolder(temp('new'), { ...pack('block/sand', '#0000ff'), [LOST]: solid('#ff0000') });
  expect(restitch('diff', old, now, '-o', temp('out'))).toMatchObject({ status: 0 });
  expect(readdirSync(temp('out'))).toEqual(['index.html']);

  const page = await browser.newPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(temp('out/index.html')).href);
  await expect(page.locator('h1')).toContainText('<b>old');
  await expect(page.locator('nav a')).toHaveText([
    /^Blocks/,
    /^Items/,
    'Mobs (1)',
    'Screens (1)',
    'Fonts (1)',
    'Images (3)',
    'Other files (2)',
  ]);
  await expect(page.locator('article h3', { hasText: /^minecraft:bedrock$/ })).toHaveCount(2);
  const stone = page.locator('article', { has: page.getByText('minecraft:stone', { exact: true }) }).first();
  await expect(stone.locator('figcaption')).toHaveText([/^Before/, /^After/, /^Difference, [1-9]/]);
  expect(await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0))).toBe(true);
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([page.url()]);
  await page.close();
});

test('Coverage tints and shows what is still vanilla, and Compare lists only changes', async ({ game, page, temp }) => {
  const files = stonePack('#0000ff', { [DIRT]: artOf(DIRT) });
  const folder = writeFolder(temp('mine'), files);
  await game.drop(writeZip(temp('old.zip'), files));
  await game.drop(folder);
  const colors = () => Promise.all(['stone', 'dirt', 'sand'].map((name) => game.colorOf(`minecraft:block/${name}`)));
  const plain = await colors();
  await page.keyboard.press('KeyG');
  await tab(page, 'Coverage');
  const tint = page.getByRole('checkbox', { name: 'Tint what is still vanilla' });
  await game.nextReload(() => tint.check());
  const red = expect.stringMatching(/^#ff(..)\1$/);
  expect(await colors()).toEqual(['#0000ff', red, red]);
  await game.nextReload(() => writeFolder(folder, { [SAND]: solid('#00ff00') }));
  expect(await colors()).toEqual(['#0000ff', red, '#00ff00']);

  await page.getByRole('combobox', { name: 'List' }).selectOption({ label: 'Identical to vanilla (1)' });
  await page.getByRole('listbox').getByRole('option', { name: 'dirt.png' }).click();
  await expect(page.locator('.bench-status')).toContainText('dirt');
  await game.nextReload(() => tint.uncheck());
  expect(await colors()).toEqual([plain[0], plain[1], '#00ff00']);

  await tab(page, 'Compare');
  await expect(page.getByText('Left out, since their content is the same: 2')).toBeVisible();
  await tab(page, 'Changes');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/added.*sand\.png/]);
});
