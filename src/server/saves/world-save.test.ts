import { expect, test, vi } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { OVERWORLD } from '../../core/environment.ts';
import { MemoryStorage } from '../testing/memory-storage.ts';
import { openServer, Visit } from '../testing/visit.ts';
import { SAVE_VERSION } from './stored-records.ts';
import { WorldSave } from './world-save.ts';

const enter = async (storage: MemoryStorage) => new Visit(await openServer(storage)).look();
const LATER = JSON.stringify({ version: SAVE_VERSION + 1 });

test("edits, the time and the player's place outlast the server, with states stored by name", async () => {
  const storage = new MemoryStorage();
  const first = await enter(storage);
  for (const text of ['/fill -3 -60 -3 -1 -60 -3 oak_log[axis=x]', '/time set 13000', '/tp @s -2 90 -2 10 20']) {
    await first.run(text);
  }
  const second = await enter(storage);
  expect([second.nameAt(-1, -60, -3), second.time, second.stance]).toEqual(['oak_log[axis=x]', 13_000, first.stance]);
  expect(JSON.parse(storage.texts.get('chunk/-1,-1/-60') ?? '')).toEqual({
    palette: ['minecraft:oak_log[axis=x]'],
    runs: [[4 * 256 + 13 * 16 + 13, 3, 0]],
  });
});

test("two servers on one storage keep each other's work", async () => {
  const storage = new MemoryStorage();
  const [one, other] = [await enter(storage), await enter(storage)];
  await one.run('/setblock 1 200 1 stone');
  await one.run('/time set 100');
  await other.run('/setblock 2 200 1 dirt');
  const later = await enter(storage);
  expect([later.nameAt(1, 200, 1), later.nameAt(2, 200, 1), later.time]).toEqual(['stone', 'dirt', 100]);
});

test.each([
  ['world', LATER, 'a later release'],
  ['world', '{"version":1,"seed":"x"}', "'world' is damaged"],
  ['scores/a b', '"x"', "'scores/a b' is damaged"],
  ['chunk/0,0', '{"palette":[],"runs":[[0,1,0]]}', "'chunk/0,0' is damaged"],
])('with %s as %s, play goes on and nothing is written', async (key, text, cause) => {
  const storage = new MemoryStorage();
  storage.texts.set(key, text);
  const visit = await enter(storage);
  await visit.run('/setblock 1 200 1 stone');
  expect([visit.nameAt(1, 200, 1), visit.notices]).toEqual(['stone', [expect.stringContaining(cause)]]);
  expect([...storage.texts]).toEqual([[key, text]]);
});

test('a later release that saves meanwhile is not written over', async () => {
  const storage = new MemoryStorage();
  const visit = await enter(storage);
  storage.texts.set('world', LATER);
  await visit.run('/setblock 1 200 1 stone');
  expect([visit.notices, [...storage.texts]]).toEqual([[expect.stringContaining('later release')], [['world', LATER]]]);
});

test('a failed write is told once, and its edits go with the next', async () => {
  const storage = new MemoryStorage();
  const visit = await enter(storage);
  storage.fault = 'the disk is full';
  await visit.run('/setblock 1 200 1 stone');
  await visit.run('/setblock 2 200 1 stone');
  storage.fault = undefined;
  await visit.act({ kind: 'save' });
  expect(visit.notices).toEqual(['The world could not be saved: the disk is full']);
  expect((await enter(storage)).nameAt(1, 200, 1)).toBe('stone');
});

test('an edit made during a write is not taken for written', async () => {
  const storage = new MemoryStorage();
  const save = await WorldSave.open({
    readAll: () => storage.readAll(),
    update(rewrites) {
      save.addEdit(OVERWORLD, [[0, 0, 0], stateOf('dirt')]);
      return storage.update(rewrites);
    },
  });
  save.addEdit(OVERWORLD, [[0, 0, 0], stateOf('stone')]);
  await save.flush();
  await save.flush();
  expect([...(await WorldSave.open(storage)).editsIn(OVERWORLD, 0, 0).values()]).toEqual(['minecraft:dirt']);
});

test('a block that this release does not know stays in the save', async () => {
  const storage = new MemoryStorage();
  storage.texts.set('chunk/0,0', '{"palette":["minecraft:from_the_future"],"runs":[[0,1,0]]}');
  await (await enter(storage)).run('/setblock 1 -64 1 stone');
  expect([...(await WorldSave.open(storage)).editsIn(OVERWORLD, 0, 0).values()]).toEqual([
    'minecraft:from_the_future',
    'minecraft:stone',
  ]);
});

test('a save costs what changed, however full its table and its chunk are', async () => {
  const storage = new MemoryStorage();
  const save = await WorldSave.open(storage);
  for (let at = 0; at < 20_000; at++) {
    save.addEdit(OVERWORLD, [[at & 15, at >> 8, (at >> 4) & 15], stateOf(at % 2 ? 'dirt' : 'stone')]);
    if (at < 1000) save.tables.scores.set(`n ${at}`, at);
  }
  await save.flush();
  const before = new Map(storage.texts);
  const update = vi.spyOn(storage, 'update');
  save.tables.scores.set('n 1', 7);
  save.tables.scores.set('n 2', undefined);
  save.addEdit(OVERWORLD, [[0, 3, 0], stateOf('glass')]);
  await save.flush();
  const written = [...update.mock.calls[0][0].keys()].map((key) => [key, storage.texts.get(key)]);
  expect(written.join().length).toBeLessThan(4000);
  expect(storage.texts.size).toBe(before.size - 1);
});

test("changes lie on top of version 1's whole tables and chunks, visit after visit", async () => {
  const storage = new MemoryStorage();
  storage.texts.set('chunk/0,0/-64', '{"palette":["minecraft:glass"],"runs":[[2,1,0]]}');
  storage.texts.set('chunk/0,0', '{"palette":["minecraft:dirt"],"runs":[[0,3,0]]}');
  storage.texts.set('scores', '[["n a",1],["n b",2],["n c/d",3]]');
  async function visit(change: (save: WorldSave) => void) {
    const save = await WorldSave.open(storage);
    change(save);
    await save.flush();
    const later = await WorldSave.open(storage);
    expect(later.editsIn(OVERWORLD, 0, 0)).toEqual(save.editsIn(OVERWORLD, 0, 0));
    return [Object.fromEntries(later.tables.scores.rows), [...later.editsIn(OVERWORLD, 0, 0).values()].join(' ')];
  }
  const blocks = 'minecraft:dirt minecraft:stone minecraft:glass';
  expect(
    await visit((save) => {
      save.tables.scores.set('n a', undefined);
      save.tables.scores.set('n c/d', 0);
      save.addEdit(OVERWORLD, [[1, -64, 0], stateOf('stone')]);
    }),
  ).toEqual([{ 'n b': 2, 'n c/d': 0 }, blocks]);
  expect(await visit(({ tables }) => tables.scores.set('n a', 5))).toEqual([
    { 'n a': 5, 'n b': 2, 'n c/d': 0 },
    blocks,
  ]);
  expect(await visit(({ tables }) => tables.scores.set('n a', undefined))).toEqual([{ 'n b': 2, 'n c/d': 0 }, blocks]);
});
