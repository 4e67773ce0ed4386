export const DISPLAY_CONTEXTS = [
  'none',
  'thirdperson_righthand',
  'thirdperson_lefthand',
  'firstperson_righthand',
  'firstperson_lefthand',
  'head',
  'gui',
  'ground',
  'fixed',
  'on_shelf',
] as const;
export type DisplayContext = (typeof DISPLAY_CONTEXTS)[number];

export type ControlValue = boolean | number | string;

/** A scene's component, whose fields answer controls that no component of the game does, such as a bow's pull. */
export const PINNED_CONTROLS = 'restitch:controls';

/** What an item's look depends on, besides its stack. */
export interface ItemContext {
  readonly display: DisplayContext;
  /** Answers that take the place of the stack's and the world's, by the key of an `ItemControl`. */
  readonly controls?: Readonly<Record<string, ControlValue>>;
  /** In ticks since the first day began. */
  readonly dayTime?: number;
  /** By default the overworld. */
  readonly dimension?: string;
  /** The date on the player's calendar. */
  readonly date?: Date;
  /** Where the spawn lies, in clockwise turns from straight ahead. */
  readonly spawnBearing?: number;
  /** Whether the stack is in the selected slot. */
  readonly selected?: boolean;
}

/** A property that a definition reads. */
export interface ItemControl {
  /** The property and what it is asked about: 'custom_model_data.floats[0]', 'has_component(dyed_color)'. */
  readonly key: string;
  readonly kind: 'condition' | 'select' | 'range';
  /** One for each branch. A range's are its thresholds, in the property's own units. */
  readonly values: readonly ControlValue[];
}
