import type { SpriteRect } from '../../assets/atlases/atlas.ts';
import type { ColormapName } from '../../assets/colormaps/colormap.ts';
import type { Extras, Outlook } from '../../assets/level/extras.ts';
import type { TerrainLayer } from '../../assets/level/render-layers.ts';
import type { BakedState } from '../../assets/models/baked.ts';
import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Neighbourhood } from '../../world/neighbourhood.ts';

export type BiomeTint = ColormapName | 'water';
/** A fixed 0xRRGGBB, or the biome colour to take. */
export type Tint = number | BiomeTint;
/** 0xRRGGBB by biome index. */
export interface BiomeColors extends Readonly<Record<BiomeTint, readonly number[]>> {
  /** Whether the biome's grass has a second green in patches. */
  readonly isSwamp: readonly boolean[];
}

export const UNTINTED = 0xffffff;

export interface FluidLook {
  readonly still: Id;
  readonly flow: Id;
  /** Shown against glass and leaves. */
  readonly overlay: Id | undefined;
  readonly tint: Tint;
  readonly layer: TerrainLayer;
}

/** All that the packs contribute to the mesh of one block state. */
export interface Look {
  readonly baked: BakedState;
  readonly fluid: FluidLook | undefined;
  /** By tint index. */
  readonly tints: ReadonlyMap<number, Tint>;
  /** Of every sprite that the model or the fluid names. */
  readonly rects: ReadonlyMap<Id, SpriteRect>;
  /** Of all the model's quads, in a version that fixes it for each block. */
  readonly layer: TerrainLayer | undefined;
  /** Some quad has no cullface, so it is drawn even in a block that is walled in. */
  readonly hasUnculled: boolean;
  readonly extras?: Extras;
}

/** What meshes depend on besides the world and the packs. */
export interface MeshSettings {
  /** Faces are lit from above and below alike, as in the Nether. */
  readonly isEvenlyLit: boolean;
  /** A biome's tint is averaged over this many columns to each side. */
  readonly biomeBlend: number;
}

export const DEFAULT_SETTINGS: MeshSettings = { isEvenlyLit: false, biomeBlend: 2 };

export interface SectionJob extends Neighbourhood {
  /** The section's lowest corner, in blocks. */
  readonly origin: Vec3;
}

/** A job holds all that it needs, so any worker can take it. */
export interface MeshJob extends MeshSettings {
  readonly sections: readonly SectionJob[];
  /** For every state that the sections hold. */
  readonly looks: ReadonlyMap<StateId, Look>;
  readonly biomeColors: BiomeColors;
  /** Set if any of the looks has extras. */
  readonly outlook?: Outlook;
  /** Of the base, whose rules apply. */
  readonly resourceFormat: number;
}
