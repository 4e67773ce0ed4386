import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ItemStack } from '../../core/item-stack.ts';
import { useStore } from '../context.ts';
import { TICK_MS } from '../hud/gui/painter.ts';
import type { GuiKit } from '../hud/gui/state.ts';

const CSS_SIZE = 48;
const BUDGET_MS = 4;

/** Icons that wait to be painted, so that a screenful of them is spread over several tasks. */
const waiting = new Set<() => void>();

function paintSome(): void {
  const deadline = performance.now() + BUDGET_MS;
  for (const paint of waiting) {
    waiting.delete(paint);
    paint();
    if (performance.now() > deadline) break;
  }
  if (waiting.size > 0) setTimeout(paintSome);
}

export function ItemIcon({ kit, stack }: { kit: GuiKit; stack: ItemStack }): JSX.Element {
  const looks = useStore(kit.itemLooks);
  const element = useRef<HTMLCanvasElement>(null);
  // A whole number of pixels for each texel of a plain item.
  const size = 16 * Math.round((CSS_SIZE * devicePixelRatio) / 16) || 16;
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function tick(): number {
      clearTimeout(timer);
      timer = setTimeout(enqueue, TICK_MS);
      return Math.floor(performance.now() / TICK_MS);
    }
    function paint(): void {
      const context = element.current?.getContext('2d', { willReadFrequently: true });
      const icon = looks?.icon(stack, size, { tick });
      context?.clearRect(0, 0, size, size);
      if (icon) context?.drawImage(icon, 0, 0);
    }
    function enqueue(): void {
      if (waiting.size === 0) setTimeout(paintSome);
      waiting.add(paint);
    }
    enqueue();
    return () => {
      clearTimeout(timer);
      waiting.delete(paint);
    };
  }, [looks, stack, size]);
  return <canvas ref={element} class="item-icon" width={size} height={size} />;
}
