import type { ItemStack } from '../../../core/item-stack.ts';
import { MENUS, SLOT_STEP } from '../../../core/menus/menus.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { DARK } from './container.ts';
import { drawEffects, SOME_EFFECTS } from './effects.ts';
import { drawPlayer } from './figures.ts';
import { groupOf } from './item-groups.ts';
import { found, variantOf } from './search.ts';
import { drawCarried, drawSlots, item, type ShownSlot, shownSlots } from './slots.ts';
import { drawScroller, drawSprite, drawTyped, guiSheet } from './sprites.ts';

const [WIDTH, HEIGHT, COLUMNS, ROWS] = [195, 136, 9, 5];
const TAB_X = [0, 27, 54, 81, 108, 142, 169];

/** With their icons: seven above, then seven below. */
const TABS = Object.entries({
  ...{ buildingBlocks: 'bricks', coloredBlocks: 'cyan_wool', natural: 'grass_block', functional: 'oak_sign' },
  ...{ redstone: 'redstone', hotbar: 'bookshelf', search: 'compass' },
  ...{ tools: 'diamond_pickaxe', combat: 'netherite_sword', foodAndDrink: 'golden_apple', ingredients: 'iron_ingot' },
  ...{ spawnEggs: 'creeper_spawn_egg', op: 'command_block', inventory: 'chest' },
});

/** By the inventory's numbers. */
const WORN_AT: Readonly<Record<number, readonly number[]>> = {
  5: [54, 6],
  6: [54, 33],
  7: [108, 6],
  8: [108, 33],
  45: [35, 20],
};

const grouped = new WeakMap<readonly ItemStack[], Map<string, ItemStack[]>>();

function offeredOn(widgets: Widgets, tab: string): readonly ItemStack[] {
  const all = widgets.assets.items();
  if (tab === 'search') return found(widgets, all, (stack) => stack);
  const tabs = grouped.get(all) ?? new Map<string, ItemStack[]>();
  const stacks = tabs.get(tab) ?? all.filter(({ id }) => groupOf(id) === tab);
  grouped.set(all, tabs.set(tab, stacks));
  return stacks;
}

function drawTab(widgets: Widgets, at: number, selected: boolean): void {
  const [, icon] = TABS[at];
  const [x, isTop] = [TAB_X[at % 7], at < 7];
  const y = isTop ? -28 : 132;
  const sprite = `tab_${isTop ? 'top' : 'bottom'}_${selected ? '' : 'un'}selected_${(at % 7) + 1}`;
  drawSprite(widgets, `container/creative_inventory/${sprite}`, x, y);
  widgets.painter.item(item(icon), x + 5, y + (isTop ? 9 : 7));
}

function playerSlots(widgets: Widgets, tab: string): ShownSlot[] {
  return shownSlots(widgets, MENUS.inventory.slots).flatMap((slot, number) => {
    const { player } = slot;
    if (player === undefined || (player >= 9 && tab !== 'inventory')) return [];
    const [x, y] = WORN_AT[number] ?? [slot.x + 1, slot.y - 30];
    return { ...slot, x, y };
  });
}

function offers(widgets: Widgets, tab: string): ShownSlot[] {
  if (tab === 'inventory') return [{ id: 'bin', x: 173, y: 112, label: { translate: 'inventory.binSlot' } }];
  const stacks = offeredOn(widgets, tab);
  const row = drawScroller(widgets, 'creative_inventory', [175, 18, 95], Math.ceil(stacks.length / COLUMNS) - ROWS);
  return Array.from({ length: COLUMNS * ROWS }, (_, at) => {
    const stack: ItemStack | undefined = stacks[COLUMNS * row + at];
    const [x, y] = [9 + SLOT_STEP * (at % COLUMNS), 18 + SLOT_STEP * Math.floor(at / COLUMNS)];
    const label = stack && ['', widgets.assets.nameOf(stack), variantOf(stack)];
    const tabs = stack && tab === 'search' ? [{ translate: `itemGroup.${groupOf(stack.id)}` }] : [];
    return { id: `offer ${at}`, x, y, stack, label, tabs };
  });
}

function draw(widgets: Widgets): void {
  const { painter } = widgets;
  const chosen = Math.max(
    0,
    TABS.findIndex(([name]) => name === widgets.value('tab', '')),
  );
  const [tab] = TABS[chosen];
  const [x, y] = [Math.trunc((painter.width - WIDTH) / 2), Math.trunc((painter.height - HEIGHT) / 2)];
  const sheet = { search: 'item_search', inventory: 'inventory' }[tab] ?? 'items';
  widgets.corner = [x, y];
  widgets.shade();
  widgets.at(x, y, () => {
    for (const at of TABS.keys()) if (at !== chosen) drawTab(widgets, at, false);
    painter.sheet(guiSheet(`container/creative_inventory/tab_${sheet}`), [0, 0, WIDTH, HEIGHT]);
    const label = { translate: 'restitch.screen.search' };
    if (tab === 'search') drawTyped(widgets, { id: 'search', label, place: [80, 4, 90, 12], field: 'search' }, 82, 6);
    drawTab(widgets, chosen, true);
    if (tab === 'inventory') drawPlayer(widgets, [73, 6, 32, 43], 20);
    drawSlots(widgets, [...offers(widgets, tab), ...playerSlots(widgets, tab)], () => {
      if (tab !== 'inventory') widgets.label(widgets.screen.title ?? { translate: `itemGroup.${tab}` }, 8, 6, DARK);
    });
    for (const [at, [name]] of TABS.entries()) {
      const label = { translate: `itemGroup.${name}` };
      const place = [TAB_X[at % 7], at < 7 ? -28 : HEIGHT, 26, 28] as const;
      const action = { state: { tab: name, scroll: 0 } };
      if (widgets.control({ id: `tab ${name}`, label, place, action, selected: at === chosen }))
        widgets.hint({ lines: [label] });
    }
  });
  drawEffects(widgets, x + WIDTH + 2, y);
  drawCarried(widgets);
}

export const CREATIVE: ScreenKind = {
  name: 'creative',
  group: 'containers',
  slotCount: MENUS.inventory.slots.length,
  states: {
    ...Object.fromEntries(TABS.map(([tab]) => [tab, { state: { tab } }])),
    effects: { state: { tab: 'inventory', effects: SOME_EFFECTS } },
  },
  draw,
};
