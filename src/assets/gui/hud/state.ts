import type { BossBar, Sidebar, TabList, Vitals } from '../../../core/hud.ts';
import type { Id } from '../../../core/identifier.ts';
import type { ItemStack } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { LocatorDot } from '../../waypoints/locator.ts';

export interface Timed {
  /** When it began, on the painter's clock. Without it, it stays at its fullest. */
  readonly since?: number;
}

export interface TimedText extends Timed {
  readonly text: TextComponent;
}

export interface Titles {
  readonly title?: TimedText;
  readonly subtitle?: TextComponent;
  readonly actionBar?: TimedText;
  /** In ticks. */
  readonly times?: Readonly<Record<'fadeIn' | 'stay' | 'fadeOut', number>>;
}

export const TOAST_KINDS = ['system', 'advancement', 'recipe', 'tutorial', 'now_playing'] as const;

export interface GameToast extends Timed {
  readonly kind: (typeof TOAST_KINDS)[number];
  readonly title: TextComponent;
  readonly message?: TextComponent;
  readonly item?: ItemStack;
  /** A tutorial's: a sprite's name in `toast/`. */
  readonly icon?: string;
}

export interface LocatorMark extends Omit<LocatorDot, 'distance'> {
  readonly name: string;
  /** 0xRRGGBB */
  readonly color: number;
}

export interface HotbarState {
  readonly slots?: readonly (ItemStack | null | undefined)[];
  readonly selected?: number;
  readonly offhand?: ItemStack;
  readonly leftHanded?: boolean;
}

/** Those that do not follow from the vitals. */
export interface Overlays {
  /** Where the eye looks, in degrees. */
  readonly water?: { readonly yaw: number; readonly pitch: number };
  /** At the eye, from 0 to 1. Below 1 there is a vignette. */
  readonly brightness?: number;
  readonly spyglass?: Timed;
  /** What worn items lay over the view, such as 'minecraft:misc/pumpkinblur'. */
  readonly worn?: readonly Id[];
}

/** All that the HUD shows, as plain data. An empty one is a healthy player's in survival mode. */
export interface HudState {
  readonly gameMode?: 'survival' | 'creative' | 'adventure' | 'spectator';
  readonly hardcore?: boolean;
  readonly thirdPerson?: boolean;
  /** As by F1: only water and fire are left. */
  readonly hidden?: boolean;
  /** Stops shaking and waving hearts at this tick. */
  readonly tick?: number;
  readonly vitals?: Partial<Vitals>;
  /** The hearts blink, and show the health from before. */
  readonly hurt?: Timed & { readonly from: number };
  readonly hotbar?: HotbarState;
  readonly itemName?: TimedText;
  /** `charge` runs from 0 to 1. */
  readonly attack?: { readonly charge: number; readonly onTarget?: boolean; readonly atHotbar?: boolean };
  /** Either of these takes the place of the experience bar, and the first wins. */
  readonly jump?: { readonly charge: number; readonly cooldown?: boolean };
  /** Farthest first. */
  readonly locator?: readonly LocatorMark[];
  readonly bossBars?: readonly BossBar[];
  readonly sidebar?: Sidebar;
  readonly tabList?: TabList;
  readonly titles?: Titles;
  readonly toasts?: readonly GameToast[];
  readonly overlays?: Overlays;
}
