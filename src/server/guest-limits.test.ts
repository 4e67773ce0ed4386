import { expect, test } from 'vitest';
import { UP } from '../core/direction.ts';
import { stackOf } from '../core/item-stack.ts';
import { MOST_BLOCKS_WITH_DATA } from './guest-limits.ts';
import { MemoryStorage } from './testing/memory-storage.ts';
import { openServer, Visit } from './testing/visit.ts';

const hold = async (visit: Visit, stack) => (await visit.act({ kind: 'set_slot', slot: 0, stack })).ok;

test.each([
  ['component', stackOf('minecraft:stick', 1, { 'minecraft:custom_name': '語'.repeat(400) })],
  ['id', stackOf(`minecraft:${'a'.repeat(2000)}`)],
])('an item with a large %s is for operators', async (_part, stack) => {
  const server = await openServer();
  const [guest, operator] = [new Visit(server, 'Guest', 0), new Visit(server, 'Operator')];
  expect([await hold(guest, stack), await hold(operator, stack), await hold(guest, null)]).toEqual([false, true, true]);
});

test('a guest cannot add blocks with data without end', async () => {
  const storage = new MemoryStorage();
  for (let x = 1; x < MOST_BLOCKS_WITH_DATA; x++) storage.texts.set(`blockEntities/${x},0,0`, '{}');
  const server = await openServer(storage);
  const guest = new Visit(server, 'Guest', 0);
  for (const text of ['fill 0 199 0 5 199 0 stone', 'tp Guest 0 200 0']) await server.run(text);
  async function place(x: number, stack) {
    await hold(guest, stack);
    const block = [x, 199, 0] as const;
    return (await guest.act({ kind: 'use', hit: { block, face: UP, point: block }, sneaking: false })).ok;
  }
  const head = stackOf('minecraft:player_head', 1, { 'minecraft:profile': 'Alex' });
  const placed = [await place(2, head), await place(3, head), await place(3, stackOf('minecraft:dirt'))];
  expect(placed).toEqual([true, false, true]);
});
