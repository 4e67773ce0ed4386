import { expect, test } from 'vitest';
import { findVersion } from '../core/versions.ts';
import { MemoryPacks } from './testing/memory-packs.ts';
import { openServer, Visit } from './testing/visit.ts';

async function visit(version, files) {
  const packs = new MemoryPacks({ old: files }, { version: findVersion(version) });
  const server = await openServer(undefined, { packs });
  expect(server.problems.filter(({ severity, code }) => severity !== 'info' && code !== 'pack/incompatible')).toEqual(
    [],
  );
  return new Visit(server).look();
}

test('a pack for 1.20.1 runs in its own syntax', async () => {
  const player = await visit('1.20.1', {
    'data/t/loot_tables/inner.json': {
      pools: [
        { rolls: 1, entries: [{ type: 'item', name: 'scute', functions: [{ function: 'set_nbt', tag: '{b:2}' }] }] },
      ],
    },
    'data/t/loot_tables/outer.json': { pools: [{ rolls: 1, entries: [{ type: 'loot_table', name: 't:inner' }] }] },
    'data/t/functions/f.mcfunction': [
      'clear @s',
      `give @s grass{wand:1b,display:{Name:'{"text":"Wand"}'}} 2`,
      'loot give @s loot t:outer',
      'gamerule doDaylightCycle false',
      'execute if entity @s[nbt={SelectedItem:{Count:2b,tag:{wand:1b}}}] run tellraw @s ["holds ",1]',
      'tellraw @s {"nbt":"SelectedItem.tag.display.Name","entity":"@s","interpret":true}',
      `summon zombie ~ ~ ~ {CustomName:'"Bob"'}`,
      'data modify entity @e[type=zombie,limit=1] HandItems[0] set from entity @s SelectedItem',
      'data modify entity @e[type=zombie,limit=1] HandItems[0].tag.n set value 5',
      'tellraw @s {"nbt":"HandItems[0].tag.n","entity":"@e[name=Bob]"}',
    ].join('\n'),
  });
  await player.do('function t:f');
  await player.until(() => player.items.join() === '2 short_grass,1 turtle_scute');
  expect(player.chat.slice(-3)).toEqual(['holds 1', 'Wand', '5']);
  expect(player.heard.states.inventory.slots[0].components['minecraft:custom_name']).toEqual({ text: 'Wand' });
  expect(await player.do('clear @s scute{b:2}')).toMatch(/\b1\b/);
  expect((await player.run('give @s stick[damage=1]')).output[0]).toContain('stick{Damage:1} in 1.20.1');
});

test('before 1.21.5, what a player wears is in the inventory', async () => {
  const player = await visit('1.21.4', {});
  await player.do('item replace entity @s armor.head with stone');
  expect(await player.do('data get entity @s Inventory[{Slot:103b}].id')).toContain('minecraft:stone');
});

test('before 1.21.5, text that is filled in stays a string of JSON', async () => {
  const player = await visit('1.21.4', {});
  const score = `'{"score":{"name":"a","objective":"i"}}'`;
  await player.do('scoreboard objectives add i dummy', 'scoreboard players set a i 7');
  await player.do(`summon text_display ~ ~ ~ {text:${score}}`);
  await player.do(`setblock 0 99 0 oak_sign{front_text:{messages:[${score},'""','""','""']}}`);
  for (const what of ['entity @n[type=text_display] text', 'block 0 99 0 front_text.messages[0]']) {
    expect(await player.do(`data get ${what}`)).toContain(`'{"text":"7"}'`);
  }
});

test('a passenger of a younger type is left out', async () => {
  const player = await visit('1.20.1', {});
  const summoned = await player.do('summon pig ~ ~ ~ {Passengers:[{id:breeze},{id:cow},{id:boat}]}');
  expect(summoned).toBe('Summoned Pig with 2 passengers');
});

test("a data pack's trial spawner configuration reaches the client", async () => {
  const spawn_potentials = ['husk', 'stray'].map((id) => ({ data: { entity: { id } }, weight: 1 }));
  const player = await visit('1.21.4', { 'data/t/trial_spawner/a.json': { spawn_range: 4, spawn_potentials } });
  expect(player.heard.states.registries.registries.trial_spawner).toEqual({
    't:a': { spawn_potentials: [spawn_potentials[0]] },
  });
});
