import type { ActiveEffect } from './active-effects.ts';
import type { Id } from './identifier.ts';
import type { TextComponent } from './text/component.ts';

// What a server tells a player's HUD.

export const FULL_HEALTH = 20;
export const FULL_FOOD = 20;
export const FULL_AIR = 300;

/** Health, food and armour count in half icons. */
export interface Vitals {
  readonly health: number;
  readonly maxHealth: number;
  readonly absorption: number;
  readonly food: number;
  readonly armor: number;
  /** In ticks. */
  readonly air: number;
  readonly level: number;
  /** Towards the next level. It and the next two run from 0 to 1. */
  readonly progress: number;
  readonly frozen: number;
  readonly portal: number;
  readonly burning: boolean;
  readonly effects: readonly ActiveEffect[];
  /** What the player rides, if that is alive. */
  readonly mount?: { readonly health: number; readonly maxHealth: number; readonly jumps?: boolean };
}

export const UNHARMED: Vitals = {
  health: FULL_HEALTH,
  maxHealth: FULL_HEALTH,
  absorption: 0,
  food: FULL_FOOD,
  armor: 0,
  air: FULL_AIR,
  level: 0,
  progress: 0,
  frozen: 0,
  portal: 0,
  burning: false,
  effects: [],
};

export const BAR_COLORS = ['pink', 'blue', 'red', 'green', 'yellow', 'purple', 'white'] as const;
export const BAR_STYLES = ['progress', 'notched_6', 'notched_10', 'notched_12', 'notched_20'] as const;

export interface BossBar {
  readonly name: TextComponent;
  readonly color: (typeof BAR_COLORS)[number];
  readonly style: (typeof BAR_STYLES)[number];
  /** From 0 to 1. */
  readonly progress: number;
}

export interface Sidebar {
  readonly title: TextComponent;
  /** From the top. A score is in its number format, and absent if that is blank. */
  readonly rows: readonly { readonly name: TextComponent; readonly score?: TextComponent }[];
}

export interface ListedPlayer {
  readonly name: TextComponent;
  readonly spectator?: boolean;
  /** In milliseconds; negative if it is not known. */
  readonly ping: number;
  /** The file of its skin. Without one no face is shown. */
  readonly skin?: Id;
  readonly score?: TextComponent;
  /** In the score's place, if the objective is shown as hearts. */
  readonly health?: number;
}

export interface TabList {
  /** In their order. */
  readonly players: readonly ListedPlayer[];
  readonly scores?: 'integer' | 'hearts';
  readonly header?: TextComponent;
  readonly footer?: TextComponent;
}
