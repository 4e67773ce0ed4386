import { blockByName } from '../../../src/core/blocks/registry.ts';
import { isItem } from '../../../src/core/items.ts';
import { DRAWN, type Folder, id } from './names.ts';

type Entry = Record<string, unknown>;

const GENTLE_TOOL = 'restitch:gentle_tool';

export const PREDICATES: Folder = {
  gentle_tool: {
    type: id('any_of'),
    terms: [
      { items: id('shears') },
      { predicates: { [id('enchantments')]: [{ enchantments: id('silk_touch'), levels: { min: 1 } }] } },
    ].map((predicate) => ({ type: id('match_tool'), predicate })),
  },
};

const FORTUNE = 'restitch:fortune';

export const ITEM_MODIFIERS: Folder = {
  fortune: { type: id('apply_bonus'), enchantment: id('fortune'), formula: id('ore_drops') },
};

const item = (name: string, rest: Entry = {}): Entry => ({ type: id('item'), name: id(name), ...rest });
const chance = (value: number) => ({ condition: { type: id('random_chance'), chance: value } });
const inState = (state: Record<string, string>) => ({ condition: { type: id('match_block'), state } });
const firstOf = (...children: Entry[]): Entry => ({ type: id('alternatives'), children });

function count(min: number, max = min): Entry {
  return { type: id('set_count'), count: min === max ? min : { type: id('uniform'), min, max } };
}

/** What these give unless the tool is gentle. */
const CRUMBLES: Record<string, Entry> = {
  stone: item('cobblestone'),
  deepslate: item('cobbled_deepslate'),
  grass_block: item('dirt'),
  podzol: item('dirt'),
  mycelium: item('dirt'),
  cobweb: item('string'),
  gravel: firstOf(item('flint', chance(0.1)), item('gravel')),
  clay: item('clay_ball', { modifier: count(4) }),
  snow: item('snowball'),
  snow_block: item('snowball', { modifier: count(4) }),
  glowstone: item('glowstone_dust', { modifier: count(2, 4) }),
  melon: item('melon_slice', { modifier: count(3, 7) }),
  bookshelf: item('book', { modifier: count(3) }),
  dead_bush: item('stick', { modifier: count(0, 2) }),
  short_grass: item('wheat_seeds', chance(0.125)),
  fern: item('wheat_seeds', chance(0.125)),
};

const ORES: Record<string, readonly [item: string, min: number, max: number]> = {
  coal: ['coal', 1, 1],
  copper: ['raw_copper', 2, 5],
  iron: ['raw_iron', 1, 1],
  gold: ['raw_gold', 1, 1],
  redstone: ['redstone', 4, 5],
  lapis: ['lapis_lazuli', 4, 9],
  diamond: ['diamond', 1, 1],
  emerald: ['emerald', 1, 1],
};

const CROPS: Record<string, readonly [seed: string, harvest: string]> = {
  wheat: ['wheat_seeds', 'wheat'],
  carrots: ['carrot', 'carrot'],
  potatoes: ['potato', 'potato'],
};

const OTHER_ITEMS: Record<string, string> = { farmland: 'dirt', dirt_path: 'dirt', kelp_plant: 'kelp' };

/** An entry for each pool. */
function dropsOf(block: string): Entry[] {
  const whole = item(block, { condition: GENTLE_TOOL });
  const ore = ORES[/([a-z]+)_ore$/.exec(block)?.[1] ?? ''];
  const sapling = block.replace(/_leaves$/, '_sapling');
  if (ore) return [firstOf(whole, item(ore[0], { modifier: [count(ore[1], ore[2]), FORTUNE] }))];
  if (block in CRUMBLES) return [firstOf(whole, CRUMBLES[block])];
  if (block in CROPS) return [item(CROPS[block][0]), item(CROPS[block][1], inState({ age: '7' }))];
  if (block in OTHER_ITEMS) return [item(OTHER_ITEMS[block])];
  if (block.startsWith('potted_')) return [item('flower_pot'), item(block.replace('potted_', ''))];
  if (block === 'bedrock' || !isItem(id(block))) return [];
  if (block.endsWith('_slab')) return [item(block, { modifier: { ...count(2), ...inState({ type: 'double' }) } })];
  if (sapling !== block) {
    return [firstOf(whole, ...(DRAWN.has(sapling) ? [item(sapling, chance(0.05))] : []), item('stick', chance(0.05)))];
  }
  return [/glass|(^|_)ice$|^(vine|seagrass|tall_grass|large_fern)$/.test(block) ? whole : item(block)];
}

/** Of a block that takes two cells, one drops the loot. */
function inOneHalf(block: string): Entry {
  const has = (value: string) => blockByName(block)?.properties.some(({ values }) => values.includes(value));
  if (has('lower')) return inState({ half: 'lower' });
  return has('head') ? inState({ part: 'head' }) : {};
}

const poolsOf = (block: string) => dropsOf(block).map((entry) => ({ rolls: 1, ...inOneHalf(block), entries: [entry] }));

export const BLOCK_LOOT: Folder = Object.fromEntries(
  [...DRAWN]
    .map((block) => [`blocks/${block}`, { type: id('block'), pools: poolsOf(block) }] as const)
    .filter(([, table]) => table.pools.length > 0),
);

export const GIFTS: Folder = {
  'gifts/building_supplies': {
    pools: [
      {
        rolls: 3,
        entries: ['glass', 'lantern', 'bricks', 'ladder'].map((name) => item(name, { modifier: count(2, 6) })),
      },
    ],
  },
};
