import { type ItemStack, maxStackSize } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { rulesFor } from '../../../core/version-rules.ts';
import { componentOf, stacksIn } from '../../items/components.ts';
import type { Painter } from '../painter.ts';
import { drawStack } from '../stacks.ts';
import { say, styled } from './words.ts';

const BUNDLE_WIDTH = 96;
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

/** Before the bar came, a line said how full it is. */
export function fullnessLines(bundle: ItemStack, resourceFormat: number): TextComponent[] {
  if (rulesFor(resourceFormat).tooltipSprites) return [];
  return [styled('gray', say('item.minecraft.bundle.fullness', '%s/%s', Math.floor(64 * fullnessOf(bundle)), 64))];
}

export interface BundlePicture {
  readonly width: number;
  readonly height: number;
  draw(): void;
}

/** Before 1.21.2: a near square of cells 18 by 20, with one or more to spare. */
function oldPicture(painter: Painter, bundle: ItemStack): BundlePicture {
  const stacks = stacksIn(bundle, 'bundle_contents');
  const columns = Math.max(2, Math.ceil(Math.sqrt(stacks.length + 1)));
  const rows = Math.ceil((stacks.length + 1) / columns);
  const [width, height] = [18 * columns + 2, 20 * rows + 2];
  const cut = (place: [number, number, number, number], v: number, size: [number, number]): void =>
    painter.sheet('minecraft:textures/gui/container/bundle.png', place, 0, v, { nominal: [128, 128], cut: size });

  function draw(): void {
    const { guiSprites } = painter.rules;
    const isFull = fullnessOf(bundle) >= 1;
    if (guiSprites) painter.sprite(`${SPRITES}background`, 0, 0, width, height);
    else {
      cut([0, 0, width, 1], 20, [18, 1]);
      for (const x of [0, width - 1]) cut([x, 1, 1, height - 2], 18, [1, 20]);
      cut([0, height - 1, width, 1], 60, [18, 1]);
    }
    for (let at = 0; at < columns * rows; at++) {
      const [x, y] = [1 + 18 * (at % columns), 1 + 20 * Math.floor(at / columns)];
      const isBlocked = isFull && !stacks[at];
      if (guiSprites) painter.sprite(SPRITES + (isBlocked ? 'blocked_slot' : 'slot'), x, y, 18, 20);
      else cut([x, y, 18, 20], isBlocked ? 40 : 0, [18, 20]);
      if (stacks[at]) drawStack(painter, stacks[at], x + 1, y + 1);
    }
    if (stacks.length > 0) painter.lifted(200, () => painter.fill(0x80ffffff, 2, 2, 16, 16));
  }

  return { width, height: height + 4, draw };
}

/** The grid and the bar of a bundle's tooltip. `selected` is the item that the wheel has picked. */
export function bundlePicture(painter: Painter, bundle: ItemStack, selected?: number): BundlePicture {
  if (!painter.rules.tooltipSprites) return oldPicture(painter, bundle);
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

  return { width: BUNDLE_WIDTH, height: barTop + BAR_HEIGHT + 4, draw };
}
