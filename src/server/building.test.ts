import { describe, expect, test } from 'vitest';
import { stateName, stateOf } from '../core/blocks/state-names.ts';
import { DOWN, EAST, UP } from '../core/direction.ts';
import { MemoryPacks } from './testing/memory-packs.ts';
import { MemoryStorage } from './testing/memory-storage.ts';
import { openServer, Visit } from './testing/visit.ts';

const full = (name) => stateName(stateOf(name)).replace('minecraft:', '');

/** A player in the sky who looks south, at 0 200 -3. `block` and the actions count y from 200. */
async function start(packs = {}, storage = new MemoryStorage()) {
  const visit = new Visit(await openServer(storage, { packs: new MemoryPacks(packs, { withBuiltIn: true }) }));
  await visit.do('/tp @s 0.5 200 -3.5 0 0');
  await visit.look();
  return Object.assign(visit, {
    block: (x, y, z) => visit.nameAt(x, 200 + y, z),
    dig: (x, y, z) => visit.act({ kind: 'break', block: [x, 200 + y, z] }),
    click: ([x, y, z], face, sneaking = false) =>
      visit.act({ kind: 'use', hit: { block: [x, 200 + y, z], face, point: [x + 0.5, 200.5 + y, z + 0.5] }, sneaking }),
    async place(item, ...click) {
      await visit.do(`/item replace entity @s weapon.mainhand with ${item}`);
      return (await this.click(...click)).ok;
    },
  });
}

const shared = await start();
async function cleared() {
  await shared.do('/gamemode creative', '/setblock 0 195 0 stone', '/fill -4 195 -2 9 205 4 air strict');
  return shared;
}

const ABOVE = [
  [0, 1, 0],
  [0, 2, 0],
  [0, 3, 0],
];
const BELOW = [
  [0, -1, 0],
  [0, -2, 0],
  [0, -3, 0],
];
const BESIDE = [
  [1, 0, 0],
  [1, -1, 0],
  [1, -2, 0],
];

describe('support', () => {
  test.each([
    ...[
      'torch',
      'rail',
      'red_carpet',
      'oak_sign',
      'red_banner',
      'copper_lantern',
      'stone_pressure_plate',
      'repeater',
      'redstone_wire',
      'candle',
      'cake',
      'snow',
      'lever[face=floor]',
      'amethyst_cluster',
      'bell[attachment=floor]',
      'red_mushroom',
    ].map((name) => ['stone', ABOVE, [name]]),
    ...['wall_torch', 'ladder', 'oak_button', 'oak_wall_sign', 'red_wall_banner', 'tripwire_hook'].map((name) => [
      'stone',
      BESIDE,
      [`${name}[facing=east]`],
    ]),
    ['stone', ABOVE, ['oak_door', 'oak_door[half=upper]']],
    ['stone', ABOVE, ['red_carpet', 'blue_carpet', 'moss_carpet']],
    ['stone', ABOVE, ['oak_sign', 'oak_sign', 'red_banner']],
    ['stone', ABOVE, ['scaffolding', 'scaffolding', 'torch']],
    ['oak_fence', ABOVE, ['torch']],
    ['grass_block', ABOVE, ['sunflower', 'sunflower[half=upper]']],
    ['dirt', ABOVE, ['oak_sapling']],
    ['dirt', ABOVE, ['bamboo', 'bamboo', 'bamboo']],
    ['farmland', ABOVE, ['wheat']],
    ['sand', ABOVE, ['cactus', 'cactus', 'cactus_flower']],
    ['stone', BELOW, ['lantern[hanging=true]']],
    ['stone', BELOW, ['oak_hanging_sign', 'oak_hanging_sign']],
    ['stone', BELOW, ['cave_vines_plant', 'cave_vines_plant', 'cave_vines']],
    ['stone', BELOW, ['pointed_dripstone[vertical_direction=down]', 'pointed_dripstone[vertical_direction=down]']],
    ['stone', BESIDE, ['vine[west=true]', 'vine[west=true]', 'vine[west=true]']],
    ['jungle_log', BESIDE, ['cocoa[facing=west]']],
  ])('%s holds %j: %j', async (base, cells, names) => {
    const visit = await cleared();
    const present = () => names.map((_, at) => visit.block(...cells[at]));
    const build = () =>
      visit.do(
        `/setblock 0 200 0 ${base}`,
        ...names.map((name, at) => `/setblock ${cells[at][0]} ${200 + cells[at][1]} 0 ${name}`),
      );
    for (const remove of [
      () => visit.dig(0, 0, 0),
      () => visit.do('/setblock 0 200 0 air'),
      () => visit.do('/fill 0 200 -1 0 200 1 air'),
      () => visit.do(`/setblock 0 200 0 ${base} destroy`, '/setblock 0 200 0 air strict'),
    ]) {
      await build();
      // Its support comes anew, which it survives.
      await visit.do('/setblock 0 200 0 air strict');
      expect(present()).toEqual(names.map(full));
      await visit.do(`/setblock 0 200 0 ${base}`);
      expect(present()).toEqual(names.map(full));
      await remove();
      expect(present()).toEqual(names.map(() => 'air'));
    }
  });

  test('the kind of support counts, and a block that a command left in the air stays', async () => {
    const visit = await cleared();
    await visit.do('/fill 0 200 0 2 200 0 dirt', '/fill 0 201 0 1 201 0 torch', '/setblock 2 201 0 poppy');
    await visit.do('/setblock 0 200 0 oak_slab', '/setblock 1 200 0 oak_slab[type=top]', '/setblock 2 200 0 stone');
    expect([0, 1, 2].map((x) => visit.block(x, 1, 0))).toEqual(['air', 'torch', 'air']);
    await visit.do('/setblock 5 203 0 torch', '/setblock 6 203 0 stone');
    expect(visit.block(5, 3, 0)).toBe('torch');
  });

  test('halves go together, water stays, and lichen keeps the faces that are held', async () => {
    const visit = await cleared();
    await visit.do('/setblock 0 200 0 red_bed[facing=east]', '/setblock 1 200 0 red_bed[facing=east,part=head]');
    await visit.do('/fill 3 200 0 3 200 2 stone', '/setblock 4 200 0 ladder[facing=east,waterlogged=true]');
    await visit.do('/setblock 4 199 2 stone', '/setblock 4 200 2 glow_lichen[west=true,down=true]');
    await visit.do('/setblock 1 200 0 air', '/fill 3 200 0 3 200 2 air');
    expect([visit.block(0, 0, 0), visit.block(4, 0, 0), visit.block(4, 0, 2)]).toEqual(
      ['air', 'water', 'glow_lichen[down=true]'].map(full),
    );
  });

  test('a player places nothing that would float, and a trapdoor sheds its load', async () => {
    const visit = await cleared();
    await visit.do('/setblock 0 200 0 stone', '/setblock 2 200 0 oak_trapdoor[half=top]');
    expect(await visit.place('poppy', [0, 0, 0], UP)).toBe(false);
    expect(await visit.place('torch', [0, 0, 0], DOWN)).toBe(false);
    expect(await visit.place('oak_door', [0, 0, 0], EAST)).toBe(false);
    expect(await visit.place('torch', [2, 0, 0], UP, true)).toBe(true);
    await visit.click([2, 0, 0], UP);
    expect(visit.block(2, 1, 0)).toBe('air');
  });

  test('in survival, each block that comes down is given once, and stays down after a restart', async () => {
    const storage = new MemoryStorage();
    const visit = await start({}, storage);
    await visit.do(
      '/clear',
      '/gamemode survival',
      '/setblock 0 200 0 dirt',
      '/setblock 1 200 0 wall_torch[facing=east]',
    );
    await visit.do('/setblock 0 201 0 oak_door', '/setblock 0 202 0 oak_door[half=upper]');
    await visit.dig(0, 0, 0);
    expect(visit.items.sort()).toEqual(['1 dirt', '1 oak_door', '1 torch']);
    await visit.do('/setblock 5 200 0 dirt', '/setblock 5 201 0 torch', '/setblock 5 200 0 air');
    await visit.do('/execute if entity @e[type=item,x=5.5,y=201.5,z=0.5,distance=..0.1]');
    const again = await start({}, storage);
    expect([again.block(0, 2, 0), again.block(5, 1, 0)]).toEqual(['air', 'air']);
  });

  test('a data pack says what a plant grows on', async () => {
    const visit = await start({
      soil: { 'data/minecraft/tags/block/supports_vegetation.json': { values: ['stone'] } },
    });
    await visit.do('/setblock 0 200 0 stone');
    expect(await visit.place('poppy', [0, 0, 0], UP)).toBe(true);
  });
});

describe('chests', () => {
  const row = (visit, length) => Array.from({ length }, (_, x) => visit.block(x, 0, 0));
  async function placed(...items) {
    const visit = await cleared();
    await visit.do('/fill 0 199 0 3 199 0 stone');
    for (const [x, item] of items.entries()) await visit.place(item, [x, -1, 0], UP);
    return visit;
  }

  test.each([
    [
      ['chest', 'chest', 'chest'],
      ['chest[type=left]', 'chest[type=right]', 'chest'],
    ],
    [
      ['chest', 'trapped_chest', 'trapped_chest'],
      ['chest', 'trapped_chest[type=left]', 'trapped_chest[type=right]'],
    ],
    [
      ['ender_chest', 'ender_chest', 'copper_chest', 'chest'],
      ['ender_chest', 'ender_chest', 'copper_chest', 'chest'],
    ],
    [
      ['oxidized_copper_chest', 'waxed_exposed_copper_chest'],
      ['exposed_copper_chest[type=left]', 'exposed_copper_chest[type=right]'],
    ],
    [
      ['waxed_copper_chest', 'waxed_weathered_copper_chest'],
      ['waxed_copper_chest[type=left]', 'waxed_copper_chest[type=right]'],
    ],
  ])('%j in a row become %j', async (items, expected) => {
    expect(row(await placed(...items), items.length)).toEqual(expected.map(full));
  });

  test('a half is single again when the other is broken or replaced', async () => {
    const visit = await placed('chest', 'chest', 'chest', 'chest');
    await visit.dig(0, 0, 0);
    await visit.do('/setblock 3 200 0 stone');
    expect(row(visit, 4)).toEqual(['air', 'chest', 'chest', 'stone'].map(full));
  });

  test('sneaking keeps a chest single, or pairs it with the one that was clicked', async () => {
    const visit = await placed('chest');
    await visit.place('chest', [1, -1, 0], UP, true);
    await visit.do('/setblock 2 200 0 chest[facing=south]');
    await visit.place('chest', [2, 0, 0], EAST, true);
    expect(row(visit, 4)).toEqual(
      ['chest', 'chest', 'chest[facing=south,type=right]', 'chest[facing=south,type=left]'].map(full),
    );
  });

  test('commands pair only the halves that they spell out', async () => {
    const visit = await cleared();
    await visit.do('/fill 0 200 0 1 200 0 chest', '/setblock 2 200 0 chest[type=left]', '/setblock 3 200 0 chest');
    expect(row(visit, 4)).toEqual(['chest', 'chest', 'chest[type=left]', 'chest[type=right]'].map(full));
  });
});

test('a spectator breaks, places and uses nothing', async () => {
  const visit = await cleared();
  await visit.do('/setblock 0 200 0 oak_trapdoor', '/setblock 1 200 0 stone', '/gamemode spectator');
  const outcomes = [(await visit.dig(1, 0, 0)).ok, (await visit.click([0, 0, 0], UP)).ok];
  expect([...outcomes, await visit.place('stone', [1, 0, 0], UP)]).toEqual([false, false, false]);
});
