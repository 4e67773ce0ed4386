import { expect, test } from 'vitest';
import { findVersion } from '../core/versions.ts';
import { load } from './testing/data-of.ts';

test.each([
  ['1.21.1', ['predicate/a.json']],
  ['1.21.4', []],
  ['1.21.6', ['predicate/a.json', 'tags/block/a.json']],
])('in %s a comment spoils %j', async (release, spoilt) => {
  const files = {
    'predicate/a.json': '// Now and then\n{"condition": "random_chance", "chance": 0.5}',
    'tags/block/a.json': '// Soft ones\n{"values": ["dirt"]}',
  };
  const { problems } = await load([files], undefined, findVersion(release));
  const paths = problems.filter(({ code }) => code === 'json/comment').map(({ path }) => path);
  expect(paths.sort()).toEqual(spoilt.map((path) => `data/minecraft/${path}`));
});
