export type WornPart = 'head' | 'chest' | 'legs' | 'feet' | 'body' | 'saddle';

export interface MenuSlot {
  /** The top left of its item, from the panel's corner. */
  readonly x: number;
  readonly y: number;
  /** Its place in the player's inventory. The others are the menu's own, counted in their order, results apart. */
  readonly player?: number;
  /** Nothing can be put in it. */
  readonly isResult?: boolean;
  /** It takes one item, which is worn there. */
  readonly worn?: WornPart;
  /** The ids of all that it takes, if it is choosy. */
  readonly takes?: RegExp;
  readonly isSingle?: boolean;
  /** The sprites of `container/slot` that it shows in turn while it is empty. */
  readonly icons?: readonly string[];
}

/** A container's panel, and its slots by the game's numbers. */
export interface Menu {
  /** In `textures/gui/container`. */
  readonly sheet: string;
  readonly width: number;
  readonly height: number;
  readonly slots: readonly MenuSlot[];
}

export const SLOT_STEP = 18;

function grid(x: number, y: number, columns: number, rows = 1): MenuSlot[] {
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: x + SLOT_STEP * (at % columns),
    y: y + SLOT_STEP * Math.floor(at / columns),
  }));
}

const slot = (x: number, y: number, icons?: string): MenuSlot => ({ x, y, icons: icons?.split(' ') });
const only = (takes: RegExp, each: MenuSlot): MenuSlot => ({ ...each, takes });
const single = (each: MenuSlot): MenuSlot => ({ ...each, isSingle: true });
const bottle = (x: number, y: number): MenuSlot => single(only(/(potion|glass_bottle)$/, slot(x, y, 'potion')));
const result = (x: number, y: number): MenuSlot => ({ x, y, isResult: true });

function carried(x: number, y: number): MenuSlot[] {
  return [...grid(x, y, 9, 3), ...grid(x, y + 58, 9)].map((each, at) => ({ ...each, player: (at + 9) % 36 }));
}

function menu(sheet: string, own: readonly MenuSlot[], [width, height] = [176, 166], [x, y] = [8, 84]): Menu {
  return { sheet, width, height, slots: [...own, ...carried(x, y)] };
}

const followedBy = (first: Menu, last: MenuSlot): Menu => ({ ...first, slots: [...first.slots, last] });
const chest = (rows: number): Menu =>
  menu('generic_54', grid(8, 18, 9, rows), [176, 114 + 18 * rows], [8, 31 + 18 * rows]);
const furnace = (sheet: string): Menu => menu(sheet, [slot(56, 17), slot(56, 53), result(116, 35)]);

function mount(sheet: string, armour: string, columns = 0): Menu {
  const saddle = { ...slot(8, 18, 'saddle'), worn: 'saddle' } as const;
  return menu(sheet, [saddle, { ...slot(8, 36, armour), worn: 'body' }, ...grid(80, 18, columns, 3)]);
}

const ARMOUR = (['head', 'chest', 'legs', 'feet'] as const).map((worn, at) => ({
  ...slot(8, 8 + 18 * at, ['helmet', 'chestplate', 'leggings', 'boots'][at]),
  worn,
  player: 39 - at,
}));

export const MENUS = {
  inventory: followedBy(menu('inventory', [result(154, 28), ...grid(98, 18, 2, 2), ...ARMOUR]), {
    ...slot(77, 62, 'shield'),
    player: 40,
  }),
  generic_9x1: chest(1),
  generic_9x2: chest(2),
  generic_9x3: chest(3),
  generic_9x4: chest(4),
  generic_9x5: chest(5),
  generic_9x6: chest(6),
  generic_3x3: menu('dispenser', grid(62, 17, 3, 3)),
  shulker_box: menu('shulker_box', grid(8, 18, 9, 3), [176, 167]),
  hopper: menu('hopper', grid(44, 20, 5), [176, 133], [8, 51]),
  crafting: menu('crafting_table', [result(124, 35), ...grid(30, 17, 3, 3)]),
  crafter_3x3: followedBy(menu('crafter', grid(26, 17, 3, 3)), result(134, 35)),
  furnace: furnace('furnace'),
  blast_furnace: furnace('blast_furnace'),
  smoker: furnace('smoker'),
  brewing_stand: menu('brewing_stand', [
    ...[bottle(56, 51), bottle(79, 58), bottle(102, 51)],
    ...[slot(79, 17), only(/:blaze_powder$/, slot(17, 17, 'brewing_fuel'))],
  ]),
  anvil: menu('anvil', [slot(27, 47), slot(76, 47), result(134, 47)]),
  enchantment: menu('enchanting_table', [single(slot(15, 47)), only(/:lapis_lazuli$/, slot(35, 47, 'lapis_lazuli'))]),
  grindstone: menu('grindstone', [slot(49, 19), slot(49, 40), result(129, 34)]),
  smithing: menu('smithing', [
    slot(8, 48, 'smithing_template_armor_trim smithing_template_netherite_upgrade'),
    slot(26, 48, 'helmet sword chestplate pickaxe leggings axe boots hoe shovel nautilus_armor spear'),
    slot(44, 48, 'ingot redstone_dust lapis_lazuli quartz diamond emerald amethyst_shard'),
    result(98, 48),
  ]),
  stonecutter: menu('stonecutter', [slot(20, 33), result(143, 33)]),
  loom: menu('loom', [
    only(/_banner$/, slot(13, 26, 'banner')),
    only(/_dye$/, slot(33, 26, 'dye')),
    only(/_banner_pattern$/, slot(23, 45, 'banner_pattern')),
    result(143, 57),
  ]),
  cartography_table: menu('cartography_table', [
    only(/_map$/, slot(15, 15)),
    only(/:(paper|map|glass_pane)$/, slot(15, 52)),
    result(145, 39),
  ]),
  beacon: menu(
    'beacon',
    [single(only(/:((netherite|gold|iron)_ingot|emerald|diamond)$/, slot(136, 110)))],
    [230, 219],
    [36, 137],
  ),
  merchant: menu('villager', [slot(136, 37), slot(162, 37), result(220, 37)], [276, 166], [108, 84]),
  horse: mount('horse', 'horse_armor'),
  nautilus: mount('nautilus', 'nautilus_armor_inventory'),
} satisfies Record<string, Menu>;

export type MenuName = keyof typeof MENUS;

export const MOST_COLUMNS = 5;
export const MOST_MENU_SLOTS = MENUS.generic_9x6.slots.length;

/** The creative screen has the inventory's slots. `columns` are those of a pack animal's chest. */
export function menuNamed(name: string, columns: unknown = 0): Menu | undefined {
  if (name === 'creative') return MENUS.inventory;
  if (name === 'horse' && typeof columns === 'number' && columns >= 1) {
    return mount('horse', 'horse_armor', Math.min(Math.floor(columns), MOST_COLUMNS));
  }
  return Object.hasOwn(MENUS, name) ? MENUS[name as MenuName] : undefined;
}
