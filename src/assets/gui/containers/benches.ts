import { componentIn, type ItemStack, stackOf } from '../../../core/item-stack.ts';
import { fieldOf, listOf } from '../../entities/data-fields.ts';
import { drawPlainLand, NO_TERRAIN } from '../menus/map.ts';
import type { Widgets } from '../screens/widgets.ts';
import type { Container } from './container.ts';
import { drawEnchantingBook, drawMob, wornIn } from './figures.ts';
import { item } from './slots.ts';
import { drawButton, drawSprite, drawTyped } from './sprites.ts';

const GREEN = 0x80ff20;
const TOO_DEAR = 40;
const RUNES = ['warp weft', 'bobbin hem seam', 'loom purl'];

const holds = ({ screen }: Widgets, slot: number): boolean => Boolean(screen.slots?.[slot]);

/** The crossed arrow, while the state has `error`. */
function drawError(widgets: Widgets, folder: string, x: number, y: number): void {
  if (widgets.value('error', false)) drawSprite(widgets, `container/${folder}/error`, x, y);
}

export const ANVIL: Container = {
  title: 'container.repair',
  titleAt: [60, 6],
  states: {
    renaming: { state: { name: 'Needle', cost: 3 }, slots: { 0: item('iron_sword'), 2: item('iron_sword') } },
    error: { state: { error: true, cost: TOO_DEAR }, slots: [item('iron_sword'), item('apple')] },
  },
  under(widgets) {
    drawSprite(widgets, `container/anvil/text_field${holds(widgets, 0) ? '' : '_disabled'}`, 59, 20);
    drawError(widgets, 'anvil', 99, 45);
  },
  over(widgets) {
    const label = { translate: 'restitch.screen.name' };
    if (holds(widgets, 0)) drawTyped(widgets, { id: 'name', label, place: [59, 20, 110, 16], field: 'name' }, 62, 24);
    const cost = widgets.value('cost', 0);
    if (cost <= 0) return;
    const text = { translate: `container.repair.${cost < TOO_DEAR ? 'cost' : 'expensive'}`, with: [cost] };
    const width = Math.ceil(widgets.painter.line(text).width);
    widgets.painter.fill(0x4f000000, 164 - width, 67, width + 4, 12);
    widgets.label(text, 166 - width, 69, { color: cost < TOO_DEAR ? GREEN : 0xff6060 });
  },
};

const ENCHANTING = { costs: [4, 12, 30], level: 30 };
const TO_ENCHANT = [item('iron_sword'), item('lapis_lazuli', 3)];

export const ENCHANTING_TABLE: Container = {
  title: 'container.enchant',
  states: {
    offers: { state: ENCHANTING, slots: TO_ENCHANT, focus: 'offer 1' },
    'too dear': { state: { ...ENCHANTING, level: 0 }, slots: TO_ENCHANT },
  },
  under(widgets) {
    const { painter } = widgets;
    drawEnchantingBook(widgets, [14, 14, 38, 31], holds(widgets, 0));
    for (const [row, runes] of RUNES.entries()) {
      const cost = Number(listOf(widgets.screen.state?.costs)[row]) || 0;
      const [y, disabled] = [14 + 19 * row, cost === 0 || cost > widgets.value('level', 0)];
      const control = { id: `offer ${row}`, label: { translate: 'restitch.screen.cost', with: [cost] }, disabled };
      const isPointedAt = drawButton(widgets, 'container/enchanting_table/enchantment_slot', 60, y, control);
      if (cost === 0) continue;
      drawSprite(widgets, `container/enchanting_table/level_${row + 1}${disabled ? '_disabled' : ''}`, 61, y + 1);
      const color = disabled ? 0x342f25 : isPointedAt ? 0xffff80 : 0x685e4a;
      painter.text(painter.layout({ text: runes, font: 'minecraft:alt' }, 74)[0], 80, y + 2, { color, shadow: false });
      widgets.label(String(cost), 166, y + 9, { align: 1, color: disabled ? 0x407f10 : GREEN });
    }
  },
};

export const GRINDSTONE: Container = {
  title: 'container.grindstone_title',
  states: { error: { state: { error: true }, slots: [item('iron_sword'), item('iron_pickaxe')] } },
  under: (widgets) => drawError(widgets, 'grindstone', 92, 31),
};

const TEMPLATE = item('netherite_upgrade_smithing_template');

export const SMITHING_TABLE: Container = {
  title: 'container.upgrade',
  titleAt: [44, 15],
  states: {
    empty: { state: { icon: 0 } },
    upgrade: { slots: [TEMPLATE, item('diamond_chestplate'), item('netherite_ingot'), item('netherite_chestplate')] },
    error: { state: { error: true }, slots: [TEMPLATE, item('iron_sword'), item('apple')] },
    'other template': { state: { icon: 1 } },
    ...Object.fromEntries(
      Array.from({ length: 11 }, (_, icon) => [`icons ${icon + 1}`, { state: { icon }, slots: [TEMPLATE] }]),
    ),
  },
  // What a template asks for shows once there is one.
  slot: (widgets, slot, number) => (number > 0 && !holds(widgets, 0) ? { ...slot, icons: [] } : slot),
  under(widgets) {
    drawError(widgets, 'smithing', 65, 46);
    const made = widgets.screen.slots?.[3];
    const part = String(fieldOf(made ? componentIn(made, 'minecraft:equippable') : undefined, 'slot') ?? 'offhand');
    const stand = {
      type: 'minecraft:armor_stand',
      data: { ShowArms: 1, NoBasePlate: 1 },
      equipment: wornIn(widgets, { [part]: 3 }),
    };
    drawMob(widgets, stand, [121, 20, 40, 60], 25, [30, 25]);
  },
};

const MAP = stackOf('minecraft:filled_map', 1, { 'minecraft:map_id': 0 });
const mapAnd = (path: string): ItemStack[] => [MAP, item(path)];

/** As in the game, only a map with an id has a picture. */
function showsMap({ screen }: Widgets): boolean {
  const stack = screen.slots?.[0];
  return Boolean(stack) && componentIn(stack as ItemStack, 'minecraft:map_id') !== undefined;
}

export const CARTOGRAPHY_TABLE: Container = {
  title: 'container.cartography_table',
  titleAt: [8, 4],
  states: {
    zoomed: { slots: mapAnd('paper') },
    copied: { slots: mapAnd('map') },
    locked: { slots: mapAnd('glass_pane') },
    error: { state: { error: true }, slots: mapAnd('paper') },
  },
  under(widgets) {
    const added = widgets.screen.slots?.[1]?.id.replace('minecraft:', '');
    const draw = (name: string, x: number, y: number): void =>
      drawSprite(widgets, `container/cartography_table/${name}`, x, y);
    drawError(widgets, 'cartography_table', 35, 31);
    const drawMap = (x: number, y: number, scale: number): void => {
      if (showsMap(widgets)) widgets.painter.moved({ x, y, scale }, () => drawPlainLand(widgets.painter));
    };
    if (added === 'map') {
      draw('duplicated_map', 83, 13);
      drawMap(86, 16, 0.34);
      draw('duplicated_map', 67, 29);
      drawMap(70, 32, 0.34);
    } else if (added === 'paper' && !widgets.value('error', false)) {
      draw('scaled_map', 67, 13);
      drawMap(85, 31, 0.226);
    } else {
      draw('map', 67, 13);
      drawMap(71, 17, 0.45);
    }
    if (added === 'glass_pane') draw('locked', 118, 60);
  },
  over(widgets) {
    if (showsMap(widgets)) widgets.label(NO_TERRAIN, 88, -11, { align: 0.5, color: 0xa0a0a0 });
  },
};
