import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodePng } from '../../formats/png/png.ts';
import { initPngInNode } from '../../formats/png/testing/init-png.ts';
import { headerChunk, pngOf, pngOfChunks } from '../../formats/png/testing/png-of.ts';
import { filesOf } from '../../packs/testing/files-of.ts';
import { inlineRunner } from '../../reload/tasks.ts';
import { Comparer } from './comparer.ts';
import { assetAt, diffPacks } from './diff.ts';
import { jsonEdits, lineEdits } from './edits.ts';
import { reportPage } from './report-page.ts';
import { imagesOfChangedSprites, spriteOriginsOf } from './sprite-origins.ts';
import { diffTasks } from './tasks.ts';

await initPngInNode();

const comparer = new Comparer(inlineRunner(diffTasks));
const diffOf = async (old, now) => diffPacks(await filesOf(old), await filesOf(now), comparer);
const outline = ({ changes }) => changes.map(({ change, path }) => `${change} ${path}`);
const RED = 0xff0000ff;
const [MODEL, LANG] = ['assets/a/models/b.json', 'assets/a/lang/en_us.json'];

test('recompressing and reformatting are no change', async () => {
  const indexed = pngOfChunks([
    headerChunk(2, 1, 8, 3),
    ['PLTE', Uint8Array.of(255, 0, 0)],
    ['IDAT', deflateSync(new Uint8Array(3))],
  ]);
  const diff = await diffOf(
    {
      'a.png': pngOf(2, 1, RED),
      'b.png': pngOf(1, 1, 0),
      [MODEL]: { a: 1, b: [2] },
      [LANG]: { a: 'é' },
      'c.fsh': 'a\nb',
    },
    {
      'a.png': indexed,
      'b.png': pngOf(1, 1, 0x00ffffff),
      [MODEL]: '\ufeff{"b":[2.0],\r\n"a":1e0}',
      [LANG]: '{ // Lenient\n a: "\\u00e9" }',
      'c.fsh': '\ufeffa\r\nb\r\n',
    },
  );
  expect(diff).toEqual({ changes: [], same: 5, unseen: ['b.png'] });
});

test.each([
  ['one pixel', 'a.png', pngOf(4, 4, RED), pngOf(4, 4, (x, y) => RED - Number(x + y === 6))],
  ['one alpha', 'a.png', pngOf(1, 1, 0), pngOf(1, 1, 0x01000000)],
  ['the shape', 'a.png', pngOf(2, 1, RED), pngOf(1, 2, RED)],
  ["a list's order", MODEL, [1, 2], [2, 1]],
  ['a type', MODEL, { a: 1 }, { a: '1' }],
  ['a null', MODEL, {}, { a: null }],
  ['a key of the prototype', MODEL, {}, '{"__proto__":{}}'],
  ['text that is not UTF-8', 'a.txt', Uint8Array.of(65, 65, 0xe9), Uint8Array.of(65, 65, 0xe8)],
  ['a sound', 'a.ogg', 'a\n', 'a\r\n'],
  ['a mended file', MODEL, '{', {}],
])('%s is a change', async (_, path, before, after) => {
  const { changes } = await diffOf({ [path]: before }, { [path]: after });
  expect(changes.map(({ change, fault }) => [change, fault])).toEqual([['changed', undefined]]);
});

test('a file that the game can no longer read has changed, with the cause', async () => {
  const { changes } = await diffOf(
    { [MODEL]: {}, 'a.png': pngOf(1, 1, RED), 'b.png': 'broken' },
    { [MODEL]: '{\n// Why\n}', 'a.png': 'GIF89a', 'b.png': 'broken' },
  );
  expect(changes.map(({ path, fault }) => [path, fault?.code, fault?.line])).toEqual([
    ['a.png', 'image/not-png', undefined],
    [MODEL, 'json/comment', 2],
  ]);
});

test('an added file that the game cannot read has its cause too', async () => {
  const { changes } = await diffOf({}, { [LANG]: '// Why\n{}', [MODEL]: '{', 'assets/a/textures/b.png': 'GIF89a' });
  expect(changes.map(({ fault }) => fault?.code.split('/')[0])).toEqual([undefined, 'json', 'image']);
});

test('a sprite that an atlas makes otherwise leads to its images', () => {
  const origins = (recipes) => spriteOriginsOf({ blocks: { id: 'blocks', recipes: Object.entries(recipes) } });
  const recolored = (color, line) => ({ file: 'trim', edit: { target: Uint32Array.of(color) }, origin: { line } });
  const old = origins({ same: 'same', aliased: 'one', filtered: 'gone', trim: recolored(1, 1) });
  const now = origins({ same: 'same', aliased: 'other', trim: recolored(1, 9) });
  expect(imagesOfChangedSprites(old, now)).toEqual(['one', 'gone', 'other']);
  expect(imagesOfChangedSprites(origins({ a: recolored(1, 1) }), origins({ a: recolored(2, 1) }))).toEqual(['trim']);
});

test('overlays and data count, and what lies beside a pack does not', async () => {
  const metadata = { overlays: { entries: [{ directory: 'new' }] } };
  const beside = { '.git/HEAD': '', '.gitignore': '', 'art/a.png': '', 'a.class': '' };
  const diff = await diffOf(
    { 'pack.mcmeta': metadata, 'data/a/b.json': {} },
    { 'pack.mcmeta': metadata, [`new/${MODEL}`]: {}, LICENSE: '', ...beside },
  );
  expect(outline(diff)).toEqual(['added LICENSE', 'removed data/a/b.json', `added new/${MODEL}`]);
  const paths = [`new/${MODEL}`, 'assets/a/textures/assets/c/b.png.mcmeta', 'data/assets/b/c.json', 'pack.mcmeta'];
  expect(paths.map(assetAt)).toEqual(['a:models/b.json', 'a:textures/assets/c/b.png', undefined, undefined]);
});

test('after a save only that file is read', async () => {
  let read = 0;
  const counting = new Comparer({
    run(name, jobs) {
      read += jobs.length;
      return inlineRunner(diffTasks).run(name, jobs);
    },
  });
  const [old, now] = [await filesOf({ a: '1', b: '1' }), await filesOf({ a: '2', b: '2' })];
  await diffPacks(old, now, counting);
  expect(outline(await diffPacks(old, await filesOf({ a: '1' }, now), counting))).toEqual(['changed b']);
  expect(read).toBe(3);
});

test('an entry or a line that is put in is one edit', () => {
  expect([...jsonEdits({ a: [1, 3, 4], b: { c: 1 } }, { a: [1, 2, 3, 4], b: { c: 'x' } })]).toEqual([
    { at: '"a[1]"', after: '2' },
    { at: '"b.c"', before: '1', after: '"x"' },
  ]);
  expect([...lineEdits([...'abcdef'], [...'aXbcYf'])]).toEqual([
    { at: 'line 2', after: 'X' },
    { at: 'line 5', before: 'd\ne', after: 'Y' },
  ]);
});

test('the difference marks what was repainted, also across resolutions and frames', async () => {
  const diff = await diffOf(
    { 'a.png': pngOf(2, 2, RED), 'b.png': pngOf(2, 2, RED) },
    { 'a.png': pngOf(4, 4, (x, y) => (x === 1 && y === 2 ? 0xff00ff00 : RED)), 'b.png': pngOf(2, 4, RED) },
  );
  const marks = (await comparer.details(diff.changes)).map(({ difference }) =>
    [...decodePng(difference.png).pixels].flatMap((pixel, at) => (pixel >>> 24 === 255 ? at : [])),
  );
  expect(marks).toEqual([[9], [4, 5, 6, 7]]);
});

test("a pack's names and texts stay text in the page", async () => {
  const markup = `"'><b>&lt;`;
  const diff = await diffOf(
    { [LANG]: {}, 'a.txt': '' },
    { [LANG]: { [markup]: markup }, 'a.txt': markup, [`${markup}.png`]: pngOf(1, 1, RED) },
  );
  const reached = [{ shot: { kind: 'item', id: markup }, detail: { faults: [{ side: 'after', message: markup }] } }];
  const page = reportPage({ names: [markup, markup], diff, details: await comparer.details(diff.changes), reached });
  expect(page.join('')).not.toContain('<b>');
  // The two names in the title and the heading, the item and its fault, the image, the key and its value, and the line.
  expect(page.join('').split('&#39;&#62;&#60;b&#62;&#38;lt;')).toHaveLength(1 + 10);
});
