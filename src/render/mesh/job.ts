import type { Slot } from '../../assets/atlases/atlas.ts';
import type { ColormapName } from '../../assets/colormaps/colormap.ts';
import type { BakedState, RenderLayer } from '../../assets/models/baked.ts';
import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Neighbourhood } from '../../world/neighbourhood.ts';

export type BiomeTint = ColormapName | 'water';
/** A fixed 0xRRGGBB, or the biome colour to take. */
export type Tint = number | BiomeTint;
/** 0xRRGGBB by biome index. */
export type BiomeColors = Readonly<Record<BiomeTint, readonly number[]>>;

export const UNTINTED = 0xffffff;

export interface FluidLook {
  readonly still: Id;
  readonly flow: Id;
  /** Shown against glass and leaves. */
  readonly overlay: Id | undefined;
  readonly tint: Tint;
  readonly layer: RenderLayer;
}

/** All that the packs contribute to the mesh of one block state. */
export interface Look {
  readonly baked: BakedState;
  readonly fluid: FluidLook | undefined;
  /** By tint index. */
  readonly tints: ReadonlyMap<number, Tint>;
  /** Of every sprite that the model or the fluid names. */
  readonly slots: ReadonlyMap<Id, Slot>;
}

export interface SectionJob extends Neighbourhood {
  /** The section's lowest corner, in blocks. */
  readonly origin: Vec3;
}

/** Workers keep nothing between jobs, so any of them can take any job. */
export interface MeshJob {
  readonly sections: readonly SectionJob[];
  /** For every state that the sections hold. */
  readonly looks: ReadonlyMap<StateId, Look>;
  readonly biomeColors: BiomeColors;
}
