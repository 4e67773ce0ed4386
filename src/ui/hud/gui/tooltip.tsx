import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { widestOf } from '../../../assets/fonts/layout.ts';
import type { Painter } from '../../../assets/gui/painter.ts';
import { namespaceOf, parseId, pathOf } from '../../../core/identifier.ts';
import type { ItemStack } from '../../../core/item-stack.ts';
import { isTextComponent } from '../../../core/text/component.ts';
import { useStore } from '../../context.ts';
import { GuiCanvas } from './gui-canvas.tsx';
import { GuiLayer } from './gui-layer.tsx';
import { SpokenText } from './gui-text.tsx';
import type { GuiKit, ItemLooks, Tooltip } from './state.ts';
import { useSurface } from './surface.ts';

const MARGIN = 12;

/** The world's canvas lies under the page's windows, so over one of those a tooltip is a picture of its own. */
export function TooltipView({ kit, overWindow }: { kit: GuiKit; overWindow: boolean }): JSX.Element | null {
  const tooltip = useStore(kit.tooltip);
  const surface = useSurface(kit);
  if (!tooltip || !surface) return null;
  const [x, y] = [tooltip.x, tooltip.y].map((pixels) => Math.floor((pixels * surface.ratio) / surface.scale));
  const draw = (painter: Painter): void => drawTooltip(painter, { ...tooltip, x, y });
  const limit = { left: 0, top: 0, right: surface.width, bottom: surface.height };
  return (
    <div role="tooltip" class="game-tooltip">
      {overWindow ? (
        <GuiCanvas kit={kit} class="gui-canvas" surface={surface} draw={draw} limit={limit} fitted />
      ) : (
        <GuiLayer kit={kit} part="tooltip" draw={draw} />
      )}
      <SpokenText text={['', ...tooltip.lines.flatMap((line) => [line, '\n'])]} />
    </div>
  );
}

/** The pointer is in GUI units. At the window's edges the box moves to stay in view. */
export function drawTooltip(painter: Painter, { lines: texts, style, x: pointerX, y: pointerY }: Tooltip): void {
  const lines = texts.map((text) => painter.line(text));
  const width = widestOf(lines);
  const height = lines.length === 1 ? 8 : 10 * lines.length;
  const x = pointerX + MARGIN + width > painter.width ? Math.max(4, pointerX - MARGIN - width) : pointerX + MARGIN;
  const y = Math.max(4, Math.min(pointerY - MARGIN, painter.height - height - 4));
  const prefix = style ? `${namespaceOf(style)}:tooltip/${pathOf(style)}_` : 'minecraft:tooltip/';
  for (const part of ['background', 'frame']) {
    painter.sprite(prefix + part, x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);
  }
  for (const [at, line] of lines.entries()) painter.text(line, x, y + 10 * at + (at > 0 ? 2 : 0));
}

function contentOf(stack: ItemStack, looks: ItemLooks): Pick<Tooltip, 'lines' | 'style'> {
  const { 'minecraft:lore': lore, 'minecraft:tooltip_style': style } = stack.components;
  const loreLines = (Array.isArray(lore) ? lore : []).filter(isTextComponent);
  return {
    lines: [
      looks.name(stack),
      ...loreLines.map((line) => ({ text: '', color: 'dark_purple', italic: true, extra: [line] })),
      { text: stack.id, color: 'dark_gray' },
    ],
    style: typeof style === 'string' ? parseId(style) : undefined,
  };
}

type TooltipHandlers = Readonly<Record<'onPointerMove' | 'onPointerLeave', (event: PointerEvent) => void>>;

/** Handlers that show an item's tooltip while the pointer is over their element. */
export function useItemTooltip(kit: GuiKit, stack: ItemStack | undefined): TooltipHandlers {
  const mine = useRef<Tooltip>(undefined);
  const hide = (): void => kit.tooltip.update((shown) => (shown === mine.current ? undefined : shown));
  useEffect(() => hide, [stack?.id]);
  return {
    onPointerMove({ clientX, clientY }) {
      const looks = kit.itemLooks.get();
      mine.current = stack && looks && { ...contentOf(stack, looks), x: clientX, y: clientY };
      kit.tooltip.set(mine.current);
    },
    onPointerLeave: hide,
  };
}
