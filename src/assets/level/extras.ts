import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { ColormapName } from '../colormaps/colormap.ts';
import type { LoadedRule } from '../connected/chooser.ts';

// Every mesh job carries these, so sprites' places are numbers in one array and not thousands of objects.

/** A place is a page, u, v, width, height and the `ALPHA_` flags. Its page is -1 if there is no such sprite. */
export const PLACE_SIZE = 6;

export interface PlacedRule extends LoadedRule {
  /** For each tile: its place, and that of its glow. */
  readonly places: Float32Array;
  /** Of an overlay. */
  readonly tint: number | ColormapName | 'water' | undefined;
}

/** What connected and emissive textures add to the look of one block state. */
export interface Extras {
  /** Those that may apply, in their order. */
  readonly rules: readonly PlacedRule[];
  /** By each of the model's sprites that glows: its place, and that of its glow. */
  readonly glows: ReadonlyMap<Id, Float32Array>;
  /** What a glow's id has after its sprite's. */
  readonly suffix: string;
  readonly shrink: number;
}

/** What rules ask about the surroundings of a job's sections. */
export interface Outlook {
  /** By index. */
  readonly biomes: readonly Id[];
  /** Of block entities, by 'x,y,z'. */
  readonly names: ReadonlyMap<string, string>;
  /** By state, then by direction. Empty if no rule asks. */
  readonly sprites: ReadonlyMap<StateId, readonly Id[]>;
}
