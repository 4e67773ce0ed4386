import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { UP } from '../../core/direction.ts';
import { MemoryStorage } from '../testing/memory-storage.ts';
import { openServer, Visit } from '../testing/visit.ts';

test('a stored player in the Nether has their body, belongings, boss bar and sidebar', async () => {
  const storage = new MemoryStorage();
  const records = JSON.parse(readFileSync('e2e/stored/version-3-nether/records.json', 'utf8'));
  for (const [key, record] of Object.entries(records)) storage.texts.set(key, JSON.stringify(record));
  const visit = await new Visit(await openServer(storage)).look();
  expect(visit.heard.states).toMatchObject({
    dimension: { dimension: 'minecraft:the_nether' },
    vitals: { vitals: { health: 13, level: 5, effects: [{ id: 'minecraft:speed', amplifier: 2 }] } },
    boss_bars: { bars: [{ name: 'Boss', color: 'red', style: 'notched_6' }] },
    waypoints: { waypoints: [{ id: 'camp' }] },
  });
  expect(visit.heard.states.sidebar.sidebar).toEqual({ title: 'Tally', rows: [{ name: 'Ærø' }] });
  // They were on the pointer.
  expect(visit.items).toEqual(['5 egg']);
  expect(await visit.do('data get block 1 63 2 Items[{Slot:3b}].id')).toContain('stick');
  expect(await visit.do('data get entity @n[type=item_display] interpolation_duration')).toContain('20');

  const block = [0, 63, 2] as const;
  await visit.act({ kind: 'use', hit: { block, face: UP, point: block }, sneaking: false });
  expect(visit.heard.states.menu.menu.slots[0].id).toBe('minecraft:apple');
  expect(visit.notices).toEqual([]);
});
