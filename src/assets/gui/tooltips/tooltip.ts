import { type Id, namespaceOf, pathOf } from '../../../core/identifier.ts';
import type { ItemStack } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { widestOf } from '../../fonts/layout.ts';
import type { Painter } from '../painter.ts';
import { bundlePicture } from './bundle.ts';
import { type ItemTooltip, itemTooltip, type Listing, type TooltipAssets } from './item-tooltip.ts';

export type TooltipContent =
  | { readonly stack: ItemStack; readonly listing?: Listing; readonly selected?: number }
  /** `wraps` is for hover text, which also breaks at its line feeds. */
  | { readonly lines: readonly TextComponent[]; readonly wraps?: boolean };

/** `at` is the pointer, in GUI units. */
export type Tooltip = TooltipContent & { readonly at: readonly [x: number, y: number] };

const MARGIN = 12;
const STEP = 10;
const GAP = 2;

function contentOf(content: TooltipContent, assets: TooltipAssets): ItemTooltip | undefined {
  return 'stack' in content ? itemTooltip(content.stack, assets, content.listing) : content;
}

/** For screen readers. */
export function spokenTooltip(content: TooltipContent, assets: TooltipAssets): TextComponent {
  return ['', ...(contentOf(content, assets)?.lines ?? []).flatMap((line) => [line, '\n'])];
}

/** Over everything but toasts. */
export function drawTooltip(painter: Painter, tooltip: Tooltip, assets: TooltipAssets): void {
  const { lines: texts = [], style, bundle } = contentOf(tooltip, assets) ?? {};
  if (texts.length === 0) return;
  const wrap = 'wraps' in tooltip && tooltip.wraps ? Math.max(painter.centre, 200) : undefined;
  const lines = texts.flatMap((text) => (wrap ? painter.layout(text, wrap) : painter.line(text)));
  const grid = bundle && bundlePicture(painter, bundle, 'stack' in tooltip ? tooltip.selected : undefined);
  const hasGap = (grid || lines.length > 1) && ('stack' in tooltip || !painter.rules.itemTooltipGap);
  const afterFirst = (hasGap ? GAP : 0) + (grid?.height ?? 0);
  const width = Math.max(widestOf(lines), grid?.width ?? 0);
  const height = STEP * lines.length - GAP + afterFirst;
  const [pointerX, pointerY] = tooltip.at;
  const x = pointerX + MARGIN + width > painter.width ? Math.max(4, pointerX - MARGIN - width) : pointerX + MARGIN;
  const y = Math.min(pointerY - MARGIN, painter.height - height - 3);
  painter.part('tooltip', () =>
    painter.moved({ x, y }, () => {
      if (painter.rules.tooltipSprites) drawSprites(painter, width, height, style);
      else drawBox(painter, width, height);
      for (const [at, line] of lines.entries()) painter.text(line, 0, STEP * at + (at > 0 ? afterFirst : 0));
      if (grid)
        painter.moved({ x: painter.rules.tooltipSprites ? (width - grid.width) >> 1 : 0, y: STEP + GAP }, grid.draw);
    }),
  );
}

function drawSprites(painter: Painter, width: number, height: number, style?: Id): void {
  const prefix = style ? `${namespaceOf(style)}:tooltip/${pathOf(style)}_` : 'minecraft:tooltip/';
  for (const part of ['background', 'frame']) {
    painter.sprite(prefix + part, -MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);
  }
}

function drawBox(painter: Painter, width: number, height: number): void {
  const [dark, top, bottom] = [0xf0100010, 0x505000ff, 0x5028007f];
  for (const y of [-4, height + 3]) painter.fill(dark, -3, y, width + 6, 1);
  painter.fill(dark, -3, -3, width + 6, height + 6);
  for (const x of [-4, width + 3]) painter.fill(dark, x, -3, 1, height + 6);
  for (const x of [-3, width + 2]) painter.fill([top, bottom], x, -2, 1, height + 4);
  painter.fill(top, -3, -3, width + 6, 1);
  painter.fill(bottom, -3, height + 2, width + 6, 1);
}
