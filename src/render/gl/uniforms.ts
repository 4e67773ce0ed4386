import type { BlockLayout } from '../../assets/shaders/uniform-blocks.ts';

type Transforms = 'ProjMat' | 'ModelViewMat' | 'IViewRotMat' | 'TextureMat' | 'ColorModulator' | 'LineWidth';
type Globals =
  'ScreenSize' | 'GlintAlpha' | 'GameTime' | 'MenuBlurRadius' | 'UseRgss' | `Camera${'BlockPos' | 'Offset'}`;
type Section = 'ModelOffset' | 'TextureSize' | `Chunk${'Offset' | 'Position' | 'Visibility'}`;
type FogRange = `${'' | 'Environmental' | 'RenderDistance'}${'Start' | 'End'}`;
type Fog = `Fog${'Color' | 'Shape' | 'SkyEnd' | 'CloudsEnd' | FogRange}`;
type Clouds = 'CloudColor' | 'CloudOffset' | 'CellSize';
type Lightmap =
  | `${'AmbientLight' | 'Sky' | 'Block' | 'NightVision' | 'DarkenWorld' | 'Brightness'}Factor`
  | `${'SkyLight' | 'Ambient' | 'NightVision'}Color`
  | 'BossOverlayWorldDarkeningFactor'
  | 'UseBrightLightmap'
  | 'DarknessScale'
  | 'BlockLightTint';

/** Every value that the game gives its shaders in some version, loose or in a block. */
export type UniformName = Transforms | Globals | Section | Fog | Clouds | Lightmap | `Light${0 | 1}_Direction`;
export type Uniforms = Readonly<Partial<Record<UniformName, number | ArrayLike<number>>>>;

/** Bytes for uniform blocks, which one upload takes to the GPU. */
export class BlockArena {
  readonly #alignment: number;
  #floats = new Float32Array(4096);
  #ints = new Int32Array(this.#floats.buffer);
  #end = 0;

  /** A block starts at a multiple of so many bytes. */
  constructor(alignment: number) {
    this.#alignment = alignment / 4;
  }

  /** Returns the block's offset in bytes. What has no value is zero, as is all of a block that the base lacks. */
  add(layout: BlockLayout | undefined, bytes: number, shared: Uniforms, own?: Uniforms): number {
    const start = Math.ceil(this.#end / this.#alignment) * this.#alignment;
    this.#end = start + Math.max(bytes / 4, layout?.words ?? 0);
    if (this.#end > this.#floats.length) {
      const ints = new Int32Array(this.#end * 2);
      ints.set(this.#ints);
      [this.#ints, this.#floats] = [ints, new Float32Array(ints.buffer)];
    }
    this.#ints.fill(0, start, this.#end);
    for (const { name, offset, isInteger } of layout?.members ?? []) {
      const value = own?.[name as UniformName] ?? shared[name as UniformName];
      const words = isInteger ? this.#ints : this.#floats;
      if (typeof value === 'number') words[start + offset] = value;
      else if (value) words.set(value, start + offset);
    }
    return start * 4;
  }

  /** All that was added. It is valid until the next `add`, which starts anew. */
  take(): Int32Array {
    const words = this.#ints.subarray(0, this.#end);
    this.#end = 0;
    return words;
  }
}
