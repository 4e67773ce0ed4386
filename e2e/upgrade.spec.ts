import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { jarFiles, solid, writeFolder, writeZip } from './support/packs.ts';
import { RESTITCH } from './support/play-process.ts';

test.use({ flat: true, viewport: { width: 1280, height: 720 } });

const TEXTURES = 'assets/minecraft/textures';
const [PILLAR, SIDE] = ['', '_side'].map((end) => `${TEXTURES}/block/quartz_pillar${end}.png`);
const BED = `${TEXTURES}/entity/bed/red.png`;
const PACK = {
  'pack.mcmeta': JSON.stringify({ pack: { description: 'Mine', min_format: 84, max_format: 84 } }),
  [PILLAR]: solid('#ff0000'),
  [BED]: solid('#ff0000', 64),
};
const restitch = (...args) => spawnSync(process.execPath, [RESTITCH, ...args], { encoding: 'utf8' });
const jarsIn = (temp) => [
  writeZip(temp('old.jar'), jarFiles({ id: '26.1', resource: 84 })),
  writeZip(temp('new.jar'), jarFiles()),
];

test('the command writes a folder or a zip, and never over a pack', async ({ temp }) => {
  const [from, to] = jarsIn(temp);
  const mine = writeFolder(temp('mine'), PACK);
  const upgrade = (output, ...more) => restitch('upgrade', mine, '--from', from, '--to', to, '-o', output, ...more);
  const { status, stdout } = upgrade(temp('deep/new'), '--format', 'json');
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({
    status: 0,
    changes: [{ path: SIDE, change: 'moved', from: PILLAR }, { path: 'pack.mcmeta' }],
    problems: [{ path: BED, code: 'upgrade/repaint' }],
  });
  expect(readFileSync(temp(`deep/new/${SIDE}`))).toEqual(readFileSync(temp(`mine/${PILLAR}`)));
  expect(upgrade(temp('both.zip'), '--overlay').stdout).toContain('Left to do by hand: 1.');
  expect(restitch('check', temp('both.zip'), '--base', to)).toMatchObject({ status: 0 });

  symlinkSync(mine, temp('link'));
  for (const output of [mine, temp('link/new'), temp('mine/new.zip'), temp('deep/new'), temp('new.zpak'), from]) {
    expect(upgrade(output, '--force')).toMatchObject({ status: 2, stdout: '' });
  }
  expect(restitch('upgrade', mine, '--from', to, '--to', from, '-o', temp('back')).stderr).toContain('later version');
  expect([readdirSync(mine).sort(), existsSync(temp('back'))]).toEqual([['assets', 'pack.mcmeta'], false]);
  writeFolder(mine, { 'assets/minecraft/models/item/stick.json': '{' });
  expect(upgrade(temp('both.zip')).status).toBe(1);
  writeFolder(mine, { 'pack.mcmeta': '{' });
  expect([upgrade(temp('none')).status, existsSync(temp('none'))]).toEqual([1, false]);
});

test('the panel saves what the command writes, and lists what is left', async ({ game, page, temp }) => {
  const [from, to] = jarsIn(temp);
  const mine = writeZip(temp('mine.zip'), PACK);
  for (const file of [to, from, mine]) await game.drop(file);
  await page.keyboard.press('KeyG');
  await page.getByRole('dialog').getByRole('button', { name: 'Upgrade' }).first().click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Upgrade and save' }).click(),
  ]);
  await expect(page.getByRole('region', { name: 'The upgraded pack' })).toContainText(`Left to do by hand: 1${BED}`);
  restitch('upgrade', mine, '--from', from, '--to', to, '-o', temp('same.zip'));
  expect(download.suggestedFilename()).toBe('mine-26.3.zip');
  expect(readFileSync(await download.path())).toEqual(readFileSync(temp('same.zip')));
});
