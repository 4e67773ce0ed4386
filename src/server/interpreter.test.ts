import { expect, test, vi } from 'vitest';

/** With modules of its own, in which no interpreter has been loaded. */
async function openFresh(storage?, packs = {}) {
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

test("a function of the base that falls due fetches it, and a pack's runs in its own tick", async () => {
  const { MemoryStorage } = await import('./testing/memory-storage.ts');
  const storage = new MemoryStorage();
  await (await openFresh(storage)).visit.do('schedule function restitch:housewarming 1t');
  const { server, isLoaded } = await openFresh(storage);
  expect(isLoaded()).toBe(false);
  server.tick();
  await expect.poll(isLoaded, { timeout: 30_000 }).toBe(true);

  const mine = {
    'data/minecraft/tags/function/load.json': { values: ['a:b'] },
    'data/a/function/b.mcfunction': 'say hi',
  };
  const withPack = await openFresh(undefined, { mine });
  expect(withPack.isLoaded()).toBe(true);
  withPack.server.tick();
  await withPack.visit.until(() => withPack.visit.chat.includes('[Server] hi'));
});
