import { describe, expect, test } from 'vitest';
import { UP } from '../core/direction.ts';
import { MemoryPacks } from './testing/memory-packs.ts';
import { MemoryStorage } from './testing/memory-storage.ts';
import { openServer, Visit } from './testing/visit.ts';

const [OVERWORLD, NETHER, END] = ['overworld', 'the_nether', 'the_end'].map((path) => `minecraft:${path}`);
const open = (storage = new MemoryStorage(), options = {}) =>
  openServer(storage, {
    packs: new MemoryPacks({}, { withBuiltIn: true }),
    newWorld: { preset: 'minecraft:classic_flat' },
    ...options,
  });
const travel = (dimension) => `execute in ${dimension} run tp @s 0.5 64 0.5`;
const passes = async (visit, test) => (await visit.run(`execute ${test}`)).ok;
/** What a client has, once all that was sent to it has come. */
async function seenBy(visit) {
  await visit.do('list');
  const { entities, blockEntities, states } = visit.heard;
  return {
    dimension: states.dimension.dimension,
    entities: [...entities.values()].map(({ type, player }) => player?.name ?? type.slice(10)).sort(),
    blocks: [...blockEntities.values()].map(({ data }) => data.CustomName),
  };
}

describe('dimensions', () => {
  test('each has its own ground, biomes and light, which replace the last', async () => {
    const visit = await new Visit(await open()).look();
    const { world } = visit.remote;
    const here = async () => {
      await visit.until(() => world.chunk(0, 0));
      return [visit.nameAt(0, 63, 0), world.biomeAt(0, 0).name, world.getLight(0, 200, 0) >> 4];
    };
    expect(await visit.do(travel(NETHER))).toBe(`Teleported Player to 0.5, 64, 0.5 in ${NETHER}`);
    expect(await here()).toEqual(['netherrack', 'minecraft:nether_wastes', 0]);
    await visit.do('setblock 0 319 0 stone', 'setblock 0 319 0 air');
    expect(world.getLight(0, 319, 0)).toBe(0);
    await visit.do(travel(END));
    expect(await here()).toEqual(['end_stone', END, 15]);
    await visit.do(travel(OVERWORLD));
    expect(await here()).toEqual(['air', 'minecraft:plains', 15]);
  });

  test('`in` scales the place, `at` follows an entity, and only a selector that names a place stays', async () => {
    const visit = new Visit(await open());
    await visit.do('tp @s 80.0 70 -16.0', 'execute in the_nether run summon pig');
    expect(await passes(visit, 'in the_nether positioned 10.0 70 -2.0 if entity @e[type=pig,distance=0]')).toBe(true);
    expect(await passes(visit, 'if entity @e[type=pig]')).toBe(true);
    expect(await passes(visit, 'if entity @e[type=pig,distance=0..]')).toBe(false);
    expect(await passes(visit, 'at @e[type=pig] if dimension the_nether if block 0 0 0 bedrock')).toBe(true);
    expect(await passes(visit, 'as @e[type=pig] if dimension the_nether')).toBe(false);
    const inNether = '{type:"entity_properties",entity:"this",predicate:{location:{dimension:"the_nether"}}}';
    expect(await passes(visit, `as @e[type=pig] if predicate ${inNether}`)).toBe(true);
    expect(await passes(visit, `in the_nether if predicate ${inNether}`)).toBe(false);
    expect((await visit.run('ride @s mount @n[type=pig]')).output).toEqual(['Pig is in another dimension']);
    await visit.do('tp @n[type=pig]');
    expect(await visit.do('data get entity @s Dimension')).toContain(NETHER);
    expect((await visit.run('execute in t:moon run tp @s ~ ~ ~')).output[0]).toContain('no dimension t:moon');
    await visit.do('kill');
    expect((await seenBy(visit)).dimension).toBe(OVERWORLD);
  });

  test('a client has the players, entities, blocks and waypoints of its own alone', async () => {
    const server = await open();
    const [ann, bob] = [new Visit(server, 'Ann'), new Visit(server, 'Bob')];
    await ann.do('summon pig', 'setblock 1 64 1 chest{CustomName:"up"}', 'setblock 2 64 1 chest{CustomName:"too"}');
    await ann.do(travel(NETHER), 'summon ghast', 'setblock 1 64 1 chest{CustomName:"down"}', 'waypoint add pit');
    expect(await seenBy(ann)).toEqual({ dimension: NETHER, entities: ['ghast'], blocks: ['down'] });
    expect(await seenBy(bob)).toEqual({ dimension: OVERWORLD, entities: ['pig'], blocks: ['up', 'too'] });
    expect([ann, bob].map(({ heard }) => heard.states.waypoints.waypoints.map(({ id }) => id))).toEqual([
      ['pit'],
      ['spawn'],
    ]);
    expect((await seenBy(new Visit(server, 'Cy'))).entities).toEqual(['Bob', 'pig']);

    await bob.do('ride @s mount @n[type=pig]', 'tp @n[type=pig] Ann');
    expect(await seenBy(ann)).toMatchObject({ entities: ['Bob', 'ghast', 'pig'] });
    expect(await seenBy(bob)).toEqual({ dimension: NETHER, entities: ['Ann', 'ghast', 'pig'], blocks: ['down'] });
  });

  test('what happens at a place is not felt at the same place elsewhere', async () => {
    const server = await open();
    const [ann, bob] = [new Visit(server, 'Ann'), new Visit(server, 'Bob')];
    await bob.do(travel(OVERWORLD), 'clear', 'setblock 1 64 1 chest');
    await ann.do(travel(END), 'gamemode spectator', 'summon item ~ ~ ~ {Item:{id:"apple"}}', 'particle flame');
    await ann.do('playsound ui.button.click master @a', 'setblock 0 63 0 air destroy');
    server.tick();
    await bob.act({ kind: 'use', hit: { block: [1, 64, 1], face: UP, point: [1, 65, 1] }, sneaking: false });
    expect(bob.items).toEqual([]);
    expect(bob.log.filter(({ type }) => /^(sound|particles|block_event)$/.test(type))).toEqual([]);
    expect(bob.heard.states.menu.menu).toBeDefined();
    await bob.do(travel(END));
    expect(bob.heard.states.menu.menu).toBeUndefined();
  });

  test('all of it is there after a restart', async () => {
    const storage = new MemoryStorage();
    const first = new Visit(await open(storage));
    await first.do('weather thunder', travel(END), 'summon shulker', 'setblock 1 64 1 chest{CustomName:"far"}');
    const again = new Visit(await open(storage));
    expect(await seenBy(again)).toEqual({ dimension: END, entities: ['shulker'], blocks: ['far'] });
    expect(again.heard.states.weather.weather).toBe('thunder');
    expect(await passes(again, 'if block 1 64 1 chest in overworld if block 1 64 1 air')).toBe(true);
  });

  test('a journey that cannot be saved is taken back', async () => {
    const storage = new MemoryStorage();
    const visit = new Visit(await open(storage, { refusesUnsaved: true }));
    await visit.do('summon pig');
    storage.fault = 'full';
    for (const command of [travel(NETHER), 'weather rain']) expect((await visit.run(command)).ok).toBe(false);
    storage.fault = undefined;
    expect(await seenBy(visit)).toMatchObject({ dimension: OVERWORLD, entities: ['pig'] });
    expect([visit.stance.pose.y, visit.heard.states.weather.weather]).toEqual([-60, 'clear']);
  });
});

test('weather lasts as long as it is told to, and only under an open sky', async () => {
  const server = await open();
  const visit = new Visit(server);
  const check = (fields, where = '') => passes(visit, `${where}if predicate {type:"weather_check",${fields}}`);
  expect([await check('raining:false'), await check('raining:true')]).toEqual([true, false]);
  await visit.do('weather rain 2t');
  server.tick();
  expect([await check('raining:true,thundering:false'), await check('thundering:true')]).toEqual([true, false]);
  expect(await check('raining:true', 'in the_end ')).toBe(false);
  server.tick();
  await visit.do('list');
  expect(visit.heard.states.weather.weather).toBe('clear');
  expect((await visit.run('execute in the_nether run weather thunder')).output).toEqual([
    'Set the weather to thunder',
    `There is no weather in ${NETHER}`,
  ]);
  expect(await check('raining:true,thundering:true')).toBe(true);
});
