import { type Components, type ItemStack, stackOf } from '../../../core/item-stack.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { drawStack } from '../stacks.ts';
import { spokenTooltip } from '../tooltips/tooltip.ts';

function item(name: string, components: Components, count = 1): ItemStack {
  const named = Object.entries(components).map(([component, value]) => [`minecraft:${component}`, value]);
  return stackOf(`minecraft:${name}`, count, Object.fromEntries(named));
}

const SWORD = item('diamond_sword', {
  custom_name: 'Seam Ripper',
  damage: 400,
  enchantments: { sharpness: 5, mending: 1, vanishing_curse: 1 },
  lore: ['Undoes any stitch'],
});
const BUNDLE = item('bundle', {
  bundle_contents: ['apple', 'bricks', 'stick', 'diamond', 'bread'].map((id) => ({ id, count: 7 })),
});
const SAMPLES = {
  sword: SWORD,
  armor: item('leather_chestplate', {
    dyed_color: 0x3355aa,
    trim: { pattern: 'coast', material: 'gold' },
    unbreakable: {},
  }),
  potion: item('potion', { potion_contents: 'strong_swiftness' }),
  bundle: BUNDLE,
  full_bundle: item('bundle', { bundle_contents: [{ id: 'shears' }] }),
  empty_bundle: item('bundle', {}),
  cooldown: item('ender_pearl', {}, 12),
};

/** An item in slot 0, with its marks and its tooltip. State: `cooldown` from 0 to 1, and a bundle's `selected`. */
function draw(widgets: Widgets): void {
  const { painter, screen, assets } = widgets;
  const stack = screen.slots?.[0] ?? SWORD;
  const [x, y] = [painter.centre - 80, painter.height >> 2];
  widgets.shade();
  drawStack(painter, stack, x, y, widgets.value('cooldown', 0));
  widgets.control({ id: 'item', label: assets.nameOf(stack), place: [x, y, 16, 16] });
  widgets.said.push(spokenTooltip({ stack }, assets));
  widgets.tooltip = { stack, selected: widgets.value('selected', -1), at: [x + 12, y + 12] };
}

export const TOOLTIP: ScreenKind = {
  name: 'tooltip',
  group: 'menus',
  slotCount: 1,
  states: {
    ...Object.fromEntries(Object.entries(SAMPLES).map(([name, stack]) => [name, { slots: { 0: stack } }])),
    bundle: { slots: { 0: BUNDLE }, state: { selected: 1 } },
    cooldown: { slots: { 0: SAMPLES.cooldown }, state: { cooldown: 0.6 } },
  },
  draw,
};
