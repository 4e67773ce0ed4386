import { expect, test } from 'vitest';
import { ENTITY_TYPES } from '../../commands/names.ts';
import { WEST } from '../../core/direction.ts';
import { stackOf } from '../../core/item-stack.ts';
import { MessageHub } from '../../protocol/message-hub.ts';
import { MemoryPacks } from '../testing/memory-packs.ts';
import { MemoryStorage } from '../testing/memory-storage.ts';
import { openServer, Visit } from '../testing/visit.ts';

async function open(storage = new MemoryStorage(), packs = new MemoryPacks()) {
  const server = await openServer(storage, { packs });
  const visit = new Visit(server);
  await visit.do('tp 0.5 100 0.5');
  return Object.assign(visit, {
    one: (type) =>
      JSON.parse(JSON.stringify([...visit.heard.entities.values()])).find((each) => each.type === `minecraft:${type}`),
    get: async (what) => (await visit.do(`data get entity ${what}`)).replace(/^.*?: /, ''),
    async names(clauses) {
      visit.log.length = 0;
      await visit.run(`execute ${clauses} run me is`);
      return visit.chat.map((line) => line.slice(2, -3));
    },
    async tick(count) {
      for (let done = 0; done < count; done++) server.tick();
      await visit.act({ kind: 'save' });
    },
  });
}

test('every type but the player can be summoned, and what is not drawn says so', async () => {
  const visit = await open();
  const unseen: string[] = [];
  for (const type of [...ENTITY_TYPES].filter((each) => each !== 'minecraft:player')) {
    if (/not drawn/.test(await visit.do(`summon ${type} 9 100 9 {Item:{id:stick}}`))) unseen.push(type.slice(10));
  }
  expect(visit.heard.entities.size).toBe(160);
  expect(unseen.join(' ')).toBe(
    'area_effect_cloud block_display interaction item_display marker ominous_item_spawner text_display',
  );
});

test('old forms of equipment reach the client as new ones, and flags as numbers', async () => {
  const visit = await open();
  await visit.do(
    'summon pig ~ ~ ~ {HandItems:[{},{id:stick,Count:2b}],ArmorItems:[{},{},{},{id:stone}],Saddle:1b,body_armor_item:{id:dirt},NoAI:true}',
  );
  expect(visit.one('pig').data).toEqual({ NoAI: 1 });
  expect(visit.one('pig').equipment).toEqual({
    offhand: stackOf('minecraft:stick', 2),
    head: stackOf('minecraft:stone'),
    saddle: stackOf('minecraft:saddle'),
    body: stackOf('minecraft:dirt'),
  });
});

test('data moves, turns and tags an entity, and leaves its UUID and any player alone', async () => {
  const visit = await open();
  await visit.do('summon pig ~ ~ ~ {UUID:[I;1,2,3,-1],a:1}');
  const pig = '1-0-2-0-3ffffffff';
  await visit.do(`data merge entity ${pig} {Pos:[1,2,3],Rotation:[90,10],Tags:[t],UUID:[I;0,0,0,0],Glowing:1}`);
  expect(visit.one('pig').pose).toEqual({ x: 1, y: 2, z: 3, yaw: 90, pitch: 10 });
  expect(await visit.names('as @e[tag=t,nbt={UUID:[I;1,2,3,-1],Glowing:1b,Pos:[2d]},nbt=!{a:1b}]')).toEqual(['Pig']);
  await visit.do(`data remove entity ${pig} a`);
  expect(visit.one('pig').data).toEqual({ Glowing: 1 });
  expect((await visit.run(`data modify entity ${pig} Pos[0] set value 1e12`)).output[0]).toMatch('outside the world');
  expect((await visit.run('data merge entity @s {Health:1f}')).output).toEqual(["A player's data cannot be changed"]);
  await visit.do('item replace entity @s weapon with stick[custom_data={a:1b}]');
  expect(await visit.names('as @a[nbt={SelectedItem:{components:{"minecraft:custom_data":{a:1b}}}}]')).toEqual([
    'Player',
  ]);
});

test.each([
  ['a shear', [1, 0.5, 0, 3, 0.2, 2, -1, 4, 0, 0.3, 1, 5]],
  ['a mirror', [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]],
  ['a flat one', [0, 0, 2, 0, 0, 0, 0, 1, -2, 0, 0, 0]],
  ['a line', [1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0]],
  ['nothing', Array(12).fill(0)],
])('a matrix of %s becomes four fields that move a point alike', async (_, matrix) => {
  const visit = await open();
  await visit.do(`summon item_display ~ ~ ~ {transformation:[${matrix},0,0,0,1]}`);
  const { translation, left_rotation, scale, right_rotation } = visit.one('item_display').data.transformation;
  const cross = (a, b) => [0, 1, 2].map((at) => a[(at + 1) % 3] * b[(at + 2) % 3] - a[(at + 2) % 3] * b[(at + 1) % 3]);
  const turn = (q, p) => p.map((part, at) => part + 2 * (q[3] * cross(q, p)[at] + cross(q, cross(q, p))[at]));
  const scaled = turn(right_rotation, [1, 2, 3]).map((part, at) => part * scale[at]);
  const expected = [0, 4, 8].map((at) => matrix[at] + 2 * matrix[at + 1] + 3 * matrix[at + 2] + matrix[at + 3]);
  expect(turn(left_rotation, scaled).map((part, at) => part + translation[at])).toEqual(
    expected.map((part) => expect.closeTo(part, 2)),
  );
});

test('a transformation that lacks a field is ignored, and the reply says so', async () => {
  const visit = await open();
  const { output } = await visit.run('summon text_display ~ ~ ~ {text:a,transformation:{scale:[2f,2f,2f]}}');
  expect(output[1]).toMatch('ignored');
  expect(await visit.get('@n[type=text_display] transformation.scale')).toBe('[1.0f, 1.0f, 1.0f]');
});

test('HurtTime counts down to 0, and an item waits for its PickupDelay', async () => {
  const visit = await open();
  await visit.do('clear', 'summon pig ~ ~ ~ {HurtTime:10}', 'summon item ~ ~ ~ {Item:{id:stick},PickupDelay:5}');
  await visit.tick(3);
  expect([visit.one('pig').data.HurtTime, visit.items]).toEqual([7, []]);
  await visit.tick(20);
  expect([visit.one('pig').data.HurtTime, visit.items]).toEqual([0, ['1 stick']]);
});

test('passengers follow their vehicle, keep their facing and their order, and are saved', async () => {
  const storage = new MemoryStorage();
  const first = await open(storage);
  await first.do('summon wolf', 'summon pig ~ ~ ~ {Passengers:[{id:cat,Rotation:[45f,0f],Passengers:[{id:bee}]}]}');
  await first.do('ride @n[type=wolf] mount @n[type=pig]');
  const visit = await open(storage);
  await visit.do('tp @n[type=pig] 4.0 10 4.0 90 0');
  expect(visit.one('cat')).toMatchObject({ vehicle: visit.one('pig').id, pose: { x: 4, y: 10.9, yaw: 45 } });
  expect(visit.one('bee').pose.y).toBeCloseTo(11.6);
  expect(await visit.names('as @n[type=bee] on vehicle on vehicle on passengers')).toEqual(['Cat', 'Wolf']);
  expect(await visit.get('@n[type=pig] Passengers[0].Passengers[0].id')).toBe('"minecraft:bee"');
  expect((await visit.run('ride @n[type=pig] mount @n[type=bee]')).output[0]).toMatch('cannot ride itself');
  expect((await visit.run('ride @n[type=bee] mount @n[type=pig]')).output[0]).toMatch('already');

  await visit.do('rotate @n[type=cat] facing 0.0 10.9 4.0', 'execute as @n[type=wolf] at @s run tp @s ~ ~ ~ 10 0');
  expect(visit.one('cat').pose.yaw).toBe(90);
  expect(await visit.names('as @n[type=pig] on passengers')).toEqual(['Cat', 'Wolf']);
  await visit.do('tp @n[type=wolf] 0 0 0', 'kill @n[type=cat]');
  expect([visit.one('wolf').vehicle, visit.one('bee').vehicle]).toEqual([undefined, undefined]);
});

test('a player rides until sneaking', async () => {
  const visit = await open();
  await visit.do(
    'execute positioned 3.0 50 3.0 summon item_display run ride @p mount @s',
    'tp @n[type=item_display] 5.0 60 5.0',
  );
  expect([visit.heard.states.self.riding, visit.stance.pose.y]).toEqual([true, 60]);
  visit.remote.move({ ...visit.stance, sneaking: true });
  await visit.tick(0);
  expect(visit.heard.states.self.riding).toBe(false);
});

test('execute on follows the relations that the NBT names', async () => {
  const visit = await open();
  const pig = '[I;0,0,0,1]';
  await visit.do(
    `summon pig ~ ~ ~ {UUID:${pig},Passengers:[{id:zombie}]}`,
    `summon wolf ~ ~ ~ {Owner:${pig},leash:{UUID:${pig}}}`,
    `summon arrow ~ ~ ~ {Owner:${pig}}`,
    `summon interaction ~ ~ ~ {attack:{player:${pig}},interaction:{player:${pig}}}`,
  );
  const related = { owner: 'wolf', leasher: 'wolf', origin: 'arrow', attacker: 'interaction', target: 'interaction' };
  for (const [relation, type] of Object.entries(related)) {
    expect(await visit.names(`as @e[type=${type}] on ${relation}`)).toEqual(['Pig']);
    expect(await visit.names(`as @e[type=!${type}] on ${relation}`)).toEqual([]);
  }
  expect(await visit.names('as @e on controller')).toEqual(['Zombie']);
});

test('a team selects its members, dresses their names for the client and in text, and is saved', async () => {
  const storage = new MemoryStorage();
  const first = await open(storage);
  await first.do(
    'team add red',
    'summon pig ~ ~ ~ {Team:red}',
    'summon cow',
    'team join red',
    'team modify red color red',
  );
  const visit = await open(storage);
  await visit.do(
    'team modify red prefix "<"',
    'team modify red suffix {text:">"}',
    'team modify red nametagVisibility never',
  );
  expect(visit.one('pig').team).toEqual({
    name: 'red',
    color: 'red',
    prefix: '<',
    suffix: { text: '>' },
    nametagVisibility: 'never',
  });
  expect((await visit.run('team modify red friendlyFire true')).ok).toBe(false);
  expect([await visit.names('as @e[team=red]'), await visit.names('as @e[team=]')]).toEqual([
    ['Player', 'Pig'],
    ['Cow'],
  ]);
  await visit.do('tellraw @s {selector:"@e[team=!]"}');
  expect(visit.chat.at(-1)).toBe('<Player>, <Pig>');
  await visit.do('team leave @s');
  expect(await visit.do('team list red')).toContain('(1)');
  await visit.do('team remove red');
  expect(visit.one('pig').team).toBeUndefined();
});

test('using a chest opens both halves and then shuts them, and a bell rings on the side that was hit', async () => {
  const visit = await open();
  await visit.do('setblock 0 99 2 chest[type=left]', 'setblock 1 99 2 chest[type=right]', 'setblock 2 99 0 bell');
  const use = (block) => visit.act({ kind: 'use', hit: { block, face: WEST, point: block }, sneaking: false });
  const actions = () => [...visit.heard.blockEntities.values()].map(({ action }) => action);
  await use([0, 99, 2]);
  expect(actions()).toEqual(Array(2).fill({ kind: 'open', tick: 0 }));
  await visit.tick(3);
  await visit.act({ kind: 'close_menu', id: visit.heard.states.menu.menu.id });
  await use([2, 99, 0]);
  expect(actions()).toEqual([...Array(2).fill({ kind: 'close', tick: 3 }), { kind: 'ring', tick: 3, side: WEST }]);
  await visit.do('fill 0 99 0 2 99 2 air');
  expect(actions()).toEqual([]);
});

test("a pack's variants reach the client beside the built-in ones, again after a change, and a bad one is named", async () => {
  const path = 'data/a/painting_variant/sun.json';
  const packs = new MemoryPacks({ a: { [path]: { asset_id: 'a:sun', width: 2, height: 1 } } }, { withBuiltIn: true });
  const visit = await open(undefined, packs);
  const paintings = () => visit.heard.states.registries.registries.painting_variant;
  expect(paintings()).toMatchObject({ 'a:sun': { width: 2 }, 'minecraft:pool': { width: 2, height: 1 } });
  packs.packs.a[path] = { asset_id: 'a:sun', width: 3, height: 1 };
  await visit.do('reload');
  expect(paintings()['a:sun']).toEqual({ asset_id: 'a:sun', width: 3, height: 1 });
  packs.packs.a[path] = { asset_id: 'a:sun', width: 17, height: 1 };
  await visit.do('reload');
  expect(paintings()['a:sun']).toBeUndefined();
  expect(visit.heard.states.data_problems.problems).toMatchObject([{ code: 'registry-entry/invalid', path }]);
});

test('a client whose line is congested gets only the last states, once it is clear', async () => {
  const server = await openServer();
  const heard = new MessageHub();
  let isCongested = false;
  await server.run('summon cow');
  server.join({ name: 'Slow', permission: 0, send: (message) => heard.publish(message), congested: () => isCongested });
  const seen = () => [...heard.entities.values()].map(({ type, pose, data }) => [type, pose.y, data]);
  const before = seen();
  isCongested = true;
  for (const text of ['summon pig', 'tp @n[type=pig] 0 5 0', 'kill @e[type=cow]']) await server.run(text);
  await server.run('data merge entity @n[type=pig] {a:1}');
  expect(seen()).toEqual(before);
  isCongested = false;
  server.tick();
  expect(seen()).toEqual([['minecraft:pig', 5, { a: 1 }]]);
});

test("an entity and a block of version 2's shape keep their data, whose numbers match any type", async () => {
  const storage = new MemoryStorage();
  const pose = { x: 9, y: 100, z: 9, yaw: 0, pitch: 0 };
  const stick = stackOf('minecraft:stick', 3);
  const rows = {
    'entities/a': { type: 'minecraft:pig', pose, equipment: { head: stick }, data: { n: 1, s: 'b1' }, tags: [] },
    'entities/b': {
      type: 'minecraft:item',
      pose,
      equipment: {},
      data: {},
      tags: [],
      dropped: { stack: stick, until: 2 },
    },
    'blockEntities/0,0,0': { patterns: [{ pattern: 'cross' }] },
  };
  for (const [key, row] of Object.entries(rows)) storage.texts.set(key, JSON.stringify(row));
  await (await open(storage)).do('tag @e[type=!player] add again');
  const visit = await open(storage);
  expect(visit.one('pig')).toMatchObject({ equipment: { head: stick }, data: { n: 1, s: 'b1' } });
  expect(await visit.names('as @e[nbt={n:1b},nbt={n:1f}]')).toEqual(['Pig']);
  expect(visit.heard.blockEntities.get('0,0,0')?.data).toEqual(rows['blockEntities/0,0,0']);
  expect(visit.one('item').data).toEqual({ Item: stick });
  await visit.tick(2);
  expect(visit.one('item')).toBeUndefined();
});

test('a client that joins a crowded world gets it as fast as its line takes it, and misses no change', async () => {
  const make = 'summon marker 0 0 0\n'.repeat(1200);
  const server = await openServer(undefined, {
    packs: new MemoryPacks({ a: { 'data/a/function/make.mcfunction': make } }),
  });
  await server.run('function a:make');
  const heard = new MessageHub();
  let unsent = 0;
  const send = (message) => {
    heard.publish(message);
    unsent += message.type === 'entities' ? message.changed.length : 0;
  };
  server.join({ name: 'Late', permission: 0, send, congested: () => unsent > 0 });
  expect(heard.entities.size).toBe(500);
  for (const text of ['tp @e[type=marker] 0 5 0', 'kill @e[type=marker,limit=100]']) await server.run(text);
  for (let ticks = 0; ticks < 3; ticks++) {
    unsent = 0;
    server.tick();
  }
  expect([...heard.entities.values()].map(({ pose }) => pose.y)).toEqual(Array(1100).fill(5));
});

test('a summon names the items, blocks and paintings that do not exist', async () => {
  const kebab = { asset_id: 'kebab', width: 1, height: 1 };
  const visit = await open(undefined, new MemoryPacks({ a: { 'data/minecraft/painting_variant/kebab.json': kebab } }));
  const remarks = async (text) => (await visit.run(`summon ${text}`)).output.slice(1);
  const block = '{id:block_display,block_state:{Name:ston}}';
  expect(await remarks(`item_display ~ ~ ~ {item:{id:stik},Passengers:[${block},${block}]}`)).toEqual([
    'There is no item minecraft:stik in this version',
    'There is no block minecraft:ston in this version',
  ]);
  expect(await remarks('painting ~ ~ ~ {variant:kebap}')).toEqual(['There is no painting kebap in this version']);
  for (const text of ['painting ~ ~ ~ {variant:kebab}', 'wolf ~ ~ ~ {variant:ashen}', 'item ~ ~ ~ {Item:{id:stick}}']) {
    expect(await remarks(text)).toEqual([]);
  }
});

test("a sign's scores and selectors are filled in as it is written, from where it stands", async () => {
  const visit = await open();
  await visit.do('scoreboard objectives add i dummy', 'scoreboard players set a i 7', 'summon pig 20 99 0');
  await visit.do('setblock 20 99 0 oak_sign{front_text:{messages:[{selector:"@n"},"plain","",""]}}');
  await visit.do('data modify block 20 99 0 back_text.messages[3] set value {score:{name:a,objective:i}}');
  expect(await visit.do('data get block 20 99 0 front_text.messages[0].text')).toContain('"Pig"');
  expect(await visit.do('data get block 20 99 0 back_text.messages')).toContain('["", "", "", {text: "7"}]');
});

test('/skin default takes a dropped skin off, and leaves the arms', async () => {
  const visit = await open();
  await visit.do('skin slim', 'skin default');
  expect(visit.log.filter(({ type }) => type === 'default_skin')).toHaveLength(1);
  expect(visit.heard.states.self.model).toBe('slim');
});
