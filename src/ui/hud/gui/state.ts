import type { Fonts } from '../../../assets/fonts/font.ts';
import type { PaintedPicture, PictureRequest } from '../../../assets/gui/elements.ts';
import type { GuiPart } from '../../../assets/gui/order.ts';
import type { Draw, Surface } from '../../../assets/gui/painter.ts';
import type { TooltipAssets } from '../../../assets/gui/tooltips/item-tooltip.ts';
import type { TooltipContent } from '../../../assets/gui/tooltips/tooltip.ts';
import type { ItemContext } from '../../../assets/items/context.ts';
import type { ItemLook } from '../../../assets/items/item-models.ts';
import type { LocatorDot } from '../../../assets/waypoints/locator.ts';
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

/** Every `since` here is a time on the clock of `performance.now()`. */
export interface TimedText {
  readonly text: TextComponent;
  readonly since: number;
}

export interface Titles {
  readonly title?: TimedText;
  readonly subtitle?: TextComponent;
  readonly actionBar?: TimedText;
  /** In ticks. */
  readonly times: Readonly<Record<'fadeIn' | 'stay' | 'fadeOut', number>>;
}

export interface GameToast {
  readonly title: TextComponent;
  readonly message: TextComponent;
  /** An advancement has one; a system toast has none. */
  readonly icon?: ItemStack;
  readonly since: number;
}

export interface ChatLine {
  readonly text: TextComponent;
  readonly failed: boolean;
  readonly since: number;
}

export interface LocatorMark extends Omit<LocatorDot, 'distance'> {
  readonly name: string;
  /** 0xRRGGBB */
  readonly color: number;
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

export const NO_TITLES: Titles = { times: { fadeIn: 10, stay: 70, fadeOut: 20 } };

export function createGuiKit(options: Store<Options>): GuiKit {
  const [hud, assetVersion] = [createStore<readonly HudLayer[]>([]), createStore(0)];
  return { options, gui: createStore(), itemLooks: createStore(), tooltip: createStore(), hud, assetVersion };
}
