import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { blockIn } from '../../formats/builds/block-at.ts';
import { fileOf, folderOf, structureOf, worldOf } from '../../formats/builds/testing/makers.ts';
import { sourceOf, zipOf } from '../../packs/testing/zip-of.ts';
import { isBuild, openBuild } from './open-build.ts';

const OVERWORLD = 'minecraft:overworld';
const STONE = [[0, 0, 0, 'stone']];
const STRUCTURE = structureOf({ size: [1, 1, 1], blocks: STONE });
const WORLD = worldOf({ version: 3953, chunks: [{ blocks: STONE }] });

const under = (prefix, files, slash = '/') =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [(prefix + path).replaceAll('/', slash), bytes]));
const file = (bytes, name = 'download') => ({ name, file: sourceOf(bytes) });
const zip = (files, shape) => file(zipOf(files, shape));
const folder = (files) => ({ name: 'folder', folder: folderOf(files) });
const text = (string) => new TextEncoder().encode(string);

test.each([
  ['a structure', file(STRUCTURE)],
  ['a zipped structure', zip({ 'readme.txt': 'hi', 'house/house.nbt': STRUCTURE, '__MACOSX/house/._house.nbt': 'x' })],
  ['a folder with a structure', folder({ 'house.nbt': STRUCTURE })],
  ['a folder', folder(WORLD)],
  ['the folder round one', folder(under('a/b/', WORLD))],
  ['a zip', zip(WORLD)],
  ['a stored zip', zip(under('My World/', WORLD), { stored: true, localExtra: 200 })],
  ['a zip with backslashes', zip(under('a/', WORLD, '\\'), { descriptors: true })],
  ['a map with its pack', zip({ ...under('map/', WORLD), 'pack/pack.mcmeta': '{}' }, { zip64: true })],
])('%s is a build', async (_, input) => {
  expect(await isBuild(input)).toBe(true);
  const build = await openBuild(input);
  expect(blockIn((await build.chunk(OVERWORLD, 0, 0)).chunk, 0, 0, 0)).toBe('minecraft:stone');
  expect(build.info.faults).toEqual([]);
});

test.each([
  ['a data pack', zip({ 'pack.mcmeta': '{}', 'data/a/structure/b.nbt': STRUCTURE })],
  ['a jar', zip({ 'version.json': '{}', 'data/minecraft/structure/b.nbt': STRUCTURE })],
  ['a pack with a world to test it in', folder({ 'pack.mcmeta': text('{}'), ...under('test/', WORLD) })],
  ['a pack that is misnamed', file(zipOf({ 'pack.mcmeta': '{}' }), 'pack.schem')],
  ['a pack with a sample', zip({ 'pack/pack.mcmeta': '{}', 'sample.nbt': STRUCTURE })],
  ['a tarball', file(new Uint8Array(gzipSync('pack.mcmeta')))],
  ['a text', file(text('\nhello'))],
  ['an empty file', file(new Uint8Array())],
])('%s is none', async (_, input) => {
  expect(await isBuild(input)).toBe(false);
  await expect(openBuild(input)).rejects.toHaveProperty('code');
});

test.each([
  ['build/bedrock', zip({ 'level.dat': Uint8Array.of(10, 0, 0, 0, 4, 0, 0, 0, 10, 0, 0, 0), 'db/CURRENT': '' })],
  ['build/bedrock', folder({ 'level.dat': new Uint8Array(9), 'db/CURRENT': new Uint8Array() })],
  ['build/part-of-world', folder({ 'r.0.0.mca': WORLD['region/r.0.0.mca'] })],
  ['build/too-old', file(fileOf('{Materials:"Alpha",Blocks:[B;1b]}'))],
  ['build/part-of-world', file(WORLD['region/r.0.0.mca'], 'r.0.0.mca')],
  ['build/damaged', file(text('<html>'), 'house.litematic')],
])('what is refused with %s is still taken for a build', async (code, input) => {
  expect(await isBuild(input)).toBe(true);
  await expect(openBuild(input)).rejects.toMatchObject({ code });
});

test("of several worlds the first is shown, but a Bukkit server's three are one", async () => {
  const nether = worldOf({ version: 3953, chunks: [{ directory: 'DIM-1/' }] });
  const server = await openBuild(zip({ ...under('world_nether/', nether), ...under('world/', WORLD) }));
  expect(server.info).toMatchObject({ faults: [], dimensions: [{ id: OVERWORLD }, { id: 'minecraft:the_nether' }] });
  const saves = await openBuild(folder({ ...under('b/', WORLD), ...under('a/', WORLD) }));
  expect(saves.info.faults).toMatchObject([
    { code: 'build/several', message: expect.stringMatching(/2 builds, and "a"/) },
  ]);
});

const BEDROCK = { 'level.dat': new Uint8Array(9), 'db/CURRENT': new Uint8Array() };
const NUMBERED = fileOf('{Materials:"Alpha",Blocks:[B;1b]}');
const OLD_ONES = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.schematic`, NUMBERED]));

test.each([
  ['Java Edition', { ...under('Bedrock/', BEDROCK), ...under('Java Edition/', WORLD) }],
  ['new/house.nbt', { ...OLD_ONES, 'new/house.nbt': STRUCTURE }],
  ['house.nbt', { 'house.litematic': text('<html>'), 'house.nbt': STRUCTURE }],
])('of a download in several formats, %s is shown', async (shown, files) => {
  const { info } = await openBuild(zip(files));
  expect(info.faults).toMatchObject([{ message: expect.stringContaining(`"${shown}" is shown`) }]);
});

test('a download of which nothing opens is refused for its first build', async () => {
  await expect(openBuild(zip(OLD_ONES))).rejects.toMatchObject({ code: 'build/too-old' });
});

test('a zipped region is inflated once while it is in use, and let go after', async () => {
  const input = zip(worldOf({ chunks: Array.from({ length: 80 }, (_, at) => ({ x: 16 * at, blocks: STONE })) }));
  const build = await openBuild(input);
  async function readsFor(x) {
    const before = input.file.reads.length;
    expect((await build.chunk(OVERWORLD, x, 0)).chunk).toBeDefined();
    return input.file.reads.length - before;
  }
  expect([await readsFor(32), await readsFor(48)]).toEqual([1, 0]);
  for (let x = 64; x < 16 * 80; x += 32) await readsFor(x);
  expect(await readsFor(32)).toBe(1);
});

test('a region that is damaged in its zip costs only its own chunks', async () => {
  const bytes = zipOf(worldOf({ version: 3953, chunks: [{ blocks: STONE }, { x: 32, blocks: STONE }] }));
  const start = Buffer.from(bytes).indexOf('region/r.1.0.mca') + 'region/r.1.0.mca'.length;
  const build = await openBuild(file(bytes.fill(255, start, start + 20)));
  expect((await build.chunk(OVERWORLD, 32, 0)).faults[0].message).toMatch(/r.1.0.mca.*damaged in the zip/);
  expect((await build.chunk(OVERWORLD, 0, 0)).chunk).toBeDefined();
});
