import { readFileSync } from 'node:fs';
import { fileOf, structureOf, worldOf } from '../src/formats/builds/testing/makers.ts';
import { zipOf } from '../src/packs/testing/zip-of.ts';
import { fillDatabases } from './support/databases.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { mcmeta, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { startPlay } from './support/play-process.ts';

test.use({ flat: true });

const ABOVE = { x: 0.5, y: 4, z: 0.5, yaw: 0, pitch: 90 };

/** The channels that stand out in the middle of the frame, such as 'g'. */
function hueOf({ page }) {
  return page.evaluate(async () => {
    const { width, height, rgba } = await restitch.capture();
    const at = 4 * ((height >> 1) * width + (width >> 1));
    const color = [...rgba.slice(at, at + 3)];
    return color.map((part, index) => (part > Math.max(...color) / 2 ? 'rgb'[index] : '')).join('');
  });
}

test('a structure follows the packs, is cut away, and is there again after a refresh', async ({ game, page, temp }) => {
  const blocks = [
    [0, 0, 0, 'minecraft:stone'],
    [0, 1, 0, 'mod:lid[open=false]'],
    [1, 0, 0, 'minecraft:dirt'],
    [1, 1, 0, 'minecraft:dirt'],
  ];
  const old = fileOf('{Materials:"Alpha",Blocks:[B;1b],Width:1s,Height:1s,Length:1s}');
  writeFolder(temp(), { 'hut.nbt': structureOf({ size: [2, 2, 1], blocks }), 'old.schematic': old });
  await page.context().route(/build-worker/, (route) => route.abort());
  await game.drop(temp('hut.nbt'));
  await expect(page.locator('.toasts')).toContainText('could not be tried as a build');
  await page.context().unroute(/build-worker/);
  await game.drop(temp('hut.nbt'));
  await game.drop(temp('old.schematic'));
  await expect(page.locator('.toasts')).toContainText('before Minecraft 1.13');
  await expect(page.locator('.toasts')).not.toContainText('hut.nbt');
  expect(await game.call('blockAt', 0, 1, 0)).toBe('mod:lid[open=false]');
  expect((await game.call('build', { camera: ABOVE })).unknown).toEqual({ 'mod:lid': 1 });

  const mod = {
    'assets/mod/blockstates/lid.json': JSON.stringify({ variants: { 'open=false': { model: 'mod:block/lid' } } }),
    'assets/mod/models/block/lid.json': JSON.stringify({
      parent: 'block/cube_all',
      textures: { all: 'mod:block/lid' },
    }),
    'assets/mod/textures/block/lid.png': solid('#00ff00'),
  };
  await game.drop(writeZip(temp('mod.zip'), stonePack('#ff0000', mod)));
  expect(await hueOf(game)).toBe('g');
  await page.getByRole('slider', { name: 'Cut away above' }).press('ArrowLeft');
  await game.idle();
  expect(await hueOf(game)).toBe('r');
  await page.getByRole('button', { name: 'Details' }).click();
  const left = page.getByRole('region', { name: 'Textures left to paint' }).getByRole('listitem');
  await expect(left).toHaveText(['textures/block/dirt.png2']);

  await game.refresh();
  expect(await game.call('blockAt', 1, 1, 0)).toBe('minecraft:dirt');
  expect((await game.call('command', '/setblock 0 -64 0 gold_block')).ok).toBe(false);
  await game.run('/weather rain');
  await expect(page.getByLabel('Weather').locator(':checked')).toHaveText('Rain or snow');
  await page.getByRole('button', { name: 'Back to my world' }).click();
  expect(await game.call('blockAt', 0, -64, 0)).toBe('minecraft:bedrock');

  await fillDatabases(page, readFileSync(new URL('stored/builds-1/indexeddb.json', import.meta.url), 'utf8'));
  await game.refresh();
  expect(await game.call('blockAt', 0, 0, 0)).toBe('minecraft:gold_block');
  await fillDatabases(page, readFileSync(new URL('stored/builds-1-folder/indexeddb.json', import.meta.url), 'utf8'));
  await game.refresh();
  expect(await game.call('blockAt', 0, 0, 0)).toBe('minecraft:emerald_block');
});

test('a world streams, names its damaged chunk, and brings its own packs', async ({ blank: game, page, temp }) => {
  const nether = 'dimensions/minecraft/the_nether/';
  const files = worldOf({
    level: ',Player:{Pos:[0.5d,3d,0.5d],Rotation:[0f,90f],Dimension:"minecraft:overworld"}',
    chunks: [
      { blocks: [[0, 0, 0, 'minecraft:stone']] },
      { x: 1, nbt: new Uint8Array([10, 0, 0, 99]) },
      { x: 500, blocks: [[0, 0, 0, 'minecraft:gold_block']] },
      { directory: nether, blocks: [[0, 0, 0, 'minecraft:netherrack']] },
    ],
  });
  const biome = { temperature: 1, downfall: 0, has_precipitation: false, effects: { water_color: 255 } };
  writeFolder(temp('Home'), {
    ...files,
    'resources.zip': zipOf(stonePack('#0000ff')),
    'datapacks/moon/pack.mcmeta': mcmeta(),
    'datapacks/moon/data/moon/worldgen/biome/crater.json': biome,
    'datapacks/moon/data/moon/worldgen/biome/broken.json': '{}',
  });
  const play = await startPlay('--build', temp('Home'));
  try {
    await game.open(play.url, QUICK_OPTIONS);
    expect(await game.call('blockAt', 8000, 0, 0)).toBe('minecraft:gold_block');
    await game.drop(temp('Home'));
    const { faults } = await game.call('build', { biome: 'moon:crater' });
    expect(faults).toEqual([expect.stringContaining('broken.json'), expect.stringContaining('r.0.0.mca')]);
    await page.getByRole('button', { name: 'Use its resource pack' }).click();
    await game.idle();
    expect(await hueOf(game)).toBe('b');
    await page.getByLabel('Dimension').selectOption({ label: 'the_nether' });
    await game.idle();
    expect(await game.call('blockAt', 0, 0, 0)).toBe('minecraft:netherrack');
  } finally {
    await play.stop();
  }
});
