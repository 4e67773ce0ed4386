import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { TerrainLayer } from '../level/render-layers.ts';
import type { BiomeFilter, BlockFilter, Ranges, TextFilter } from '../optifine/conditions.ts';
import type { RuleFile } from '../optifine/rule-use.ts';

/** How a tile is chosen. 'spill' is the method `overlay`. */
export const METHODS = [
  'ctm',
  'ctm_compact',
  'horizontal',
  'vertical',
  'horizontal+vertical',
  'vertical+horizontal',
  'top',
  'fixed',
  'repeat',
  'random',
  'spill',
] as const;
export type Method = (typeof METHODS)[number];

export const CONNECTS = ['block', 'state', 'tile'] as const;

export const ALL_FACES = 63;

/** These two stand in a list of tiles. */
export const SKIP = '<skip>';
export const DEFAULT = '<default>';

/** One file of `optifine/ctm`. Plain data, fit for a structured clone. */
export interface Rule {
  readonly file: RuleFile;
  /** Of its list of tiles. */
  readonly line: number | undefined;
  /** The method, as it is written. */
  readonly methodName: string;
  readonly method: Method;
  /** Sprites, `SKIP` and `DEFAULT`. */
  readonly tiles: readonly Id[];
  readonly weight: number;

  readonly matchBlocks: BlockFilter | undefined;
  readonly matchTiles: ReadonlySet<Id> | undefined;
  /** A bit for each direction, of a block that stands upright. */
  readonly faces: number;
  readonly biomes: BiomeFilter | undefined;
  readonly heights: Ranges | undefined;
  readonly name: TextFilter | undefined;

  readonly connect: (typeof CONNECTS)[number];
  readonly innerSeams: boolean;
  readonly orient: 'none' | 'state_axis' | 'texture';
  /** A face's number is masked with this. */
  readonly symmetry: number;

  /** For `ctm_compact`: by the tile that `ctm` would choose, the one to show whole. */
  readonly wholeTiles: ReadonlyMap<number, number> | undefined;
  /** For `repeat`. */
  readonly width: number;
  readonly height: number;
  /** For `random`: each tile's weight, added to those before it. */
  readonly weightSums: readonly number[] | undefined;
  readonly randomLoops: number;
  readonly linked: boolean;
  /** For 'spill'. */
  readonly connectBlocks: BlockFilter | undefined;
  readonly connectTiles: ReadonlySet<Id> | undefined;

  /** Set if its tiles lie over the face, and do not replace its sprite. */
  readonly overlay: Overlay | undefined;
}

export interface Overlay {
  readonly layer: TerrainLayer;
  readonly tint: { readonly state: StateId; readonly index: number } | undefined;
}

export const isImage = (tile: Id): boolean => tile !== SKIP && tile !== DEFAULT;

/** An image outside `textures/block` is named by its whole path, so that no other atlas has the same id. */
export function spriteOfTile(file: Id): Id {
  return file.replace(':textures/block/', ':block/').slice(0, -'.png'.length);
}

export function fileOfTile(sprite: Id): Id {
  return `${sprite.replace(':block/', ':textures/block/')}.png`;
}
