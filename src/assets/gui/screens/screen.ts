import type { ShownAdvancement } from '../../../core/advancement-tree.ts';
import type { Id } from '../../../core/identifier.ts';
import type { ItemStack, Json } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { ClickEvent } from '../../../core/text/events.ts';
import type { EntityAssets, EntityLook } from '../../entities/entities.ts';
import type { Tooltip } from '../tooltips/tooltip.ts';

export type ScreenState = Readonly<Record<string, Json | undefined>>;
export type Point = readonly [x: number, y: number];
export type Place = readonly [x: number, y: number, width: number, height: number];

/** One of the game's screens at one moment, as plain data. */
export interface GameScreen {
  /** A menu id ('generic_9x6') or a name ('inventory', 'title'). */
  readonly name: string;
  /** In place of its own. */
  readonly title?: TextComponent;
  /** By the menu's own numbers. */
  readonly slots?: Readonly<Record<number, ItemStack | null | undefined>>;
  /** All else that it shows, such as a furnace's progress. Each screen has its own keys, and a default for each. */
  readonly state?: ScreenState;
  /** In GUI units. */
  readonly pointer?: Point;
  /** The id of a control that counts as pointed at, wherever it lies. */
  readonly focus?: string;
  /** What hangs on the pointer. */
  readonly carried?: ItemStack;
  /** The id of the server's menu that it shows. Without one, what the user moves stays in the screen. */
  readonly menu?: number;
}

/** What a screen may ask besides its painter. */
export interface ScreenAssets {
  readonly resourceFormat: number;
  readonly advancedTooltips?: boolean;
  /** The user's, by Restitch's names for them. */
  readonly options?: Readonly<Record<string, unknown>>;
  readonly splash?: string;
  readonly lacksPanorama?: boolean;
  readonly advancements?: readonly ShownAdvancement[];
  readonly dialogTags?: Readonly<Record<Id, readonly Id[]>>;
  /** Without them, no model is drawn in a box. */
  readonly entities?: EntityAssets;
  readonly player?: EntityLook['player'];
  /** Every item there is, the packs' custom models included. */
  items(): readonly ItemStack[];
  nameOf(stack: ItemStack): TextComponent;
  /** Whether some pack provides a plain texture. */
  has(file: Id): boolean;
}

/** What a menu or clicked text asks of the page. A panel's `value` is its name. */
export type ScreenRequest =
  ClickEvent | { readonly action: 'panel'; readonly value: string } | { readonly action: 'title' | 'play' };

/** What pressing a control does. */
export interface ScreenAction {
  /** Laid over the screen's state. */
  readonly state?: ScreenState;
  /** Takes its place; null closes it. */
  readonly open?: GameScreen | null;
  /** Run as the player. */
  readonly command?: string;
  readonly request?: ScreenRequest;
  /** To lay out in the crafting grid. */
  readonly recipe?: Id;
}

/** A part of a screen that can be used. The page lays an element over each. */
export interface Control {
  /** Unique on its screen, and the same in each painting. */
  readonly id: string;
  /** For screen readers. */
  readonly label: TextComponent;
  readonly place: Place;
  readonly action?: ScreenAction;
  readonly disabled?: boolean;
  readonly selected?: boolean;
  /** Makes it a text field, whose text is this key of the state. */
  readonly field?: string;
  /** A field that is one line of several. The first has the keys at once, and Enter, Up and Down go round them. */
  readonly isLine?: boolean;
  /** Makes it a slider of whole steps, whose value is this key of the state. */
  readonly range?: { readonly key: string; readonly most: number; readonly vertical?: boolean };
  /** A field's or a slider's, until the state has one. */
  readonly value?: string | number;
  /** Esc presses it. */
  readonly escapes?: boolean;
  /** Makes it the menu's slot of this number. */
  readonly slot?: number;
  /** It hands out copies of its stack, and swallows whatever is put in. */
  readonly isOffer?: boolean;
  readonly stack?: ItemStack;
}

export type ScreenTooltip = Tooltip;
