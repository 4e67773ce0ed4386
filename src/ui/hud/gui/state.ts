import type { GuiScaling } from '../../../assets/atlases/atlas.ts';
import type { Fonts, GlyphLookup } from '../../../assets/fonts/font.ts';
import type { LocatorDot } from '../../../assets/waypoints/locator.ts';
import type { Id } from '../../../core/identifier.ts';
import type { ItemStack } from '../../../core/item-stack.ts';
import { createStore, type Store } from '../../../core/store.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { RgbaImage } from '../../../formats/image.ts';
import type { Options } from '../../options.ts';

export interface GuiSprite {
  readonly scaling?: GuiScaling;
  readonly animated: boolean;
  /** The very same image for as long as it looks the same. */
  frameAt(tick: number): RgbaImage;
}

/** The packs' fonts and GUI sprites. */
export interface Gui {
  readonly fonts: Fonts;
  readonly glyphOf: GlyphLookup;
  /** An absent one is the checker. */
  sprite(id: Id): GuiSprite;
}

export interface IconOptions {
  /** Asked only for an animated item, which without it shows its first frame. */
  readonly tick?: () => number;
  /** An item that is `oversized_in_gui` gets a larger picture, with its slot in the middle. */
  readonly spills?: boolean;
}

export interface ItemLooks {
  icon(stack: ItemStack, sizePx: number, options?: IconOptions): HTMLCanvasElement | undefined;
  name(stack: ItemStack): TextComponent;
}

export interface Tooltip {
  readonly lines: readonly TextComponent[];
  /** 'a:b' draws the sprites 'a:tooltip/b_background' and 'a:tooltip/b_frame'. */
  readonly style?: Id;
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
}

export const NO_TITLES: Titles = { times: { fadeIn: 10, stay: 70, fadeOut: 20 } };

export function createGuiKit(options: Store<Options>): GuiKit {
  return { options, gui: createStore(), itemLooks: createStore(), tooltip: createStore() };
}
