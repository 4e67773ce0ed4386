import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { ColormapName } from '../colormaps/colormap.ts';
import type { LoadedRule } from '../connected/choice.ts';
import type { ModState } from '../models/foreign-looks.ts';

/** A place is a page, u, v, width, height and the `ALPHA_` flags. Its page is -1 if there is no such sprite. */
export const PLACE_SIZE = 6;

export interface PlacedRule extends LoadedRule {
  /** It stands for this rule in this atlas. */
  readonly number: number;
  /** For each tile: its place, and that of its glow. */
  readonly places: Float32Array;
  /** Of an overlay. */
  readonly tint: number | ColormapName | 'water' | undefined;
}

/** What connected and emissive textures add to the look of one block state. */
export interface Extras {
  /** No other look's has the same, so a worker may keep what it has worked out for it. */
  readonly id: number;
  /** The numbers of those that may apply, in their order. */
  readonly rules: readonly number[];
  /** By each of the model's sprites that glows: its place, and that of its glow. */
  readonly glows: ReadonlyMap<Id, Float32Array>;
  /** What a glow's id has after its sprite's. */
  readonly suffix: string;
  readonly shrink: number;
  /** Set if the state is a mod's. */
  readonly mod: ModState | undefined;
}

/** What rules ask about the surroundings of a job's sections. */
export interface Outlook {
  /** Jobs have the same for as long as the looks stay, and a worker keeps nothing from those with another. */
  readonly edition: number;
  /** Every rule that the looks name, and maybe others: see rule-text.ts. */
  readonly rules: Blob;
  /** By index. */
  readonly biomes: readonly Id[];
  /** Of block entities, by 'x,y,z'. */
  readonly names: ReadonlyMap<string, string>;
  /** By state, then by direction. Empty if no rule asks. */
  readonly sprites: ReadonlyMap<StateId, readonly Id[]>;
  /** The states of mods that are there. */
  readonly mods: ReadonlyMap<StateId, ModState>;
}
