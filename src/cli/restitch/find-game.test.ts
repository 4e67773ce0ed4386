import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../node/testing/scratch.ts';
import { zipOf } from '../../packs/testing/zip-of.ts';
import { findGame, pathOrInstalled } from './find-game.ts';

const version = (id, world_version, resource, year) => ({
  [`meta/versions/${id}/${id}.json`]: JSON.stringify({ releaseTime: `${year}-01-01T00:00:00Z` }),
  [`meta/versions/${id}/${id}.jar`]: zipOf({
    'version.json': { id, name: id, world_version, pack_version: { resource, data: resource } },
    'assets/minecraft/lang/en_us.json': {},
  }),
});

test('a Modrinth profile takes the jar that last saved its options, or else the newest', async () => {
  const root = scratch({
    ...version('1.20.1', 3465, 15, 2023),
    ...version('1.21.4', 4189, 46, 2024),
    'profiles/Old/options.txt': 'version:3465\r\nao:true\r\n',
    'profiles/Gone/options.txt': 'version:3700\n',
  });
  const found = async (folder) => (await findGame({ minecraft: join(root, folder) })).version.id;
  expect([await found('profiles/Old'), await found(''), await found('profiles/Gone')]).toEqual([
    '1.20.1',
    '1.20.1',
    '1.21.4',
  ]);
});

test('with --minecraft a version stands for its jar, and any other name is a path', async () => {
  const minecraft = scratch(version('1.21.4', 4189, 46, 2024));
  const names = ['1.21.4', '1.21.4.jar', 'my-pack'];
  expect(await Promise.all(names.map((name) => pathOrInstalled(name, { minecraft })))).toEqual([
    join(minecraft, 'meta/versions/1.21.4/1.21.4.jar'),
    ...names.slice(1),
  ]);
  await expect(pathOrInstalled('26.2', { minecraft })).rejects.toThrow('It has: 1.21.4.');
  await expect(pathOrInstalled('1.21.4', {})).rejects.toThrow('add --minecraft');
});
