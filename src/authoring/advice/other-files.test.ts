import { expect, test } from 'vitest';
import { BASE, opaque } from '../../assets/models/testing/model-packs.ts';
import { author, outlineOf } from '../../assets/testing/author.ts';
import { texturesListener } from '../../assets/textures/listener.ts';
import { findVersion } from '../../core/versions.ts';
import { loadPack } from '../../packs/load-pack.ts';
import { filesOf } from '../../packs/testing/files-of.ts';
import { advisingAtlases, advisingFonts } from './advice.ts';

const JUNK = Uint8Array.from({ length: 200 }, (_, at) => (at * 151 + 7) % 256);
/** As far as the frame's header, which says 32×16. */
const JPEG = Uint8Array.of(255, 216, 255, 224, 0, 2, 255, 192, 0, 11, 8, 0, 16, 0, 32, 1, 1, 17, 0);

async function judge(mine, resourceFormat = 97) {
  const settings = { resourceFormat, judgedFormat: resourceFormat };
  const vanilla = { ...BASE, 'font/default.json': { providers: [] } };
  const listeners = [texturesListener, advisingAtlases, advisingFonts];
  const { problems, generation } = await author(listeners).save({ vanilla, mine }, settings);
  const value = generation.valueOf(advisingAtlases);
  const found = problems.filter(({ pack, severity }) => pack === 'mine' && severity !== 'info');
  return { found, outlines: found.map((problem) => outlineOf({ ...problem, line: undefined })), atlases: value };
}

test.each([
  ...['textures/own/a.png', 'a.png', 'textures/own/orphan.png.mcmeta', 'shaders/own/a.fsh', 'shaders/include/a.glsl'],
  ...['font/a.ttf', 'font/a.zip', 'own/a.json', 'own/a.ogg', 'optifine/a.properties'],
])('junk as %s is a warning', async (path) => {
  expect((await judge({ [path]: JUNK })).outlines).toEqual([`warning file/unreadable mine ${path}`]);
  expect((await judge({ [path]: 'Some words' })).found).toHaveLength(/properties/.test(path) ? 0 : 1);
});

test('junk that the game draws is an error, told once', async () => {
  const paths = ['block/a', 'entity/a', 'map/a'].map((name) => `textures/${name}.png`);
  const { outlines } = await judge(Object.fromEntries(paths.map((path) => [path, JUNK])));
  expect(outlines.sort()).toEqual([
    'error file/unreadable mine textures/map/a.png',
    'error image/not-png mine textures/block/a.png',
    'error image/not-png mine textures/entity/a.png',
  ]);
});

test('sound files that nothing uses pass', async () => {
  const mine = {
    'textures/own/a.png': opaque(),
    'textures/own/a.png.mcmeta': {},
    'shaders/own/a.fsh': 'void main() {}',
    'shaders/include/a.glsl': '// Nothing yet',
    'own/a.json': {},
    'own/a.xcf': JUNK,
  };
  expect((await judge(mine)).outlines).toEqual([]);
});

test('a JPEG loads before 1.20.3', async () => {
  const mine = { 'textures/block/a.png': JPEG, 'textures/entity/a.png': JPEG, 'textures/block/b.png': JUNK };
  const [before, after] = [await judge(mine, 18), await judge(mine, 22)];
  expect(before.found.map(({ severity }) => severity).sort()).toEqual(['error', 'warning', 'warning']);
  expect(after.found.map(({ severity }) => severity)).toEqual(['error', 'error', 'error']);
  const shapes = [before, after].map(
    ({ atlases }) => atlases['minecraft:blocks'].sprites.get('minecraft:block/a')?.shape,
  );
  expect(shapes).toMatchObject([{ width: 32, height: 16 }, undefined]);
});

test.each([
  [34, false],
  [46, true],
])('in format %i, whether a corrupt texture in use fails a reload is %s', async (format, fails) => {
  const { found } = await judge({ 'textures/entity/a.png': JUNK }, format);
  expect(found[0].message.includes('fail a reload')).toBe(fails);
});

test.each([
  [84, 'warning'],
  [97, 'error'],
])('in format %i, one frame of several cells is a %s', async (format, severity) => {
  const mine = {
    'textures/block/a.png': opaque(),
    'textures/block/a.png.mcmeta': { animation: { height: 8, frames: [1] } },
  };
  expect((await judge(mine, format)).found).toMatchObject([{ severity, code: 'animation/too-few-frames' }]);
});

test.each([
  [JUNK, '1.20.1', ['pack/icon']],
  [opaque().slice(0, 45), '1.20.1', ['pack/icon']],
  [opaque(), '1.20.1', []],
  [JPEG, '1.20.1', []],
  [JPEG, '1.21.1', ['pack/icon']],
])("a pack's icon is judged: %#", async (icon, id, codes) => {
  const version = findVersion(id);
  const files = await filesOf({
    'pack.png': icon,
    'pack.mcmeta': { pack: { pack_format: version.formats.assets[0], description: '' } },
  });
  const { stacked } = await loadPack({ id: 'mine', files, tree: 'assets', version });
  expect(stacked.problems.map(({ code }) => code)).toEqual(codes);
});

test('an atlas that the version does not have is a warning, unless the pack has the right one too', async () => {
  const items = { 'atlases/items.json': { sources: [] } };
  const { found } = await judge(items, 64);
  expect(found).toMatchObject([{ code: 'file/misnamed', message: expect.stringContaining('atlases/blocks.json') }]);
  expect((await judge(items, 75)).found).toEqual([]);
  expect((await judge({ ...items, 'atlases/blocks.json': { sources: [] } }, 64)).found).toEqual([]);
});
