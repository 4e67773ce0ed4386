import { expect, test } from 'vitest';
import { dataOf } from '../testing/data-of.ts';
import { resolveTags } from './resolve-tags.ts';

const optional = (id) => ({ id, required: false });
const tagFiles = (tags) =>
  Object.fromEntries(Object.entries(tags).map(([name, values]) => [`tags/block/${name}.json`, { values }]));
const members = ({ data }, name, registry = 'block') => {
  const tag = data.tags.get(registry, `minecraft:${name}`);
  return tag && [...tag].map((id) => id.replace('minecraft:', ''));
};

test('files merge bottom first, replace discards, and a bad file is skipped', async () => {
  const packs = [tagFiles({ a: ['stone'] }), { 'tags/block/a.json': '{\n"values": 3}' }, tagFiles({ a: ['dirt'] })];
  const loaded = await dataOf(...packs);
  expect(members(loaded, 'a')).toEqual(['stone', 'dirt']);
  expect(loaded.problems).toMatchObject([{ severity: 'error', code: 'tag/invalid', pack: 'p1', line: 2 }]);
  const replaced = await dataOf(...packs, { 'tags/block/a.json': { replace: true, values: ['sand'] } });
  expect(members(replaced, 'a')).toEqual(['sand']);
});

test('a tag that is named again and again is expanded once', () => {
  const values = (idAt, isTag) => Array.from({ length: 200_000 }, (_, n) => ({ id: idAt(n), isTag, required: true }));
  const definitions = new Map([
    ['x:block/a', values(() => 'x:b', true)],
    ['x:block/b', values((n) => `x:${n}`, false)],
  ]);
  expect(resolveTags(definitions, (_, { id }) => id).tags.get('x:block/a').size).toBe(200_000);
});

test('nested tags expand in place, and duplicates keep their first position', async () => {
  const loaded = await dataOf(
    tagFiles({ a: ['sand', '#b', 'stone', optional('no'), optional('#no')], b: ['stone', 'dirt', 'sand'] }),
  );
  expect(members(loaded, 'a')).toEqual(['sand', 'stone', 'dirt']);
});

test('a missing required value drops the tag, and those that require it', async () => {
  const loaded = await dataOf(tagFiles({ a: ['stone', 'stoen'], b: ['#a'], c: ['dirt', optional('#a')] }));
  expect(loaded.data.tags.ids('block')).toEqual(['minecraft:c']);
  expect(loaded.problems).toMatchObject([
    {
      path: 'data/minecraft/tags/block/a.json',
      line: 4,
      message: expect.stringMatching(/minecraft:stoen.*1 more file needs it: .*b.json/),
    },
  ]);
});

test('a dropped tag says what no pack has', async () => {
  const loaded = await dataOf({
    ...tagFiles({ a: ['stoen'], b: ['#a'], c: ['#no'] }),
    'tags/function/load.json': { values: ['no'] },
  });
  expect(Object.fromEntries(loaded.problems.map(({ path, missing }) => [path.split('/').at(-1), missing]))).toEqual({
    'a.json': { id: 'minecraft:stoen' },
    'c.json': { id: 'minecraft:no', directory: 'tags/block', extension: '.json' },
    'load.json': { id: 'minecraft:no', directory: 'function', extension: '.mcfunction' },
  });
});

test.each([
  [{ a: ['#b'], b: ['#a'] }, undefined, undefined],
  [{ a: ['stone', '#b'], b: ['dirt', optional('#a')] }, ['stone', 'dirt'], ['dirt']],
  [{ b: ['stone', '#a'], a: ['dirt', optional('#b')] }, ['dirt'], ['stone', 'dirt']],
])('in the cycle %j one reference counts as missing', async (tags, a, b) => {
  const loaded = await dataOf(tagFiles(tags));
  expect([members(loaded, 'a'), members(loaded, 'b')]).toEqual([a, b]);
});

test('a function that does not compile is missing from its tag', async () => {
  const loaded = await dataOf({
    'function/good.mcfunction': 'say',
    'function/bad.mcfunction': 'broken',
    'tags/function/load.json': { values: ['good', optional('bad')] },
    'tags/function/tick.json': { values: ['good', 'bad'] },
  });
  expect([members(loaded, 'load', 'function'), members(loaded, 'tick', 'function')]).toEqual([['good'], undefined]);
});
