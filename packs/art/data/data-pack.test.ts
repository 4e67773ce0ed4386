import { expect, test } from 'vitest';
import { stateName, stateOf } from '../../../src/core/blocks/state-names.ts';
import { stackOf } from '../../../src/core/item-stack.ts';
import { LATEST_VERSION } from '../../../src/core/versions.ts';
import { builtInPacks } from '../../../src/data/built-in.ts';
import { membersOf } from '../../../src/data/id-set.ts';
import { loadData } from '../../../src/data/load-data.ts';
import { blockDrops } from '../../../src/data/loot/roll.ts';
import { craft } from '../../../src/data/recipes/craft.ts';
import { structureBlocks } from '../../../src/data/structures/place.ts';
import { compile, contextOf } from '../../../src/data/testing/data-of.ts';
import { filesOf } from '../../../src/packs/testing/files-of.ts';
import { BUILT_IN_BIOMES } from '../../../src/world/biomes.ts';
import { files } from '../extras/data-pack.ts';

const packs = await builtInPacks(await filesOf(files()), LATEST_VERSION);
const { data, problems } = await loadData({ packs: packs.map((pack) => pack.stacked), compile });

test('the built-in data and its experiment load without a remark', () => {
  expect(problems).toEqual([]);
  expect(packs[1]).toMatchObject({ id: 'flower_trails', isFeature: true, features: ['restitch:flower_trails'] });
  expect([...data.tags.get('function', 'minecraft:tick')]).toEqual(['restitch:flower_trails/tick']);
  expect(data.tags.get('block', 'minecraft:climbable')).toContain('minecraft:ladder');
});

test("a pack can name any of the game's tags", async () => {
  const counts = ['block', 'item', 'entity_type', 'worldgen/biome'].map((registry) => data.tags.ids(registry).length);
  expect(counts).toEqual([298, 235, 49, 86]);
  const files = await filesOf({ 'data/minecraft/tags/block/climbable.json': { values: ['#minecraft:chains'] } });
  const stacked = await loadData({ packs: [packs[0].stacked, { id: 'mine', layers: [{ files }] }], compile });
  expect([...stacked.data.tags.get('block', 'minecraft:climbable')]).toEqual(
    expect.arrayContaining(['minecraft:ladder', 'minecraft:iron_chain']),
  );
});

test('no recipe hides another', () => {
  expect(data.recipes.size).toBeGreaterThan(200);
  for (const id of data.recipes.keys()) {
    const { pattern, ingredients } = data.recipes.get(id);
    const cells = (pattern?.cells ?? ingredients).map((set) => set && stackOf(membersOf(data.tags, 'item', set)[0]));
    expect(craft(data, cells, pattern?.width ?? 3)?.id).toBe(id);
  }
});

test.each([
  ['stone', undefined, 'cobblestone', 1],
  ['oak_slab[type=double]', undefined, 'oak_slab', 2],
  ['wall_torch', undefined, 'torch', 1],
  ['cobblestone_wall', undefined, 'cobblestone_wall', 1],
  ['deepslate_diamond_ore', undefined, 'diamond', 1],
  ['oak_leaves', stackOf('minecraft:shears'), 'oak_leaves', 1],
])('%s drops what it should', (block, tool, item, count) => {
  expect(blockDrops(stateOf(block), contextOf(data, { tool }))).toEqual([stackOf(`minecraft:${item}`, count)]);
});

test('the biomes are those that the terrain uses', () => {
  for (const { name, temperature, downfall, waterColor } of BUILT_IN_BIOMES) {
    expect(data.biomes.get(name)).toMatchObject({ temperature, downfall, waterColor });
  }
});

test('the well has its water in the middle', () => {
  const blocks = structureBlocks(data.structures.get('restitch:well'), { random: () => 0 });
  expect(blocks.filter(({ state }) => stateName(state).includes(':water'))).toMatchObject([{ x: 1, y: 1, z: 1 }]);
});
