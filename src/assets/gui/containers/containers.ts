import type { MenuName } from '../../../core/menus/menus.ts';
import type { ScreenKind } from '../screens/widgets.ts';
import { ANVIL, CARTOGRAPHY_TABLE, ENCHANTING_TABLE, GRINDSTONE, SMITHING_TABLE } from './benches.ts';
import { type Container, containerKind } from './container.ts';
import { CREATIVE } from './creative.ts';
import { HORSE, MERCHANT, mount } from './creatures.ts';
import { SOME_EFFECTS } from './effects.ts';
import { drawPlayer } from './figures.ts';
import { BREWING_STAND, CRAFTER, furnace } from './machines.ts';
import { BEACON, LOOM, STONECUTTER } from './pickers.ts';
import { item } from './slots.ts';

const CHEST = { title: 'container.chest' };

const CONTAINERS: Readonly<Record<MenuName, Container>> = {
  inventory: {
    title: 'container.crafting',
    titleAt: [97, 6],
    labelAt: 'none',
    book: { kind: 'crafting', buttonAt: [104, 61] },
    showsEffects: true,
    states: {
      equipped: {
        slots: { 5: item('iron_helmet'), 6: item('diamond_chestplate'), 36: item('iron_sword'), 45: item('shield') },
      },
      effects: { state: { effects: SOME_EFFECTS } },
    },
    under: (widgets) => drawPlayer(widgets, [26, 8, 49, 70], 30),
  },
  generic_9x1: CHEST,
  generic_9x2: CHEST,
  generic_9x3: CHEST,
  generic_9x4: CHEST,
  generic_9x5: CHEST,
  generic_9x6: { title: 'container.chestDouble' },
  generic_3x3: { title: 'container.dispenser', titleAt: 'middle' },
  shulker_box: { title: 'container.shulkerBox' },
  hopper: { title: 'container.hopper' },
  crafting: { title: 'container.crafting', titleAt: [29, 6], book: { kind: 'crafting', buttonAt: [5, 34] } },
  crafter_3x3: CRAFTER,
  furnace: furnace('furnace'),
  blast_furnace: furnace('blast_furnace'),
  smoker: furnace('smoker'),
  brewing_stand: BREWING_STAND,
  anvil: ANVIL,
  enchantment: ENCHANTING_TABLE,
  grindstone: GRINDSTONE,
  smithing: SMITHING_TABLE,
  stonecutter: STONECUTTER,
  loom: LOOM,
  cartography_table: CARTOGRAPHY_TABLE,
  beacon: BEACON,
  merchant: MERCHANT,
  horse: HORSE,
  nautilus: mount('nautilus', { saddled: { slots: [item('saddle'), item('iron_nautilus_armor')] } }),
};

export const CONTAINER_SCREENS: readonly ScreenKind[] = [
  ...Object.entries(CONTAINERS).map(([name, container]) => containerKind(name as MenuName, container)),
  CREATIVE,
];
