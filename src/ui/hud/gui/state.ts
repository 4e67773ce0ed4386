import type { Fonts } from '../../../assets/fonts/font.ts';
import type { PaintedPicture, PictureRequest } from '../../../assets/gui/elements.ts';
import type { GuiPart } from '../../../assets/gui/order.ts';
import type { Draw, Surface } from '../../../assets/gui/painter.ts';
import type { TooltipAssets } from '../../../assets/gui/tooltips/item-tooltip.ts';
import type { TooltipContent } from '../../../assets/gui/tooltips/tooltip.ts';
import type { ItemContext } from '../../../assets/items/context.ts';
import type { ItemLook } from '../../../assets/items/item-models.ts';
import type { ItemStack } from '../../../core/item-stack.ts';
import { createStore, type Store } from '../../../core/store.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { Options } from '../../options.ts';

/** The packs' fonts and GUI sprites, and the stage that draws with them. */
export interface Gui extends Pick<Surface, 'glyphOf' | 'rules' | 'scalingOf'> {
  readonly fonts: Fonts;
  /** Pixels of the world's canvas to a CSS pixel. */
  pixelRatio(): number;
  /** Undefined while nothing can be drawn. `restitch.idle()` waits for one that `isAwaited`. */
  paint(request: PictureRequest, isAwaited: boolean): Promise<PaintedPicture | undefined>;
}

export interface HudLayer {
  readonly part: GuiPart;
  readonly draw: Draw;
}

export interface ItemLooks {
  /** By default, as in a slot. */
  look(stack: ItemStack, context?: ItemContext): ItemLook;
  name(stack: ItemStack): TextComponent;
  tooltipAssets(): TooltipAssets;
}

export interface Tooltip {
  readonly content: TooltipContent;
  /** The pointer, in CSS pixels. */
  readonly x: number;
  readonly y: number;
}

export interface ChatLine {
  readonly text: TextComponent;
  readonly failed: boolean;
  /** On the clock of `performance.now()`. */
  readonly since: number;
}

/** What anything in the packs' look is drawn with. */
export interface GuiKit {
  readonly options: Store<Options>;
  /** Unset until the first load. */
  readonly gui: Store<Gui | undefined>;
  /** Set a new object whenever an item's look may have changed. */
  readonly itemLooks: Store<ItemLooks | undefined>;
  readonly tooltip: Store<Tooltip | undefined>;
  /** What the next frame's GUI is painted from. */
  readonly hud: Store<readonly HudLayer[]>;
  /** Changes whenever the same picture may come out otherwise. */
  readonly assetVersion: Store<number>;
}

export function createGuiKit(options: Store<Options>): GuiKit {
  const [hud, assetVersion] = [createStore<readonly HudLayer[]>([]), createStore(0)];
  return { options, gui: createStore(), itemLooks: createStore(), tooltip: createStore(), hud, assetVersion };
}
