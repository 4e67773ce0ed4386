import { EFFECTS } from '../../../src/core/active-effects.ts';
import { pathOf } from '../../../src/core/identifier.ts';
import { englishName } from '../blocks/catalogue.ts';

const under = (prefix: string, names: Readonly<Record<string, string>>): Record<string, string> =>
  Object.fromEntries(Object.entries(names).map(([key, name]) => [`${prefix}.${key}`, name]));

const NUMERALS = 'I II III IV V VI VII VIII IX X'.split(' ');

/** The words on the containers' screens. */
export const CONTAINER_NAMES: Readonly<Record<string, string>> = {
  ...under('container', {
    ...{ inventory: 'Inventory', crafting: 'Crafting', crafter: 'Crafter', hopper: 'Hopper', barrel: 'Barrel' },
    ...{ chest: 'Chest', chestDouble: 'Double Chest', enderchest: 'Ender Chest', shulkerBox: 'Shulker Box' },
    ...{ dispenser: 'Dispenser', dropper: 'Dropper', furnace: 'Furnace', blast_furnace: 'Blast Furnace' },
    ...{ smoker: 'Smoker', brewing: 'Brewing Stand', enchant: 'Enchanting', grindstone_title: 'Grindstone' },
    ...{ upgrade: 'Smithing', stonecutter: 'Stonecutter', loom: 'Loom', cartography_table: 'Cartography Table' },
    ...{ repair: 'Anvil', 'repair.cost': 'Levels needed: %s', 'repair.expensive': 'Costs too much' },
  }),
  ...under('itemGroup', {
    ...{ buildingBlocks: 'Building', coloredBlocks: 'Colours', natural: 'Nature', functional: 'Fixtures' },
    ...{ redstone: 'Redstone', hotbar: 'Hotbars', search: 'Search', tools: 'Tools', combat: 'Combat' },
    ...{
      foodAndDrink: 'Food',
      ingredients: 'Materials',
      spawnEggs: 'Spawn Eggs',
      op: 'Operators',
      inventory: 'Carried',
    },
  }),
  ...under('block.minecraft.beacon', { primary: 'First power', secondary: 'Second power' }),
  ...under('entity.minecraft', {
    villager: 'Villager',
    horse: 'Horse',
    donkey: 'Donkey',
    llama: 'Llama',
    nautilus: 'Nautilus',
  }),
  ...under('effect.minecraft', Object.fromEntries(EFFECTS.map(pathOf).map((path) => [path, englishName(path)]))),
  ...under('enchantment.level', Object.fromEntries(NUMERALS.map((numeral, at) => [at + 1, numeral]))),
  'effect.duration.infinite': 'Endless',
  'merchant.trades': 'Trades',
  'inventory.binSlot': 'Bin',
};
