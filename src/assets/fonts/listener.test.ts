import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { initPngInNode } from '../../formats/png/testing/init-png.ts';
import { headerChunk, pngOf, pngOfChunks } from '../../formats/png/testing/png-of.ts';
import { ttfOf } from '../../formats/truetype/testing/ttf-of.ts';
import { seeded } from '../../packs/testing/fuzz.ts';
import { zipOf } from '../../packs/testing/zip-of.ts';
import { author, outlineOf } from '../testing/author.ts';
import { codePointsOf, glyphLookupOf } from './font.ts';
import { BOX_GLYPH } from './glyph.ts';
import { fontsListener } from './listener.ts';

beforeAll(initPngInNode);

const font = (...providers) => JSON.stringify({ providers }, null, 2);
const space = (advances, more = {}) => ({ type: 'space', advances, ...more });
const bitmap = (more = {}) => ({ type: 'bitmap', file: 'font/a.png', ascent: 7, chars: ['a'], ...more });
const reference = (id, more = {}) => ({ type: 'reference', id, ...more });
const inked = (cell, ink) => pngOf(cell, cell, (x) => (x < ink ? 0x01ffffff : 0));

async function load(files, higher = {}) {
  const packs = author([fontsListener]);
  return { ...(await packs.save({ vanilla: { 'font/default.json': font() }, mine: files, top: higher })), packs };
}

function glyph({ value }, character, options = {}) {
  return glyphLookupOf(value, { uniform: false, jp: false, ...options })('minecraft:test', character.codePointAt(0));
}

describe('bitmap', () => {
  test.each([
    [8, 8, 5, 6],
    [8, 16, 11, 7],
    [8, 8, 0, 1],
    [-8, 8, 8, -6],
  ])('height %i, cell %i and ink %i advance by %i', async (height, cell, ink, advance) => {
    const loaded = await load({
      'font/test.json': font(bitmap({ height, ascent: height - 1 })),
      'textures/font/a.png': inked(cell, ink),
    });
    expect(glyph(loaded, 'a').advance).toBe(advance);
  });

  test('counts cells in code points, floors their size, and leaves U+0000 out', async () => {
    const loaded = await load({
      'font/test.json': font(bitmap({ height: 12, ascent: 10, chars: ['😀\0', 'ab'] })),
      'textures/font/a.png': pngOf(9, 9, (x, y) => (x === 5 && y === 4 ? 0xff0000ff : 0)),
    });
    expect(codePointsOf(loaded.value.get('minecraft:test'))).toEqual([97, 98, 0x1f600]);
    expect(glyph(loaded, 'b')).toMatchObject({ advance: 7, ink: { top: -3, width: 12, height: 12 } });
    expect([...glyph(loaded, 'b').ink.picture().pixels]).toEqual(Array(16).fill(0).with(1, 0xff0000ff));
  });
});

test('the highest pack wins, and within a file the first listed', async () => {
  const loaded = await load(
    { 'font/test.json': font(space({ a: 1, b: 2 }), space({ b: 3, c: -4.5 })) },
    { 'font/test.json': "\ufeff// lenient\r\n{providers: [{type: 'space', advances: {a: 9, é: 1e400}}]}" },
  );
  expect([...'abcé'].map((each) => glyph(loaded, each).advance)).toEqual([9, 2, -4.5, Infinity]);
  expect(glyph(loaded, 'z')).toBe(BOX_GLYPH);
});

test('a reference splices a font in, and hands it its filter', async () => {
  const loaded = await load({
    'font/test.json': font(reference('part', { filter: { uniform: false } }), space({ a: 3 })),
    'font/part.json': font(space({ a: 1 }, { filter: { jp: true } }), space({ a: 2 })),
  });
  const options = [{ jp: true }, {}, { uniform: true, jp: true }];
  expect(options.map((each) => glyph(loaded, 'a', each).advance)).toEqual([1, 2, 3]);
});

test('fonts that each refer twice to the next stay small', async () => {
  const chain = Array.from({ length: 40 }, (_, at) => [
    `font/f${at}.json`,
    font(...[1, 1, 2].map((step) => reference(`f${Math.min(at + step, 40)}`))),
  ]);
  const { value } = await load({ ...Object.fromEntries(chain), 'font/f40.json': font(space({ a: 1 })) });
  expect(value.get('minecraft:f0').providers).toHaveLength(1);
});

test('a font that is named again and again is copied once', async () => {
  const { value } = await load({
    'font/a.json': font(...Array(30_000).fill(reference('b'))),
    'font/b.json': font(...Array(30_000).fill(space({ a: 1 }))),
  });
  expect(value.get('minecraft:a').providers.length).toBe(30_000);
});

describe('ttf', () => {
  const ttf = (more, bytes = ttfOf()) =>
    load({ 'font/test.json': font({ type: 'ttf', file: 'a.ttf', ...more }), 'font/a.ttf': bytes });

  test('advances by whole pixels of its raster', async () => {
    expect(glyph(await ttf({}), 'A').advance).toBe(7);
    expect(glyph(await ttf({ size: 10, oversample: 4 }), 'A').advance).toBe(6.5);
  });

  test('before 1.20.5, fits its line of 1,250 units into the size', async () => {
    const { packs } = await ttf({ size: 10 });
    const { ink } = glyph(await packs.reload({ resourceFormat: 22 }), 'B');
    expect(ink).toMatchObject({ width: 5, height: 4, top: expect.closeTo(0.2) });
    expect(glyph(await packs.reload({ resourceFormat: 32 }), 'B').ink.height).toBe(5);
  });

  test('stands on the baseline, shifted, and places composite parts', async () => {
    const loaded = await ttf({ size: 10, oversample: 2, shift: [1, 0.5], skip: ['A'] });
    expect(glyph(loaded, 'B').ink).toMatchObject({ left: 3, top: 2.5, width: 5, height: 5 });
    expect(glyph(loaded, 'B').ink.picture()).toEqual({ width: 10, height: 10, path: 'M0 10L0 0L10 0L10 10L0 10Z' });
    expect(codePointsOf(loaded.value.get('minecraft:test'))).toEqual([66]);
  });

  test('refuses CFF outlines and a file that is cut off', async () => {
    expect((await ttf({}, ttfOf({ signature: 0x4f54544f }))).problems[0].message).toMatch(/CFF outlines/);
    expect((await ttf({}, ttfOf().slice(0, 200))).problems[0].message).toMatch(/cut off/);
  });

  test('never throws, whichever byte is damaged', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(ttfOf().length - 1), fc.nat(255), async (at, byte) => {
        const { advance, ink } = glyph(await ttf({}, ttfOf().with(at, byte)), 'B');
        ink?.picture();
        expect(advance).toBeGreaterThanOrEqual(0);
      }),
      seeded(150),
    ));
});

describe('unihex', () => {
  const unihex = (text, more = {}) =>
    load({
      'font/test.json': font({ type: 'unihex', hex_file: 'font/a.zip', ...more }),
      'font/a.zip': zipOf({ 'LICENSE.txt': 'no hex', 'a.hex': text }),
    });
  const LINES = `0041:${'3E'.repeat(16)}\n01F600:${'0FF0'.repeat(16)}\n0042:${'18'.repeat(16)}`;

  test('trims blank columns unless overridden, and draws at half scale', async () => {
    const loaded = await unihex(LINES, { size_overrides: [{ from: 'B', to: 'C', left: 0, right: 15 }] });
    expect(glyph(loaded, 'A')).toMatchObject({ advance: 3, offset: 0.5, ink: { width: 2.5, height: 8 } });
    expect([...'😀B'].map((each) => glyph(loaded, each).advance)).toEqual([5, 9]);
    expect([...glyph(loaded, 'B').ink.picture().pixels.slice(0, 8)].map(Math.sign)).toEqual([0, 0, 0, 1, 1, 0, 0, 0]);
  });

  test.each([
    [LINES.replaceAll('\n', '\r\n'), /Line 1 of a.hex ends in CRLF/],
    [LINES.replace('0FF0', '0ff0'), /Line 2 of a.hex must have/],
    [LINES.replace('0042', '42'), /Line 3 of a.hex must begin/],
  ])('refuses what the game refuses %#', async (text, message) => {
    expect((await unihex(text)).problems).toMatchObject([
      { path: 'assets/minecraft/font/a.zip', message: expect.stringMatching(message) },
    ]);
  });
});

describe('faults', () => {
  test.each([
    [bitmap({ ascent: 9 }), 6],
    [bitmap({ chars: ['ab', 'c'] }), 9],
    [{ type: 'legacy_unicode' }, 4],
    [space({ ab: 1 }), 6],
  ])('an invalid copy is skipped, and the one below stays %#', async (provider, line) => {
    const loaded = await load({ 'font/test.json': font(space({ a: 2 })) }, { 'font/test.json': font(provider) });
    expect(loaded.problems.map(outlineOf)).toEqual([`error font/invalid top font/test.json:${line}`]);
    expect(glyph(loaded, 'a').advance).toBe(2);
  });

  test('a provider that fails drops its whole font, and every font that refers to it', async () => {
    const { value, problems } = await load({
      'font/a.json': font(space({ a: 1 }), bitmap(), bitmap({ ascent: 0 })),
      'font/b.json': font(reference('a')),
      'font/c.json': font(reference('absent')),
      'font/d.json': font(reference('d')),
    });
    expect([...value.keys()]).toEqual(['minecraft:default']);
    expect(problems.map(outlineOf)).toEqual([
      'error font/missing-file mine font/a.json:11',
      'error font/dropped-reference mine font/b.json:5',
      'error font/missing-reference mine font/c.json:5',
      'error font/reference-cycle mine font/d.json:5',
    ]);
  });

  test('losing the default font is fatal, and blamed on the first cause', async () => {
    const packs = author([fontsListener]);
    const saving = packs.save({
      vanilla: { 'font/default.json': font(reference('part')), 'font/part.json': font(bitmap()) },
      mine: { 'textures/font/a.png': 'no image' },
    });
    await expect(saving).rejects.toMatchObject({
      problem: { severity: 'fatal', pack: 'mine', path: 'assets/minecraft/textures/font/a.png' },
    });
  });
});

test('a reload reads only what changed, and notices an absent file arriving', async () => {
  const { packs } = await load({ 'font/test.json': font(bitmap()), 'font/other.json': font(space({ a: 1 })) });
  const painted = await packs.save({ mine: { 'textures/font/a.png': inked(8, 3) } });
  expect([painted.filesRead, painted.problems, glyph(painted, 'a').advance]).toEqual([1, [], 4]);
  const resized = await packs.save({ mine: { 'font/test.json': font(bitmap({ height: 16 })) } });
  expect([resized.filesRead, glyph(resized, 'a').advance]).toEqual([1, 7]);
  expect((await packs.reload()).value).toBe(resized.value);
});

describe("the launcher's fonts", () => {
  const unihex = (name) => ({ type: 'unihex', hex_file: `minecraft:font/${name}.zip` });
  test.each([
    [unihex('unifont'), 15, undefined],
    [unihex('unifont_jp'), 32, 22],
    [unihex('unifont_pua'), 63, 55],
    [reference('include/unifont_pua'), 63, 55],
  ])('%j may be named from format %i', async (provider, first, before) => {
    const packs = author([fontsListener]);
    const files = {
      vanilla: { 'font/default.json': font() },
      mine: { 'font/default.json': font(provider, space({ a: 3 })) },
    };
    const { value, problems } = await packs.save(files, { resourceFormat: first });
    expect(problems.map(outlineOf)).toEqual(['info font/launcher-file mine font/default.json:5']);
    expect(codePointsOf(value.get('minecraft:default'))).toEqual([97]);
    if (before) await expect(packs.reload({ resourceFormat: before })).rejects.toThrow('No pack has');
  });
});

test('a sheet that waits for the headers to be added up is still decoded', async () => {
  const black = pngOfChunks([headerChunk(8200, 4100, 1, 0), ['IDAT', deflateSync(Buffer.alloc(1026 * 4100))]]);
  const loaded = await load({
    'font/test.json': font(bitmap(), bitmap({ file: 'font/b.png', chars: ['b'] })),
    'textures/font/a.png': inked(8, 1),
    'textures/font/b.png': black,
  });
  expect([glyph(loaded, 'a').advance, glyph(loaded, 'b').advance, loaded.filesRead]).toEqual([2, 17, 5]);
});
