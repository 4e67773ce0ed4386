import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { TooltipContent } from '../../../assets/gui/tooltips/tooltip.ts';
import type { ItemStack } from '../../../core/item-stack.ts';
import { useStore } from '../../context.ts';
import { lazy } from '../../parts/lazy.tsx';
import type { GuiKit, Tooltip } from './state.ts';

const TooltipBox = lazy(async () => (await import('./tooltip-box.tsx')).TooltipBox);

export function TooltipView({ kit, overWindow }: { kit: GuiKit; overWindow: boolean }): JSX.Element | null {
  const tooltip = useStore(kit.tooltip);
  return tooltip ? <TooltipBox kit={kit} tooltip={tooltip} overWindow={overWindow} /> : null;
}

type TooltipHandlers = Readonly<
  Record<'onPointerMove' | 'onPointerLeave', (event: { clientX: number; clientY: number }) => void>
>;

/** Handlers that show a tooltip while the pointer is over their element. It goes when `subject` changes. */
export function useTooltip(kit: GuiKit, content: TooltipContent | undefined, subject: unknown): TooltipHandlers {
  const mine = useRef<Tooltip>(undefined);
  const hide = (): void => kit.tooltip.update((shown) => (shown === mine.current ? undefined : shown));
  useEffect(() => hide, [subject]);
  return {
    onPointerMove({ clientX, clientY }) {
      mine.current = content && { content, x: clientX, y: clientY };
      kit.tooltip.set(mine.current);
    },
    onPointerLeave: hide,
  };
}

export function useItemTooltip(kit: GuiKit, stack: ItemStack | undefined): TooltipHandlers {
  return useTooltip(kit, stack && { stack }, stack?.id);
}
