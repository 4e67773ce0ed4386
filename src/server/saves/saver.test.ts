import { expect, test } from 'vitest';
import { deferred } from '../../core/deferred.ts';
import { MemoryPacks } from '../testing/memory-packs.ts';
import { MemoryStorage } from '../testing/memory-storage.ts';
import { openServer, Visit } from '../testing/visit.ts';

const FULL = 'the disk is full';
const REFUSED = { ok: false, output: [expect.stringContaining(FULL)] };

async function enter(storage: MemoryStorage, options = {}) {
  const server = await openServer(storage, { refusesUnsaved: true, ...options });
  return Object.assign(await new Visit(server).look(), { server });
}

async function seenBy(visit: Visit) {
  const { entities, blockEntities, states } = visit.heard;
  return {
    score: await visit.run('/scoreboard players get #a n'),
    blocks: [0, 1, 2].map((x) => [visit.nameAt(x, 200, 0), visit.remote.world.getLight(x, 201, 0)]),
    others: [[...entities.values()], [...blockEntities.values()]],
    own: [visit.items, visit.stance, visit.time, states.self.gameMode],
  };
}

test('what cannot be saved is refused and taken back, for the player and after a restart', async () => {
  const storage = new MemoryStorage();
  const visit = await enter(storage);
  await visit.do(
    '/tp 0 201 2',
    '/setblock 0 200 0 white_banner{patterns:[{pattern:cross,color:red}]}',
    '/summon pig',
    '/scoreboard objectives add n dummy',
    '/scoreboard players set #a n 1',
  );
  const before = await seenBy(visit);
  storage.fault = FULL;
  const commands = [
    '/fill 0 200 0 2 200 0 glowstone',
    '/setblock 1 200 0 oak_fence',
    '/kill @e[type=pig]',
    '/summon cow',
    '/scoreboard players add #a n 1',
    '/give @s diamond',
    '/gamemode survival',
    '/time set 5',
    '/tp 1 201 1',
  ];
  for (const text of commands) expect([await visit.run(text), await seenBy(visit)]).toEqual([REFUSED, before]);
  expect(await Promise.all(commands.map((text) => visit.run(text)))).toEqual(commands.map(() => REFUSED));
  expect([await visit.act({ kind: 'break', block: [0, 200, 0] }), await seenBy(visit)]).toEqual([REFUSED, before]);
  expect(visit.log.findLast(({ type }) => type === 'title')).toMatchObject({ change: { kind: 'actionbar' } });
  expect([(await visit.act({ kind: 'chat', text: 'Oh' })).ok, visit.notices.length]).toEqual([true, 1]);

  storage.fault = undefined;
  await visit.server.save();
  expect([visit.chat.at(-1), visit.server.saveTrouble]).toEqual(['The world is being saved again', undefined]);
  expect(await seenBy(await enter(storage))).toEqual(before);
});

test('an action is judged by the write that holds it', async () => {
  const storage = new MemoryStorage();
  const visit = await enter(storage);
  await visit.do('/list');
  const update = storage.update.bind(storage);
  const [begun, gate] = [deferred(), deferred()];
  storage.update = async (rewrites) => {
    begun.resolve();
    await gate.promise;
    await update(rewrites);
    storage.fault = FULL;
  };
  const first = visit.server.run('setblock 0 200 0 stone');
  await begun.promise;
  const second = visit.server.run('setblock 0 200 0 dirt');
  gate.resolve();
  expect([(await first).ok, await second]).toEqual([true, REFUSED]);
  await visit.do('/execute if block 0 200 0 stone');
});

test('a choice of data packs that is not saved is no success', async () => {
  const storage = new MemoryStorage();
  const visit = await enter(storage, { packs: new MemoryPacks({ t: { 'data/t/function/f.mcfunction': 'return 1' } }) });
  storage.fault = FULL;
  expect((await visit.run('/reload')).ok).toBe(true);
  const { ok, output } = await visit.run('/datapack disable "file/t"');
  expect([ok, output.at(-1)]).toEqual([false, expect.stringContaining(FULL)]);
});
