import { describe, expect, test } from 'vitest';
import { packToBytes } from '../zpak/pack.ts';
import { noise } from '../zpak/testing/archives.ts';
import { openArchive } from './open-archive.ts';
import type { PackFiles } from './pack-files.ts';
import { bytesOf, type TestFiles } from './testing/files-of.ts';
import { sourceOf, type ZipShape, zipOf } from './testing/zip-of.ts';
import { unpackFile } from './unpack-file.ts';

const META = '{"pack":{"description":""}}';
const PACK = {
  'pack.mcmeta': META,
  'assets/a/one.txt': 'same '.repeat(40),
  'assets/a/two.txt': 'same '.repeat(40),
  'assets/a/empty.txt': '',
  'Crédits 日本.txt': 'thanks',
};

const open = (bytes: Uint8Array, name = 'a.zip', identity = 'one') => openArchive(sourceOf(bytes), { name, identity });
const renamed = (rename: (path: string) => string) =>
  Object.fromEntries(Object.entries(PACK).map(([path, text]) => [rename(path), text]));
const zpakOf = (files: Record<string, string>) =>
  packToBytes(Object.entries(files).map(([path, text]) => ({ path, content: () => bytesOf(text) })));

async function contentsOf(pack: PackFiles) {
  const paths = [...pack.files.keys()];
  const raw = await pack.read(paths);
  return Object.fromEntries(paths.map((path, at) => [path, new TextDecoder().decode(unpackFile(raw[at]))]));
}

describe('zips as people make them', () => {
  test.each<ZipShape>([
    {},
    { stored: true },
    { zip64: true },
    { descriptors: true },
    { directoryEntries: true },
    { comment: 'x'.repeat(0xffff), zip64: true },
    { comment: zipOf({}) },
    { prefix: new Uint8Array(100) },
    { localExtra: 500 },
    { optimised: true },
    { optimised: true, claims: { size: 0xffffff7f } },
    { optimised: true, claims: { size: 0 } },
    { optimised: true, claims: { size: 1337 } },
    { zip64: true, descriptors: true, claims: { size: 2 ** 62 } },
    { optimised: true, stored: true, claims: { size: 0xffffff7f } },
  ])('shape %#', async (shape) => {
    const { files, problems } = await open(zipOf(PACK, shape));
    expect(await contentsOf(files)).toEqual(PACK);
    expect(problems).toEqual([]);
  });

  test.each([
    ['pack/wrapper-folder', 'a.zip', { ...renamed((path) => `My Pack/${path}`), 'version.json': '{}' }],
    [
      'pack/wrapper-folder',
      'a.zip',
      { ...renamed((path) => `p/${path}`), '__MACOSX/p/pack.mcmeta': '', 'p/Thumbs.db': '' },
    ],
    ['pack/backslashes', 'a.zip', renamed((path) => path.replaceAll('/', '\\'))],
    ['pack/extension', 'a.ZIP', PACK],
  ])('%s loads with a warning', async (code, name, contents) => {
    const { files, problems } = await open(zipOf(contents), name);
    expect(await contentsOf(files)).toEqual(PACK);
    expect(problems).toMatchObject([{ severity: 'warning', code, pack: `file/${name}` }]);
  });

  test("macOS's sidecars are no files of the pack", async () => {
    const { files, problems } = await open(
      zipOf({ ...PACK, '._pack.mcmeta': '', 'assets/._a': '', 'assets/a/._one.txt': '' }),
    );
    expect([await contentsOf(files), problems]).toEqual([PACK, []]);
  });

  test('names hold across the runs in which they are decoded', async () => {
    const many = Object.fromEntries(Array.from({ length: 2500 }, (_, at) => [`f/${at === 1500 ? 'é' : at}`, `${at}`]));
    const { files } = await open(zipOf({ ...PACK, ...many }, { stored: true }));
    expect(await contentsOf(files)).toEqual({ ...PACK, ...many });
  });

  test('a batch is one read, into a buffer that holds nothing else', async () => {
    const source = sourceOf(zipOf(PACK, { stored: true }));
    const { files } = await openArchive(source, { name: 'a.zip', identity: '' });
    source.reads.length = 0;
    const [first] = await files.read(['Crédits 日本.txt', 'pack.mcmeta']);
    expect(source.reads).toHaveLength(1);
    expect(first.bytes.buffer.byteLength).toBe('thanks'.length + META.length);
  });

  test("keys follow the zip's identity and the path", async () => {
    const opened = await Promise.all(['x', 'x', 'y'].map((id) => open(zipOf(PACK, { optimised: true }), 'a.zip', id)));
    const keys = opened.flatMap(({ files }) => [...files.files.values()].map((file) => file.key));
    expect(new Set(keys).size).toBe(2 * Object.keys(PACK).length);
  });

  test('a name that ends in "/" is a file if it has content', async () => {
    const { 'pack.mcmeta': metadata, ...rest } = PACK;
    const { files } = await open(zipOf({ 'pack.mcmeta/': metadata, ...rest }, { directoryEntries: true }));
    expect(await contentsOf(files)).toEqual(PACK);
  });

  test('a file past the limit, or with damaged data, is a fault of that file', async () => {
    const { files } = await open(zipOf({ ...PACK, large: noise(2 ** 20) }, { claims: { size: 2 ** 30 } }));
    const [large, small] = await files.read(['large', 'assets/a/one.txt']);
    expect(() => unpackFile(large)).toThrow(expect.objectContaining({ code: 'file/too-large' }));
    expect(unpackFile(small)).toHaveLength(200);
    const cut = { ...small, bytes: small.bytes.subarray(0, -3) };
    expect(() => unpackFile(cut)).toThrow(expect.objectContaining({ code: 'file/damaged' }));
  });
});

describe('refusals', () => {
  const inner = zipOf(PACK);
  const holder = zipOf({ ...PACK, 'extra.zip': inner }, { stored: true });
  const crowded = zipOf(PACK, { zip64: true });
  new DataView(crowded.buffer).setUint32(crowded.length - 22 - 20 - 56 + 32, 1_000_001, true);

  test.each<[string, RegExp, Uint8Array]>([
    ['pack/rar', /RAR/, bytesOf('Rar!\x1a\x07\x01\x00')],
    ['pack/7z', /7z/, Uint8Array.of(0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c)],
    ['pack/rar', /RAR/, Buffer.concat([bytesOf('Rar!\x1a\x07\x01\x00'), inner, bytesOf('its end block')])],
    ['pack/tar', /gzip/, Uint8Array.of(0x1f, 0x8b, 8)],
    ['pack/not-an-archive', /web page/, bytesOf('<!DOCTYPE html>')],
    ['pack/not-an-archive', /neither/, bytesOf('hello')],
    ['pack/not-an-archive', /macOS/, bytesOf('\0\x05\x16\x07\0\x02\0\0Mac OS X        ')],
    ['pack/cut-off', /empty/, new Uint8Array(0)],
    ['pack/cut-off', /cut off/, inner.subarray(0, -30)],
    ['pack/cut-off', /cut off/, holder.subarray(0, -30)],
    ['pack/encrypted', /encrypted/, zipOf(PACK, { claims: { flags: 1, method: 99 } })],
    ['pack/compression', /LZMA/, zipOf(PACK, { claims: { method: 14 } })],
    ['pack/too-many-files', /1,000,000/, crowded],
    ['pack/bedrock', /Bedrock/, zipOf({ 'p/manifest.json': '{}', 'p/textures/blocks/stone.png': '' })],
    ['pack/several-packs', /"a\/", "b\/"/, zipOf({ 'a/pack.mcmeta': META, 'b/pack.mcmeta': META })],
    ['pack/several-packs', /"a.zip", "b.zip"/, zipOf({ 'a.zip': inner, 'b.zip': inner }, { stored: true })],
    ['pack/nested-archive', /"a.zip"/, zipOf({ 'a.zip': inner, 'readme.txt': '' })],
    ['pack/world', /world/, zipOf({ 'w/level.dat': '', 'w/datapacks/a/pack.mcmeta': META })],
    ['pack/no-metadata', /Add one/, zipOf({})],
    ['pack/no-metadata', /Add one/, zipOf({ 'assets/a/b': '', 'version.json': '{' })],
    ['pack/no-metadata', /pack.mcmeta.txt/, zipOf({ 'pack.mcmeta.txt': META })],
    ['zpak/cut-off', /cut off/, bytesOf('ZPAK')],
  ])('%s %s', async (code, message, bytes) => {
    await expect(open(bytes)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

describe('what an archive is', () => {
  const formats = { resource_major: 96, resource_minor: 0, data_major: 117, data_minor: 1 };
  const jar = (id: string, pack_version: unknown, more: TestFiles = {}) =>
    open(zipOf({ 'version.json': { id, pack_version }, 'assets/minecraft/a': '', ...more }), 'client.jar');
  const MAIN = { 'net/minecraft/client/main/Main.class': '' };

  test('a client jar gives its version', async () => {
    expect(await jar('26.3-pre', formats, { 'data/minecraft/datapacks/a/pack.mcmeta': META })).toMatchObject({
      base: { id: '26.3-pre', formats: { assets: [96, 0], data: [117, 1] } },
      trees: { assets: true, data: true },
      problems: [],
    });
  });

  test("an old jar and the server's are refused by name", async () => {
    expect((await jar('1.20.1', { resource: 15, data: 15 })).base?.formats.assets).toEqual([15, 0]);
    await expect(jar('1.19.4', { resource: 13, data: 12 })).rejects.toThrow(/1\.19\.4.*too old/);
    await expect(jar('1.16.5', 6, { ...MAIN, 'pack.mcmeta': META })).rejects.toThrow(/1\.16\.5.*too old/);
    await expect(open(zipOf({ ...MAIN, 'assets/minecraft/a': '' }))).rejects.toThrow(/before 1\.14/);
    await expect(jar('26.3', formats, { 'assets/minecraft/a': undefined, 'data/a/b': '' })).rejects.toThrow(/server/);
  });

  const CODE = { 'META-INF/MANIFEST.MF': '', 'org/example/Main.class': '', 'assets/example/icon.png': '' };
  const GAME = { 'version.json': { id: '26.2', pack_version: formats } };
  const SERVER = {
    ...GAME,
    'assets/.mcassetsroot': '',
    'assets/minecraft/lang/en_us.json': '{}',
    'data/minecraft/a': '',
  };

  test.each<[string, RegExp, TestFiles]>([
    ['pack/server-jar', /server/, { ...GAME, 'META-INF/versions.list': '', 'META-INF/versions/26.2/server.jar': '' }],
    ['pack/server-jar', /server/, { ...GAME, 'net/minecraft/bundler/Main.class': '' }],
    ['pack/server-jar', /server/, SERVER],
    ['pack/server-jar', /server/, { ...SERVER, 'net/minecraft/server/Main.class': '', 'pack.mcmeta': META }],
    ['pack/mod-jar', /Fabric mod/, { ...CODE, 'fabric.mod.json': '{}', 'resourcepacks/extra/pack.mcmeta': META }],
    ['pack/mod-jar', /Fabric mod/, { ...CODE, ...GAME, 'fabric.mod.json': '{}' }],
    ['pack/mod-jar', /Quilt mod/, { ...CODE, 'quilt.mod.json': '{}' }],
    ['pack/mod-jar', /Forge/, { ...CODE, 'META-INF/mods.toml': '' }],
    ['pack/mod-jar', /NeoForge mod/, { ...CODE, 'META-INF/neoforge.mods.toml': '' }],
    ['pack/mod-jar', /plugin/, { ...CODE, 'plugin.yml': '', 'resources.zip': '' }],
    ['pack/other-jar', /installer/, { 'install_profile.json': '{}', 'version.json': '{}', 'data/client.lzma': '' }],
    ['pack/other-jar', /installer/, { 'net/fabricmc/installer/ServerLauncher.class': '' }],
    ['pack/other-jar', /Java program/, { ...CODE, 'manifest.json': '{}' }],
    ['pack/other-jar', /stub/, { 'META-INF/MANIFEST.MF': '' }],
    ['pack/other-jar', /empty/, {}],
    ['pack/other-jar', /without its assets/, MAIN],
  ])('%s %s is told from the client', async (code, message, contents) => {
    const refusal = await open(zipOf(contents), 'a.jar').catch((error) => error);
    expect(refusal).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(refusal.message).toContain('.minecraft/versions');
  });

  test("a loader's jar of no bytes is not called a failed download", async () => {
    await expect(open(new Uint8Array(), 'fabric-loader.jar')).rejects.toMatchObject({ code: 'pack/other-jar' });
  });

  test("the server's classes in a client jar do not make it the server's", async () => {
    expect((await jar('26.3', formats, { ...MAIN, 'net/minecraft/server/Main.class': '' })).base?.id).toBe('26.3');
  });

  test('a mod with a pack.mcmeta is a pack, and is called a mod', async () => {
    const { base, trees, problems } = await open(zipOf({ ...CODE, ...PACK, 'fabric.mod.json': '{}' }), 'mod.jar');
    expect([base, trees.assets]).toEqual([undefined, true]);
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('Fabric mod') }]);
  });

  test('a jar with a pack.mcmeta is a pack', async () => {
    expect((await jar('26.3', formats, { 'pack.mcmeta': META })).base).toBeUndefined();
  });

  test('trees count in declared overlays only', async () => {
    const metadata = { overlays: { entries: [{ directory: 'new' }] } };
    const { trees } = await open(zipOf({ 'pack.mcmeta': metadata, 'new/data/a/b': '', 'other/assets/a/b': '' }));
    expect(trees).toEqual({ assets: false, data: true });
  });

  test('a .zpak is keyed by content', async () => {
    const before = await open(await zpakOf(PACK), 'a.zpak', 'one');
    const after = await open(await zpakOf({ ...PACK, 'assets/a/two.txt': 'new' }), 'a.zpak', 'two');
    expect(await contentsOf(before.files)).toEqual(PACK);
    expect(before.problems).toEqual([]);
    const rekeyed = [...after.files.files.values()].filter(
      ({ path, key }) => before.files.files.get(path)?.key !== key,
    );
    expect(rekeyed.map((file) => file.path)).toEqual(['assets/a/two.txt']);
  });
});
