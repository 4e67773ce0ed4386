import { COLORS, DRAWN, type Folder, id, WOODS } from './names.ts';

type Recipe = readonly [name: string, file: unknown];

/** `pattern` has its rows joined by '/', and names the ingredients A, B and C. */
function shaped(result: string, count: number, pattern: string, ...ingredients: string[]): Recipe {
  const key = Object.fromEntries(ingredients.map((ingredient, at) => ['ABC'[at], id(ingredient)]));
  return [result, { type: id('crafting_shaped'), pattern: pattern.split('/'), key, result: { id: id(result), count } }];
}

function shapeless(result: string, count: number, ...ingredients: string[]): Recipe {
  const file = { type: id('crafting_shapeless'), ingredients: ingredients.map(id), result: { id: id(result), count } };
  return [result, file];
}

function from(source: string, [name, file]: Recipe): Recipe {
  return [`${name}_from_${source}`, file];
}

const CUTS: Record<string, readonly [count: number, pattern: string]> = {
  slab: [6, 'AAA'],
  stairs: [4, 'A  /AA /AAA'],
  wall: [6, 'AAA/AAA'],
  button: [1, 'A'],
  pressure_plate: [1, 'AA'],
};

/** 'stone_brick_slab' is cut from 'stone_bricks', and 'oak_slab' from 'oak_planks'. */
function cuts(): Recipe[] {
  return [...DRAWN].flatMap((name) => {
    const [, stem, cut] = new RegExp(`^(.+)_(${Object.keys(CUTS).join('|')})$`).exec(name) ?? [];
    const material = cut && [`${stem}_planks`, `${stem}s`, stem, `${stem}_block`].find((each) => DRAWN.has(each));
    return material ? [shaped(name, ...CUTS[cut], material)] : [];
  });
}

function woodwork(wood: string): Recipe[] {
  const planks = `${wood}_planks`;
  return [
    shapeless(planks, 4, `#${wood}_logs`),
    shaped(`${wood}_wood`, 3, 'AA/AA', `${wood}_log`),
    shaped(`${wood}_door`, 3, 'AA/AA/AA', planks),
    shaped(`${wood}_trapdoor`, 2, 'AAA/AAA', planks),
    shaped(`${wood}_fence`, 3, 'ABA/ABA', planks, 'stick'),
    shaped(`${wood}_fence_gate`, 1, 'BAB/BAB', planks, 'stick'),
  ];
}

function dyeing(color: string): Recipe[] {
  const dye = `${color}_dye`;
  return [
    shapeless(`${color}_wool`, 1, dye, '#wool'),
    shaped(`${color}_carpet`, 3, 'AA', `${color}_wool`),
    shaped(`${color}_terracotta`, 8, 'AAA/ABA/AAA', 'terracotta', dye),
    shaped(`${color}_stained_glass`, 8, 'AAA/ABA/AAA', 'glass', dye),
    shaped(`${color}_stained_glass_pane`, 16, 'AAA/AAA', `${color}_stained_glass`),
  ];
}

const FLOWER_DYES = { poppy: 'red', dandelion: 'yellow', cornflower: 'blue', allium: 'magenta', peony: 'pink' };

/** Nine of the item make the block, and the block gives them back. */
const STORAGE = {
  coal_block: 'coal',
  diamond_block: 'diamond',
  emerald_block: 'emerald',
  lapis_block: 'lapis_lazuli',
  redstone_block: 'redstone',
  hay_block: 'wheat',
  ...Object.fromEntries(
    ['copper', 'iron', 'gold'].flatMap((metal) => [
      [`${metal}_block`, `${metal}_ingot`],
      [`raw_${metal}_block`, `raw_${metal}`],
    ]),
  ),
};

/** Four in a square make four. */
const DRESSED = {
  stone_bricks: 'stone',
  polished_andesite: 'andesite',
  polished_diorite: 'diorite',
  polished_granite: 'granite',
  polished_tuff: 'tuff',
  tuff_bricks: 'polished_tuff',
  polished_deepslate: 'cobbled_deepslate',
  deepslate_bricks: 'polished_deepslate',
  deepslate_tiles: 'deepslate_bricks',
  cut_sandstone: 'sandstone',
  cut_red_sandstone: 'red_sandstone',
  end_stone_bricks: 'end_stone',
  mud_bricks: 'packed_mud',
  quartz_bricks: 'quartz_block',
};

/** Four in a square make one. */
const PRESSED = {
  crafting_table: '#planks',
  sandstone: 'sand',
  red_sandstone: 'red_sand',
  clay: 'clay_ball',
  bricks: 'brick',
  snow_block: 'snowball',
  glowstone: 'glowstone_dust',
  white_wool: 'string',
};

export const RECIPES: Folder = Object.fromEntries([
  ...cuts(),
  ...WOODS.flatMap(woodwork),
  ...Object.entries(PRESSED).map(([block, material]) => shaped(block, 1, 'AA/AA', material)),
  ...Object.entries(DRESSED).map(([block, material]) => shaped(block, 4, 'AA/AA', material)),
  ...COLORS.flatMap(dyeing).map((recipe) => (recipe[0].endsWith('_wool') ? from('dye', recipe) : recipe)),
  ...Object.entries(FLOWER_DYES).map(([flower, color]) => from(flower, shapeless(`${color}_dye`, 1, flower))),
  ...Object.entries(STORAGE).flatMap(([block, item]) => [
    shaped(block, 1, 'AAA/AAA/AAA', item),
    from(block, shapeless(item, 9, block)),
  ]),
  shaped('stick', 4, 'A/A', '#planks'),
  shaped('torch', 4, 'A/B', '#coals', 'stick'),
  shaped('ladder', 3, 'A A/AAA/A A', 'stick'),
  shaped('furnace', 1, 'AAA/A A/AAA', '#stone_crafting_materials'),
  shaped('glass_pane', 16, 'AAA/AAA', 'glass'),
  shaped('iron_bars', 16, 'AAA/AAA', 'iron_ingot'),
  shaped('iron_door', 3, 'AA/AA/AA', 'iron_ingot'),
  shaped('bookshelf', 1, 'AAA/BBB/AAA', '#planks', 'book'),
  shaped('flower_pot', 1, 'A A/ A ', 'brick'),
  shaped('jack_o_lantern', 1, 'A/B', 'carved_pumpkin', 'torch'),
  shaped('shears', 1, ' A/A ', 'iron_ingot'),
  shapeless('mossy_cobblestone', 1, 'cobblestone', 'vine'),
  shapeless('mossy_stone_bricks', 1, 'stone_bricks', 'vine'),
]);
