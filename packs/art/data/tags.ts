import { BLOCKS } from '../../../src/core/blocks/registry.ts';
import { FLAGS, REPLACEABLE } from '../../../src/core/blocks/traits.ts';
import { ITEM_IDS } from '../../../src/core/items.ts';
import { type Folder, id, WOODS } from './names.ts';

/** These are tags of blocks and of items alike. */
const FAMILIES: Record<string, RegExp> = {
  ...Object.fromEntries(WOODS.map((wood) => [`${wood}_logs`, new RegExp(`^(stripped_)?${wood}_(log|wood)$`)])),
  planks: /_planks$/,
  leaves: /_leaves$/,
  saplings: /^(?!potted|bamboo).*_sapling$/,
  slabs: /_slab$/,
  stairs: /_stairs$/,
  walls: /_wall$/,
  fences: /_fence$/,
  fence_gates: /_fence_gate$/,
  doors: /_door$/,
  trapdoors: /_trapdoor$/,
  buttons: /_button$/,
  beds: /_bed$/,
  wool: /_wool$/,
  wool_carpets: /^(?!.*moss).*_carpet$/,
  terracotta: /^(?!.*glazed).*terracotta$/,
  sand: /^(red_)?sand$/,
  dirt: /^(dirt|coarse_dirt|rooted_dirt|grass_block|podzol|mycelium|moss_block|mud)$/,
  small_flowers: /^(?!potted)(dandelion|poppy|blue_orchid|allium|azure_bluet|.*_tulip|oxeye_daisy|cornflower|lily_of.*)$/,
};

const ITEM_FAMILIES: Record<string, RegExp> = {
  coals: /^(char)?coal$/,
  stone_crafting_materials: /^(cobblestone|cobbled_deepslate|blackstone)$/,
  axes: /_axe$/,
  pickaxes: /_pickaxe$/,
  shovels: /_shovel$/,
  hoes: /_hoe$/,
  swords: /_sword$/,
};

const tag = (names: readonly string[]) => ({ values: names.map(id) });

function tagsOf(registry: string, names: readonly string[], families: Record<string, RegExp>): Folder {
  const tags = Object.entries(families).map(([name, pattern]) => [
    `${registry}/${name}`,
    tag(names.filter((each) => pattern.test(each)).sort()),
  ]);
  return { ...Object.fromEntries(tags), [`${registry}/logs`]: tag(WOODS.map((wood) => `#${wood}_logs`)) };
}

function blocksWith(flag: number): string[] {
  return BLOCKS.filter((block) => FLAGS[block.defaultState] & flag).map((block) => block.path);
}

export const TAGS: Folder = {
  ...tagsOf(
    'block',
    BLOCKS.map((block) => block.path),
    { ...FAMILIES, air: /(^|_)air$/, climbable: /^(ladder|vine|scaffolding)$|_vines/ },
  ),
  'block/replaceable': tag(blocksWith(REPLACEABLE)),
  ...tagsOf(
    'item',
    [...ITEM_IDS].map((item) => item.replace('minecraft:', '')),
    { ...FAMILIES, ...ITEM_FAMILIES },
  ),
};
