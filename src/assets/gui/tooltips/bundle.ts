import { type ItemStack, maxStackSize } from '../../../core/item-stack.ts';
import { componentOf, stacksIn } from '../../items/components.ts';
import type { Painter } from '../painter.ts';
import { drawStack } from '../stacks.ts';
import { say } from './words.ts';

export const BUNDLE_WIDTH = 96;
const SLOT = 24;
const COLUMNS = 4;
const MOST_SLOTS = 12;
const BAR_HEIGHT = 13;
const SPRITES = 'minecraft:container/bundle/';

/** From 0 to 1. A bundle inside another weighs a sixteenth more than what it holds. */
function fullnessOf(bundle: ItemStack): number {
  const weightOf = (stack: ItemStack): number =>
    componentOf(stack, 'bundle_contents') ? 1 / 16 + fullnessOf(stack) : 1 / maxStackSize(stack);
  return stacksIn(bundle, 'bundle_contents').reduce((sum, stack) => sum + stack.count * weightOf(stack), 0);
}

/** The grid and the bar of a bundle's tooltip. `selected` is the item that the wheel has picked. */
export function bundlePicture(
  painter: Painter,
  bundle: ItemStack,
  selected?: number,
): { readonly height: number; draw(): void } {
  const all = stacksIn(bundle, 'bundle_contents');
  // The top row is as full as it would be if all were shown, and the last cell counts the rest.
  const shown = all.length > MOST_SLOTS ? MOST_SLOTS - 1 - ((COLUMNS - (all.length % COLUMNS)) % COLUMNS) : all.length;
  const rest = all.slice(shown).reduce((sum, { count }) => sum + count, 0);
  const rows = Math.ceil(Math.min(MOST_SLOTS, all.length) / COLUMNS);
  const hint =
    all.length > 0
      ? []
      : painter.layout(say('item.minecraft.bundle.empty.description', 'Holds a mix of items'), BUNDLE_WIDTH);
  const barTop = rows * SLOT + 9 * hint.length + 4;
  const cellAt = (fromEnd: number): [number, number] => [
    BUNDLE_WIDTH - SLOT * (1 + (fromEnd % COLUMNS)),
    SLOT * (rows - 1 - Math.floor(fromEnd / COLUMNS)),
  ];
  const centred = (text: Parameters<Painter['line']>[0], x: number, y: number): void => {
    const line = painter.line(text);
    painter.text(line, x - Math.trunc(line.width / 2), y);
  };

  function draw(): void {
    for (const [at, line] of hint.entries()) painter.text(line, 0, 9 * at, { color: 0xaaaaaa });
    for (const [at, stack] of all.slice(0, shown).entries()) {
      const [x, y] = cellAt(shown - 1 - at + Number(rest > 0));
      painter.sprite(SPRITES + (at === selected ? 'slot_highlight_back' : 'slot_background'), x, y, SLOT, SLOT);
      drawStack(painter, stack, x + 4, y + 4);
      if (at === selected)
        painter.lifted(200, () => painter.sprite(`${SPRITES}slot_highlight_front`, x, y, SLOT, SLOT));
    }
    if (rest > 0) centred(`+${rest}`, cellAt(0)[0] + 12, cellAt(0)[1] + 10);
    const fullness = Math.min(1, fullnessOf(bundle));
    const fill = `${SPRITES}bundle_progressbar_${fullness < 1 ? 'fill' : 'full'}`;
    if (fullness > 0) painter.sprite(fill, 1, barTop, Math.floor(94 * fullness), BAR_HEIGHT);
    painter.sprite(`${SPRITES}bundle_progressbar_border`, 0, barTop, BUNDLE_WIDTH, BAR_HEIGHT);
    if (fullness === 0) centred(say('item.minecraft.bundle.empty', 'Empty'), 48, barTop + 3);
    if (fullness === 1) centred(say('item.minecraft.bundle.full', 'Full'), 48, barTop + 3);
  }

  return { height: barTop + BAR_HEIGHT + 4, draw };
}
