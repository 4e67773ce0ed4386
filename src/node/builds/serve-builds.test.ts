import { rmSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openBuild } from '../../authoring/builds/open-build.ts';
import { blockIn } from '../../formats/builds/block-at.ts';
import { listServedBuilds, servedInput } from '../../formats/builds/served.ts';
import { structureOf, worldOf } from '../../formats/builds/testing/makers.ts';
import { startPlayServer } from '../play-server.ts';
import { readTree, scratch, writeTree } from '../testing/scratch.ts';

const STONE = [[0, 0, 0, 'stone']];

async function served(build) {
  const game = scratch({
    'client/index.html': '<head></head>',
    'client.jar': '',
    'secret.txt': 'secret',
    'saves/notes.txt': '',
  });
  writeTree(game, { 'house #1.nbt': structureOf({ size: [1, 1, 1], blocks: STONE }), 'saves/Broken/level.dat': 'x' });
  for (const [name, played] of [
    ['Old', 1],
    ['Zoë 100%', 2],
  ]) {
    writeTree(join(game, 'saves', name), worldOf({ level: `,LastPlayed:${played}L`, chunks: [{ blocks: STONE }] }));
  }
  const installation = { directory: game, jar: join(game, 'client.jar') };
  const { server, url } = await startPlayServer({
    client: join(game, 'client'),
    port: 0,
    installation,
    build: build && join(game, build),
  });
  onTestFinished(() => void server.close());
  return { game, url, builds: await listServedBuilds(url) };
}

test('the named build and the saves are listed and read, and nothing is written', async () => {
  const { game, url, builds } = await served('house #1.nbt');
  const before = readTree(game, 'base64');
  expect(await (await fetch(url)).text()).toContain('restitch-builds');
  expect(builds).toMatchObject([
    { name: 'house #1.nbt', role: 'named', kind: 'file' },
    { name: 'Zoë 100%', role: 'save', kind: 'folder', title: 'Home', lastPlayed: 2 },
    { name: 'Old' },
    { name: 'Broken' },
  ]);
  for (const each of builds.slice(0, 2)) {
    const build = await openBuild(await servedInput(url, each));
    expect(blockIn((await build.chunk('minecraft:overworld', 0, 0)).chunk, 0, 0, 0)).toBe('minecraft:stone');
  }
  const put = await fetch(`${url}@builds/file?id=${builds[1].id}&path=level.dat`, { method: 'PUT', body: 'x' });
  expect(put.status).toBe(405);
  expect(readTree(game, 'base64')).toEqual(before);
});

test('a save that is also named is listed once, and says when it is gone', async () => {
  const { game, url, builds } = await served('saves/Old');
  expect(builds.map(({ name, role }) => `${role} ${name}`)).toEqual(['named Old', 'save Zoë 100%', 'save Broken']);
  rmSync(join(game, 'saves/Old'), { recursive: true });
  await expect(servedInput(url, builds[0])).rejects.toThrow('no longer serves Old');
});

test('nothing outside a save is served, and nothing to another site', async () => {
  const { game, url, builds } = await served();
  symlinkSync(join(game, 'secret.txt'), join(game, 'saves', builds[0].name, 'link'));
  const { folder } = await servedInput(url, builds[0]);
  for (const path of ['../../secret.txt', '../Old/level.dat', join(game, 'secret.txt'), 'link', 'a\0b']) {
    expect(await folder.open(path)).toBeUndefined();
  }
  expect(await folder.list('..')).toEqual([]);
  const response = await new Promise((resolve) => get(`${url}@builds`, { headers: { Origin: 'null' } }, resolve));
  expect(response.resume().statusCode).toBe(403);
});
