import { expect, onTestFinished, test, vi } from 'vitest';
import { MemoryStorage } from './testing/memory-storage.ts';

/** With modules of its own, in which no interpreter has been loaded. */
async function openFresh(packs = {}, storage?) {
  vi.resetModules();
  const { openServer, Visit } = await import('./testing/visit.ts');
  const { MemoryPacks } = await import('./testing/memory-packs.ts');
  const { interpreterIfLoaded } = await import('./interpreter.ts');
  const options = { packs: new MemoryPacks(packs, { withBuiltIn: true }), putsOffCommands: true };
  const server = await openServer(storage, options);
  return { server, visit: await new Visit(server).look(), isLoaded: () => interpreterIfLoaded() !== undefined };
}

test('a world opens and ticks without the interpreter, and what follows the first command waits for it', async () => {
  const { server, visit, isLoaded } = await openFresh();
  server.tick();
  await visit.act({ kind: 'chat', text: 'before' });
  expect(isLoaded()).toBe(false);
  await Promise.all([visit.do('function restitch:housewarming'), visit.act({ kind: 'chat', text: 'after' })]);
  expect(visit.chat.slice(-2)).toEqual(['Here are some supplies for the next room.', '<Player> after']);
});

test("a pack's function runs in its own tick", async () => {
  const load = { values: ['a:b'] };
  const mine = { 'data/minecraft/tags/function/load.json': load, 'data/a/function/b.mcfunction': 'say hi' };
  const { server, visit } = await openFresh({ mine });
  server.tick();
  expect(visit.chat).toContain('[Server] hi');
});

/** Earns the base's advancement whose reward is a function, with no command. */
async function earnHouse({ visit }) {
  await visit.act({ kind: 'set_slot', slot: 0, stack: { id: 'minecraft:glass_pane', count: 1, components: {} } });
  const block = [2, 200, 0];
  await visit.act({ kind: 'use', hit: { block, face: 1, point: block.map((each) => each + 0.5) }, sneaking: true });
}

async function oneWindowShort() {
  const storage = new MemoryStorage();
  const { visit } = await openFresh({}, storage);
  await visit.do('setblock 2 200 0 stone', 'tp @s 0.5 200 0.5');
  await visit.do(...['door', 'stairs'].map((name) => `advancement grant @s only restitch:homestead/house ${name}`));
  return storage;
}

test('a reward of the base fetches it', async () => {
  const world = await openFresh({}, await oneWindowShort());
  expect(world.isLoaded()).toBe(false);
  await earnHouse(world);
  await world.visit.until(() => world.visit.chat.includes('Here are some supplies for the next room.'));
});

test('if it cannot be fetched, players are told and play on', async () => {
  const storage = await oneWindowShort();
  vi.doMock('./commands/run.ts', () => Promise.reject(new Error('Offline.')));
  onTestFinished(() => vi.doUnmock('./commands/run.ts'));
  const world = await openFresh({}, storage);
  await earnHouse(world);
  await expect.poll(() => world.visit.notices.join()).toContain('restitch:housewarming was not run');
  expect(await world.visit.run('say hi')).toMatchObject({ ok: false, output: [expect.stringContaining('failed')] });
  expect((await world.visit.act({ kind: 'chat', text: 'still here' })).ok).toBe(true);
});
