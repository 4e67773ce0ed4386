import { describe, expect, test } from 'vitest';
import { deferred } from '../core/deferred.ts';
import { UP } from '../core/direction.ts';
import { newWorldPacks } from '../data/repository.ts';
import { biomeTint } from '../world/biomes.ts';
import { MemoryPacks } from './testing/memory-packs.ts';
import { MemoryStorage } from './testing/memory-storage.ts';
import { openServer, Visit } from './testing/visit.ts';

const FUNCTION = 'data/t/function/f.mcfunction';
const BROKEN = { 'data/t/recipe/bad.json': '{\n"type": }' };
const returning = (value: number) => ({ [FUNCTION]: `return ${value}` });

describe('reloading', () => {
  test('tells the player what a problem misses', async () => {
    const packs = new MemoryPacks();
    packs.packs.a = { 'data/t/predicate/p.json': '"t:absent"' };
    const visit = new Visit(await openServer(undefined, { packs }));
    await visit.do('reload');
    expect(visit.heard.states.data_problems.problems).toMatchObject([
      { code: 'data/missing-reference', missing: { id: 't:absent', directory: 'predicate', extension: '.json' } },
    ]);
  });

  test('finds new packs, and on failure names the line and keeps the data and the selection', async () => {
    const packs = new MemoryPacks();
    const visit = new Visit(await openServer(undefined, { packs }));
    packs.packs.a = returning(1);
    await visit.do('reload');
    expect(visit.heard.states.commands.tree.ids.function).toEqual(['t:f']);
    packs.packs.b = { ...returning(2), ...BROKEN };
    expect(await visit.run('reload')).toEqual({
      ok: false,
      output: [expect.any(String), expect.stringContaining('file/b: data/t/recipe/bad.json:2')],
    });
    expect(visit.heard.states.data_problems.problems).toContainEqual(
      expect.objectContaining({ severity: 'fatal', line: 2 }),
    );
    expect([await visit.do('function t:f'), await visit.do('datapack list')]).toEqual([
      expect.stringMatching(/returned 1$/),
      expect.stringMatching(/vanilla, file\/a$/),
    ]);
  });

  test('tells errors before warnings, counts old dialect and what is not run, and names every bad file', async () => {
    const old = { condition: 'random_chance', chance: 1 };
    const packs = new MemoryPacks({
      a: {
        'data/t/predicate/a.json': old,
        'data/t/predicate/b.json': old,
        'data/t/functions/plural.mcfunction': 'say',
        'data/t/function/typo.mcfunction': 'sya',
        [FUNCTION]: 'difficulty hard',
      },
    });
    const server = await openServer(undefined, { packs });
    expect((await server.run('reload')).output).toEqual([
      'Reloaded 2 data packs',
      expect.stringContaining('typo.mcfunction:1'),
      expect.stringMatching(/older version.*1 more file is like it/),
      expect.stringContaining('Rename it to "function"'),
      'file/a: 1 feature is not run here',
    ]);
    packs.packs.b = { ...BROKEN, 'data/t/predicate/bad.json': '{' };
    const { output } = await server.run('reload');
    expect(
      output
        .slice(1)
        .map((line) => line.split(': ')[1])
        .sort(),
    ).toEqual(['data/t/predicate/bad.json:1', 'data/t/recipe/bad.json:2']);
  });

  test('a new pack is still found after another was switched off', async () => {
    const packs = new MemoryPacks({ a: returning(1) });
    const visit = new Visit(await openServer(undefined, { packs }));
    Object.assign(packs.packs, { b: returning(2), c: {} });
    await visit.do('datapack disable "file/a"', 'datapack enable "file/c"', 'reload');
    expect(await visit.do('datapack list')).toMatch(/: vanilla, file\/c, file\/b$/);
  });

  test('packs that are out of reach keep their places, on or off', async () => {
    const [storage, packs] = [new MemoryStorage(), new MemoryPacks({ a: returning(1), b: returning(2), c: {} })];
    await new Visit(await openServer(storage, { packs })).do('datapack disable "file/c"');
    const away = ['file/a', 'file/c'];
    const problems = away.map((pack) => ({
      severity: 'warning',
      code: 'pack/unavailable',
      pack,
      path: '',
      message: '',
    }));
    const list = async () => ({ packs: (await packs.list()).packs.filter(({ id }) => !away.includes(id)), problems });
    const meanwhile = await openServer(storage, { packs: { list } });
    expect((await meanwhile.run('reload')).output[0]).toBe('Reloaded 2 data packs');
    const later = await openServer(storage, { packs });
    expect((await later.run('datapack list enabled')).output[0]).toMatch(/: vanilla, file\/a, file\/b$/);
  });

  test('lets the server tick on the old data meanwhile', async () => {
    const packs = new MemoryPacks({ a: returning(1) });
    let gate = Promise.resolve();
    const server = await openServer(undefined, { packs: { list: () => gate.then(() => packs.list()) } });
    const release = deferred();
    gate = release.promise;
    packs.packs.a = returning(2);
    const reloaded = server.run('reload');
    server.tick();
    expect([(await server.run('time query gametime')).output, (await server.run('function t:f')).output]).toEqual([
      ['The game time is 1'],
      ['Ran t:f, which returned 1'],
    ]);
    release.resolve();
    await reloaded;
    expect((await server.run('function t:f')).output).toEqual(['Ran t:f, which returned 2']);
  });

  test('/datapack orders, disables and creates packs, and the world remembers', async () => {
    const [storage, packs] = [new MemoryStorage(), new MemoryPacks({ a: returning(1), b: returning(2) })];
    const visit = new Visit(await openServer(storage, { packs }));
    expect(await visit.do('datapack disable "file/b"', 'reload', 'function t:f')).toContain('returned 1');
    await visit.do(
      'datapack enable "file/b" before "file/a"',
      'datapack create c "Mine"',
      'reload',
      'datapack disable "file/a"',
    );
    for (const name of ['C', '"../up"', 'nul']) expect((await visit.run(`datapack create ${name} "x"`)).ok).toBe(false);
    expect((await (await openServer(storage, { packs })).run('datapack list')).output).toEqual([
      'Enabled data packs, lowest first (3): vanilla, file/b, file/c',
      'Available data packs (1): file/a',
    ]);
  });

  test('a broken pack keeps a world shut and unwritten, except in safe mode', async () => {
    const [storage, packs] = [new MemoryStorage(), new MemoryPacks({ b: BROKEN })];
    await expect(openServer(storage, { packs })).rejects.toThrow('file/b: data/t/recipe/bad.json:2');
    expect(storage.texts.size).toBe(0);
    const server = await openServer(storage, { packs, safeMode: true });
    expect((await server.run('datapack list enabled')).output[0]).toMatch(/: vanilla$/);
  });
});

describe('with the built-in data', () => {
  async function enter(files = {}, experiments: string[] = [], storage = new MemoryStorage()) {
    const packs = new MemoryPacks({ t: files }, { withBuiltIn: true });
    const newWorld = { preset: 'minecraft:classic_flat', packs: newWorldPacks(experiments) };
    const server = await openServer(storage, { packs, newWorld });
    return { server, visit: new Visit(server) };
  }
  const PLACE = {
    kind: 'use',
    hit: { block: [5, -61, 17], face: UP, point: [5.5, -60, 17.5] },
    sneaking: false,
  } as const;

  test('in survival, placing spends an item and breaking gives what the loot table says', async () => {
    const pools = [{ rolls: 1, entries: [{ type: 'item', name: 'emerald', modifier: 't:three' }] }];
    const { visit } = await enter({
      'data/minecraft/loot_table/blocks/bricks.json': { pools },
      'data/t/item_modifier/three.json': { type: 'set_count', count: 3 },
    });
    await visit.do('clear', 'give @s bricks', 'gamemode survival');
    await visit.act(PLACE);
    for (const y of [-60, -61]) await visit.act({ kind: 'break', block: [5, y, 17] });
    expect(visit.items).toEqual(['3 emerald', '1 dirt']);
    expect((await visit.act({ kind: 'set_slot', slot: 0, stack: null })).ok).toBe(false);
  });

  test('what a command drops is picked up by a player who comes near', async () => {
    const { server, visit } = await enter();
    await visit.do('clear', 'fill 10 -61 17 11 -61 17 air destroy');
    server.tick();
    expect((await visit.run('clear')).ok).toBe(false);
    await visit.do('tp 10 -61 17');
    server.tick();
    await visit.until(() => visit.items.length > 0);
    expect([visit.items, visit.heard.entities.size]).toEqual([['2 dirt'], 0]);
  });

  test('the grid crafts by a recipe with a tag, and gives back what is left', async () => {
    const { visit } = await enter();
    await visit.do('clear', 'give @s birch_planks 4');
    await visit.act({ kind: 'open_menu', name: 'crafting' });
    await visit.act({ kind: 'click_slot', slot: 37, way: 'left' });
    for (const slot of [2, 2, 5]) await visit.act({ kind: 'click_slot', slot, way: 'right' });
    const { id, slots } = visit.heard.states.menu.menu;
    expect(slots[0].id).toBe('minecraft:stick');
    await visit.act({ kind: 'click_slot', slot: 0, way: 'shift' });
    await visit.act({ kind: 'close_menu', id });
    expect(visit.items).toEqual(['2 birch_planks', '4 stick']);
  });

  test.each([
    [{ trigger: 'inventory_changed', conditions: { items: [{ items: 'bricks' }] } }],
    [{ trigger: 'placed_block', conditions: { location: { type: 'match_block', blocks: 'bricks' } } }],
  ])('an advancement on %j gives its toast and reward once, and is saved with the rest', async (criterion) => {
    const display = { icon: 'bricks', title: 'Mason', description: '', background: 'a:b' };
    const files = {
      'data/t/advancement/a.json': { criteria: { c: criterion }, display, rewards: { function: 't:f' } },
      [FUNCTION]: 'scoreboard players add @s n 1\nsummon pig',
    };
    const storage = new MemoryStorage();
    const toasts = [];
    for (const setup of ['scoreboard objectives add n dummy', 'setblock 5 -60 17 air']) {
      const { visit } = await enter(files, [], storage);
      await visit.do(setup, 'clear', 'give @s bricks');
      await visit.act(PLACE);
      toasts.push(visit.log.filter((each) => each.type === 'advancement' && each.title === 'Mason').length);
    }
    const { visit } = await enter(files, [], storage);
    expect(await visit.do('scoreboard players get @s n')).toBe('Player has 1 [n]');
    expect([toasts, visit.items, visit.heard.entities.size]).toEqual([[1, 0], ['1 bricks'], 1]);
  });

  test('tags say what is climbed, biomes give colours, and templates are placed', async () => {
    const biome = {
      temperature: 0.1,
      downfall: 0,
      has_precipitation: false,
      effects: { water_color: '#102030', grass_color: '#ff0000' },
    };
    const { visit } = await enter({
      'data/minecraft/tags/block/climbable.json': { values: ['glass'] },
      'data/minecraft/worldgen/biome/plains.json': biome,
    });
    await visit.do('place template restitch:well 0 0 0 clockwise_90');
    expect((await visit.run('fill 1 0 0 9 9 9 air')).ok).toBe(false);
    await visit.do('fill -9 0 0 0 9 9 air');
    expect(visit.heard.states.climbable.blocks).toEqual(
      expect.arrayContaining(['minecraft:ladder', 'minecraft:glass']),
    );
    const [plains] = visit.remote.world.biomes;
    expect([plains.temperature, plains.waterColor, biomeTint(plains, 'grass', 0)]).toEqual([0.1, 0x102030, 0xff0000]);
  });

  test.each([
    [[], false],
    [['flower_trails'], true],
  ])('with the experiments %j, flowers follow a player: %s', async (experiments, blooms) => {
    const { server, visit } = await enter({}, experiments);
    await visit.do('reload');
    for (let tick = 0; tick < 2000; tick++) server.tick();
    expect((await visit.run('execute unless block ~ ~ ~ air')).ok).toBe(blooms);
  });
});

test('a heap of loot beyond all measure leaves a save that opens', async () => {
  const storage = new MemoryStorage();
  const server = await openServer(storage);
  const entries = [{ type: 'item', name: 'stick', modifier: { type: 'set_count', count: 1e30 } }];
  await server.run(
    `loot spawn 0 0 0 loot ${JSON.stringify({ pools: [{ rolls: 1, entries }] }).replace('1e+30', '1e30')}`,
  );
  const later = await openServer(storage);
  expect([later.unsaved, (await later.run('kill @e')).output]).toEqual([undefined, ['Killed Item']]);
});
