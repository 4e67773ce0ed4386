import type { JSX } from 'preact';
import { SLOT } from '../../assets/gui/geometry.ts';
import type { Draw } from '../../assets/gui/painter.ts';
import type { ItemContext } from '../../assets/items/context.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { GuiCanvas } from '../hud/gui/gui-canvas.tsx';
import type { GuiKit } from '../hud/gui/state.ts';
import { useSurface } from '../hud/gui/surface.ts';
import './item-icon.css';

interface ItemIconProps {
  readonly kit: GuiKit;
  readonly stack: ItemStack;
  /** By default, as in a slot. */
  readonly context?: ItemContext;
  /** The side that its class gives it, in CSS pixels. */
  readonly size?: number;
  readonly class?: string;
}

const ITS_SLOT = { left: 0, top: 0, right: SLOT, bottom: SLOT };

export function ItemIcon({ kit, stack, context, size = 48, class: name = 'item-icon' }: ItemIconProps): JSX.Element {
  // A whole number of pixels for each texel of a plain item.
  const surface = useSurface(kit, Math.round((size * devicePixelRatio) / SLOT) || 1);
  const draw: Draw = (painter) => painter.item(stack, 0, 0, context);
  return <GuiCanvas kit={kit} class={name} surface={surface} draw={draw} limit={ITS_SLOT} />;
}
