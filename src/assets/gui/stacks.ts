import { type ItemStack, maxDamageOf } from '../../core/item-stack.ts';
import { argbOf } from '../fonts/text-quads.ts';
import type { Painter } from './painter.ts';

const MARKS_Z = 200;
const BAR = 13;

/** An item in the slot with this top left, with its marks. `cooldown` is the share that is left of one. */
export function drawStack(painter: Painter, stack: ItemStack, x: number, y: number, cooldown = 0): void {
  painter.item(stack, x, y);
  painter.lifted(MARKS_Z, () => {
    const damage = stack.components['minecraft:damage'];
    const most = maxDamageOf(stack);
    if (typeof damage === 'number' && most > 0 && damage > 0 && !('minecraft:unbreakable' in stack.components)) {
      const left = Math.max(0, 1 - damage / most);
      painter.fill(0xff000000, x + 2, y + 13, BAR, 2);
      painter.fill(wearColor(left), x + 2, y + 13, Math.round(BAR * left), 1);
    }
    if (cooldown > 0) painter.fill(0x7fffffff, x, y + Math.floor(16 * (1 - cooldown)), 16, Math.ceil(16 * cooldown));
    if (stack.count === 1) return;
    const count = painter.line(String(stack.count));
    painter.text(count, x + 17 - count.width, y + 9);
  });
}

/** From red through yellow to green. */
function wearColor(left: number): number {
  const [red, green] = [2 - 2 * left, 2 * left].map((share) => Math.floor(255 * Math.min(1, share)));
  return argbOf(255, (red << 16) | (green << 8));
}
