import { describe, expect, test } from 'vitest';
import { MemoryPacks } from '../testing/memory-packs.ts';
import { MemoryStorage } from '../testing/memory-storage.ts';
import { openServer, Visit } from '../testing/visit.ts';

const FUNCTIONS = {
  'data/a/function/keep.mcfunction': '$data modify storage out v set value $(v)',
  'data/a/function/say.mcfunction': '$say $(b) $(f) $(s) $(list) $(ids)',
  'data/a/function/yes.mcfunction': 'return 2',
  'data/a/function/void.mcfunction': 'say x',
  'data/a/function/double.mcfunction': 'data modify storage s l append from storage s l\n'.repeat(40),
};

async function open(storage = new MemoryStorage()) {
  const visit = new Visit(await openServer(storage, { packs: new MemoryPacks({ a: FUNCTIONS }) }));
  await visit.do('tp 0.5 100 0.5');
  await visit.run('scoreboard objectives add n dummy');
  return Object.assign(visit, {
    get: async (what) => (await visit.do(`data get ${what}`)).replace(/^.*?: /, ''),
    async result(command) {
      const { ok, output } = await visit.run(`execute store result score r n run ${command}`);
      return ok ? Number((await visit.do('scoreboard players get r n')).split(' ')[2]) : output[0];
    },
  });
}

describe('on storage', () => {
  test.each([
    ['{}', 'modify # a.b.c set value 1b', 1, '{a: {b: {c: 1b}}}'],
    ['{a:1}', 'modify # a set value 1f', 1, '{a: 1.0f}'],
    ['{a:[1,2,3]}', 'modify # a[-1] set value x', 1, '{a: [1, 2, "x"]}'],
    ['{a:[1,2,1]}', 'modify # a[] set value 1', 1, '{a: [1, 1, 1]}'],
    ['{a:[{k:1},{k:2}]}', 'modify # a[{k:2}].v set value 5s', 1, '{a: [{k: 1}, {k: 2, v: 5s}]}'],
    ['{a:[{k:1}]}', 'modify # a[{k:2}].v set value 5', 1, '{a: [{k: 1}, {k: 2, v: 5}]}'],
    ['{a:[{},{}]}', 'modify # a[].v set value 0', 2, '{a: [{v: 0}, {v: 0}]}'],
    ['{}', 'modify # a{k:1}.v set value 2', 1, '{a: {k: 1, v: 2}}'],
    ['{}', `modify # "a b".'c.d'.m:n set value 1L`, 1, '{"a b": {c.d: {"m:n": 1L}}}'],
    ['{a:[I;1,2]}', 'modify # a[0] set value 7.9', 1, '{a: [I; 7, 2]}'],
    ['{a:[B;1b]}', 'modify # a append value 300', 1, '{a: [B; 1B, 44B]}'],
    ['{}', 'modify # a append value 1', 1, '{a: [1]}'],
    ['{a:[1],b:[2,3]}', 'modify # a prepend from # b[]', 1, '{a: [2, 3, 1], b: [2, 3]}'],
    ['{a:[1,2]}', 'modify # a insert 1 value 9', 1, '{a: [1, 9, 2]}'],
    ['{a:[1,2]}', 'modify # a insert -2 value 9', 1, '{a: [1, 9, 2]}'],
    ['{a:{b:{c:1}}}', 'modify # a merge value {b:{d:2}}', 1, '{a: {b: {c: 1, d: 2}}}'],
    ['{a:{b:1}}', 'modify # {} merge from # a', 1, '{a: {b: 1}, b: 1}'],
    ['{a:1}', 'modify # b set from #', 1, '{a: 1, b: {a: 1}}'],
    ['{a:hello}', 'modify # a set string # a 1 -1', 1, '{a: "ell"}'],
    ['{a:2.5f}', 'modify # a set string # a', 1, '{a: "2.5f"}'],
    ['{a:{b:1}}', 'merge # {a:{c:[L;2]}}', 1, '{a: {b: 1, c: [L; 2L]}}'],
    ['{a:[{k:1},{k:2},{k:1}]}', 'remove # a[{k:1}]', 2, '{a: [{k: 2}]}'],
    ['{a:[1,2,3]}', 'remove # a[-1]', 1, '{a: [1, 2]}'],
    ['{a:[[1,2],[3]]}', 'remove # a[][]', 3, '{a: [[], []]}'],
    ['{a:-1.25f}', 'get # a', -2],
    ['{a:1.25}', 'get # a 100', 125],
    ['{a:1e30}', 'get # a', 2 ** 31 - 1],
    ['{a:abc}', 'get # a', 3],
    ['{a:[I;1,2]}', 'get # a', 2],
    ['{a:[1,2]}', 'get # a[]', 'a[] finds 2 tags, and this takes one'],
    ['{a:x}', 'get # a 2', 'a is no number'],
    ['{a:1}', 'get # b', 'Found no elements matching b'],
    ['{a:1b}', 'modify # a set value true', 'Nothing changed: the data is so already'],
    ['{a:[1]}', 'modify # a[3] set value 1', 'Nothing changed: the data is so already'],
    ['{a:[1]}', 'modify # a insert 3 value 1', 'The list has no index 3'],
    ['{a:1}', 'modify # a append value 1', 'Expected a list at a'],
    ['{a:[I;1]}', 'modify # a append value x', 'An array holds only numbers'],
    ['{a:{}}', 'modify # a merge value 1', 'Only a compound can be merged'],
    ['{a:ab}', 'modify # a set string # a 3', 'A string of 2 has no part from 3 to 2'],
    ['{a:1}', 'get # a..b', "Expected an NBT path such as item.id or Pos[0], but found 'a..b'"],
  ] as [string, string, unknown, string?][])('%s, data %s', async (start, command, result, end = undefined) => {
    const visit = await open();
    await visit.run(`data merge storage s ${start}`);
    const before = await visit.get('storage s');
    expect(await visit.result(`data ${command.replaceAll('#', 'storage s')}`)).toBe(result);
    expect(await visit.get('storage s')).toBe(end ?? before);
  });

  test('matching tells types apart, and takes a part of a compound or a list', async () => {
    const visit = await open();
    await visit.do('data merge storage s {b:true,f:2.5f,l:[1,2,3],i:[I;1,2],c:{x:1,y:2}}');
    const holds = async (path) => (await visit.run(`execute if data storage s ${path}`)).ok;
    for (const path of ['{b:1b}', '{f:2.5f}', '{l:[3,1]}', '{i:[I;1,2]}', 'c{x:1}.y'])
      expect(await holds(path)).toBe(true);
    for (const path of ['{b:1}', '{f:2.5}', '{l:[]}', '{i:[1,2]}', '{i:[I;1]}']) expect(await holds(path)).toBe(false);
    expect(await visit.result('execute if data storage s l[]')).toBe(3);
  });

  test('data that doubles itself is refused once it is too large', async () => {
    const visit = await open();
    await visit.do('data merge storage s {l:[1]}', 'execute store success score r n run function a:double');
    expect(await visit.result('data get storage s l')).toBeLessThan(25);
    expect(await visit.result('data modify storage s l append from storage s l')).toMatch('larger than');
  });
});

test('store scales and casts, to storage, an entity, a block and a boss bar at once', async () => {
  const visit = await open();
  await visit.do(
    'summon item_display',
    'setblock 0 99 0 spawner',
    'bossbar add b "B"',
    'scoreboard players set v n 300',
  );
  await visit.do(
    `execute store result storage s b byte 1 store result storage s d double 0.5 store success storage s l long 1
     store result entity @n[type=item_display] transformation.scale[1] double 0.01 store result block 0 99 0 Delay short 2
     store result bossbar b max run scoreboard players get v n`,
  );
  expect(await visit.get('storage s')).toBe('{b: 44b, d: 150.0d, l: 1L}');
  expect(await visit.get('entity @n[type=item_display] transformation.scale')).toBe('[1.0f, 3.0f, 1.0f]');
  expect(await visit.get('block 0 99 0 Delay')).toBe('600s');
  expect(await visit.result('bossbar get b max')).toBe(300);
  await visit.run('execute store success storage s l int 1 run data get storage s absent');
  expect(await visit.get('storage s l')).toBe('0');
});

test('a macro takes its arguments from storage, an entity or a block, with their types', async () => {
  const visit = await open();
  const value = '{a: 1b, b: 2.5f, c: [I; 1, 2], d: "x y"}';
  await visit.do(`summon marker ~ ~ ~ {data:{v:${value}}}`, 'setblock 0 99 0 beacon{v:[3s]}');
  await visit.do('function a:keep with entity @n[type=marker] data');
  expect(await visit.get('storage out v')).toBe(value);
  await visit.do('function a:keep with block 0 99 0');
  expect(await visit.get('storage out v')).toBe('[3s]');
  await visit.do('data merge storage s {b:1b,f:2.5f,s:"x",list:[1b,"y"],ids:[I;1,2]}', 'function a:say with storage s');
  expect(visit.chat).toEqual(['[Player] 1 2.5 x [1b,"y"] [I;1,2]']);
  expect(await visit.result('function a:say with storage s b')).toMatch('is none');
});

test('if function passes on any result but 0', async () => {
  const visit = await open();
  expect(await visit.result('execute if function a:yes unless function a:void run return 5')).toBe(5);
  expect((await visit.run('execute if function a:void run return 5')).ok).toBe(false);
});

test('text shows NBT, plainly or as text, and nothing for what is not there', async () => {
  const visit = await open();
  await visit.do('data merge storage s {l:[1b,"x"],t:{text:"hi",bold:1b},loop:{nbt:"loop",storage:"s",interpret:1b}}');
  await visit.do('setblock 0 99 0 oak_sign', 'summon pig ~ ~ ~ {Tags:[p]}');
  for (const part of [
    '{nbt:"l[]",storage:"s",separator:"|"}',
    '{nbt:"t",storage:"s",interpret:true}',
    '{nbt:"Tags",entity:"@e[type=pig]"}',
    '{nbt:"front_text.color",block:"~ ~-1 ~"}',
    '{nbt:"x",block:"0 200 0"}',
    '{nbt:"loop",storage:"s",interpret:true}',
  ])
    await visit.do(`tellraw @s ${part}`);
  expect(visit.chat).toEqual(['1b|x', 'hi', '["p"]', 'black', '', '']);
  await visit.do('summon text_display ~ ~ ~ {text:{nbt:"t",storage:"s",interpret:true}}');
  expect([...visit.heard.entities.values()][1].data.text).toEqual({ text: 'hi', bold: true });
});

test('a block keeps its data, commands change and test it, and clients get it', async () => {
  const visit = await open();
  const data = () => visit.heard.blockEntities.get('0,99,0')?.data;
  await visit.do('fill 0 99 0 1 99 0 oak_sign{is_waxed:true}');
  await visit.do('data modify block 0 99 0 front_text.messages[1] set value "Hi"');
  expect(data()).toEqual({
    is_waxed: 1,
    front_text: { messages: ['', 'Hi', '', ''], color: 'black', has_glowing_text: 0 },
  });
  expect(await visit.result('fill 0 99 0 1 99 0 stone replace oak_sign{front_text:{messages:["Hi"]}}')).toBe(1);
  expect(data()).toBeUndefined();
  expect(await visit.result('data get block 0 99 0')).toMatch('no block entity');

  await visit.do(
    'setblock 0 99 0 campfire{Items:[{Slot:2,id:beef}]}',
    'item replace block 0 99 0 container.0 from entity @s hotbar.0',
  );
  expect(data()?.Items).toEqual([
    { Slot: 0, id: 'minecraft:stone', count: 1, components: {} },
    { Slot: 2, id: 'minecraft:beef', count: 1, components: {} },
  ]);
  expect(await visit.result('execute if items block 0 99 0 container.* beef')).toBe(1);
});

test('every type of tag is the same after the world is opened again', async () => {
  const storage = new MemoryStorage();
  const all = `{__proto__: {}, a: 1b, b: 2s, c: 3, d: 9007199254740993L, e: 0.1f, f: 1.0d, g: "b1", h: [B; 1B], i: [I;], j: [L; -2L], k: [[], ""]}`;
  const visit = await open(storage);
  await visit.do(
    `data merge storage s {v:${all}}`,
    `summon marker ~ ~ ~ {v:${all}}`,
    `setblock 0 99 0 beacon{v:${all}}`,
  );
  const later = await open(storage);
  for (const holder of ['storage s', 'entity @n[type=marker]', 'block 0 99 0'])
    expect(await later.get(`${holder} v`)).toBe(all);
});
