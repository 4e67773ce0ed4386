import { type ItemStack, type Json, stackOf } from '../../../core/item-stack.ts';
import { isJsonObject } from '../../../core/json.ts';
import type { MenuSlot } from '../../../core/menus/menus.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { Widgets } from '../screens/widgets.ts';
import { drawStack } from '../stacks.ts';
import { drawSprite } from './sprites.ts';

const SLOT_Z = 100;
const OVER_ITEM_Z = 290;
const CARRIED_Z = 232;
const ICON_TICKS = 30;
const OLD_ICONS: Readonly<Record<string, string>> = { banner: 'banner', dye: 'dye', banner_pattern: 'pattern' };

/** One of the game's items. */
export const item = (path: string, count = 1): ItemStack => stackOf(`minecraft:${path}`, count);

/** A stack in a screen's state, which may leave out its count and components. */
export function stackIn(value: Json | undefined): ItemStack | undefined {
  if (!isJsonObject(value) || typeof value.id !== 'string') return undefined;
  const { id, count, components } = value;
  return stackOf(id, typeof count === 'number' ? count : 1, isJsonObject(components) ? components : {});
}

export function labelOf({ assets }: Widgets, stack: ItemStack): TextComponent {
  return stack.count === 1 ? assets.nameOf(stack) : [`${stack.count} × `, assets.nameOf(stack)];
}

/** Before 1.21.4 the icons were among the items' textures or a screen's own sprites, or painted on its sheet. */
function drawIcon(widgets: Widgets, { x, y, icons = [] }: MenuSlot): void {
  const { painter, assets } = widgets;
  if (icons.length === 0) return;
  const known = icons.filter((icon) => painter.rules.nautilusScreen || !/^(nautilus_armor|spear)$/.test(icon));
  const isCycling = known.length > 1 && widgets.screen.state?.icon === undefined;
  const turn = isCycling ? Number(painter.age(0, Infinity)) / ICON_TICKS : Math.abs(widgets.value('icon', 0));
  const icon = known[Math.floor(turn) % known.length];
  if (painter.rules.slotIcons) widgets.sprite(`container/slot/${icon}`, [x, y, 16, 16]);
  else if (OLD_ICONS[icon]) drawSprite(widgets, `container/loom/${OLD_ICONS[icon]}_slot`, x, y);
  else {
    const file = ['armor_slot', 'slot']
      .map((kind) => `minecraft:textures/item/empty_${kind}_${icon}.png`)
      .find(assets.has);
    if (file) painter.sheet(file, [x, y, 16, 16], 0, 0, { nominal: [16, 16] });
  }
}

/** A slot as a screen shows it. One without a number is on offer: it hands out copies. */
export interface ShownSlot extends MenuSlot {
  readonly id: string;
  readonly number?: number;
  readonly stack?: ItemStack;
  /** For screen readers, in place of the item's name. */
  readonly label?: TextComponent;
  /** Of one on offer: the names of the tabs that its tooltip lists. */
  readonly tabs?: readonly TextComponent[];
}

export function shownSlots({ screen }: Widgets, slots: readonly MenuSlot[]): ShownSlot[] {
  return slots.map((slot, number) => ({
    ...slot,
    id: `slot ${number}`,
    number,
    stack: screen.slots?.[number] ?? undefined,
  }));
}

function spokenLabel(widgets: Widgets, { number, stack, player, isResult, label }: ShownSlot): TextComponent {
  const content = label ?? (stack ? labelOf(widgets, stack) : { translate: 'restitch.screen.empty' });
  if (number === undefined) return content;
  const place = isResult ? 'result' : player === undefined ? 'slot' : player < 9 ? 'hotbar' : 'carried';
  const shown = player === undefined ? number : player < 9 ? player + 1 : player - 8;
  return { translate: `restitch.screen.${place}`, with: [content, shown] };
}

/** `labels` lie under the highlight and the items. Until 1.21.6 they came last, and only depth kept items in front. */
export function drawSlots(widgets: Widgets, slots: readonly ShownSlot[], labels: () => void): void {
  const { painter, screen } = widgets;
  const { uniformBlocks, slotHighlights } = painter.rules;
  const [hovered] = slots.filter((slot) => {
    const { id, x, y, number, stack } = slot;
    const label = spokenLabel(widgets, slot);
    return widgets.control({
      id,
      label,
      place: [x - 1, y - 1, 18, 18],
      slot: number,
      stack,
      isOffer: number === undefined,
    });
  });
  const highlight = (side: string): void =>
    drawSprite(widgets, `container/slot_highlight_${side}`, hovered.x - 4, hovered.y - 4);
  if (uniformBlocks) labels();
  if (hovered && slotHighlights) highlight('back');
  painter.lifted(SLOT_Z, () => {
    for (const slot of slots) {
      if (slot.stack) drawStack(painter, slot.stack, slot.x, slot.y);
      else drawIcon(widgets, slot);
    }
  });
  if (hovered) {
    painter.lifted(hovered.stack ? OVER_ITEM_Z : 0, () =>
      slotHighlights ? highlight('front') : painter.fill(0x80ffffff, hovered.x, hovered.y, 16, 16),
    );
  }
  if (!uniformBlocks) labels();
  if (hovered?.stack && !screen.carried)
    widgets.hint({ stack: hovered.stack, listing: hovered.number === undefined ? { tabs: hovered.tabs } : undefined });
}

export function drawCarried({ painter, screen: { carried }, pointer }: Widgets): void {
  if (carried && pointer) painter.lifted(CARRIED_Z, () => drawStack(painter, carried, pointer[0] - 8, pointer[1] - 8));
}
