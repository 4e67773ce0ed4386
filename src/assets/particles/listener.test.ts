import { beforeAll, expect, test } from 'vitest';
import { initPngInNode } from '../../formats/png/testing/init-png.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { author, outlineOf } from '../testing/author.ts';
import { particlesListener } from './listener.ts';
import { frameAt } from './types.ts';

const FLAME = 'particles/flame.json';
const vanilla = {
  'atlases/particles.json': '{"sources": [{"type": "directory", "source": "particle", "prefix": ""}]}',
  'textures/particle/a.png': pngOf(8, 8, 0xffffffff),
  [FLAME]: '{"textures": ["a"]}',
};
const start = () => author([atlasesListener, particlesListener]);

beforeAll(initPngInNode);

test('the frame follows the age', () => {
  expect([0, 2, 3, 19, 20].map((age) => frameAt(age, 20, 8))).toEqual([0, 0, 1, 6, 7]);
});

test.each([
  [FLAME, '{"textures": ["a", "a"]}}', ['minecraft:a', 'minecraft:a'], []],
  [
    FLAME,
    '{"textures": ["a",\n"b"]}',
    ['minecraft:a', 'minecraft:b'],
    [`error particle/missing-sprite mine ${FLAME}:2`],
  ],
  [FLAME, '{}', ['minecraft:missingno'], [`error particle/no-sprites mine ${FLAME}:1`]],
  ['particles/block.json', '{', ['minecraft:a'], ['warning particle/unused mine particles/block.json']],
  ['particles/heart.json', '{', ['minecraft:a'], ['warning particle/unused mine particles/heart.json']],
])('%s holding %j', async (path, text, sprites, expected) => {
  const { value, problems } = await start().save({ vanilla, mine: { [path]: text } });
  expect([value.get('minecraft:flame').sprites, problems.map(outlineOf)]).toEqual([sprites, expected]);
});

test.each(['{\n"textures": [}', '{\n"textures": "a"}', '{\n"textures": ["A"]}'])('%j is fatal', async (text) => {
  const problem = { severity: 'fatal', pack: 'mine', line: 2 };
  await expect(start().save({ vanilla, mine: { [FLAME]: text } })).rejects.toMatchObject({ problem });
});

test('adding the sprite clears the warning, and the definition is not read again', async () => {
  const { save } = start();
  const before = await save({ vanilla, mine: { [FLAME]: '{"textures": ["b"]}' } });
  const after = await save({ mine: { 'textures/particle/b.png': pngOf(8, 8, 0) } });
  expect([before.problems.length, after.problems.length, after.filesRead]).toEqual([1, 0, 1]);
  expect(after.value).toBe(before.value);
});
