import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { Afterwards } from '../../reload/prepare-context.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { decodeImages } from '../image/decode-images.ts';
import { withMetadata } from '../image/image-fault.ts';
import type { imageTasks } from '../image/tasks.ts';
import { CHECKER, type PlainTexture, textureOf } from './plain-textures.ts';

/** The textures that have been asked for, each with the copy that it was decoded from. Reloads hand it on. */
export type TextureCache = Map<Id, { readonly copy: string; readonly texture: PlainTexture }>;

export interface ImageSize {
  readonly width: number;
  readonly height: number;
}

const LEAST_PICTURE_BYTES = 100;

export function copyOf(file: Resource | undefined): string {
  return JSON.stringify(file && withMetadata(file).map(({ pack, path, key }) => [pack, path, key])) ?? '';
}

/** Every image of one reload's packs, as a plain texture. Each is decoded when it is first needed. */
export class TextureFiles {
  /** Of the packs' own that the reload judged and found sound. */
  readonly sizes: LayeredMap<ImageSize>;
  readonly #packs: Afterwards<typeof imageTasks>;
  readonly #cache: TextureCache;
  readonly #largestSide: number;

  constructor(
    packs: Afterwards<typeof imageTasks>,
    cache: TextureCache,
    largestSide: number,
    sizes: LayeredMap<ImageSize>,
  ) {
    this.sizes = sizes;
    this.#packs = packs;
    this.#cache = cache;
    this.#largestSide = largestSide;
  }

  /** Whether some pack provides a file, such as 'minecraft:textures/misc/underwater.png'. */
  has(file: Id): boolean {
    return this.#packs.snapshot.get(file) !== undefined;
  }

  /** Whether it is the base's, and too short to hold a picture: a jar has such files for what the launcher supplies. */
  isStandIn(file: Id): boolean {
    const copy = this.#packs.snapshot.get(file);
    return copy !== undefined && isFromBase(copy) && copy.size < LEAST_PICTURE_BYTES;
  }

  /** Undefined until it is loaded. The very same texture for as long as the file stays the same. */
  get(file: Id): PlainTexture | undefined {
    const known = this.#cache.get(file);
    return known?.copy === copyOf(this.#packs.snapshot.get(file)) ? known.texture : undefined;
  }

  /** An absent or corrupt file gives the checker. Rejects if a pack cannot be read. */
  async load(files: readonly Id[]): Promise<PlainTexture[]> {
    const textures = new Map(files.map((file) => [file, this.get(file)]));
    const lacking = files.filter((file) => !textures.get(file));
    const copies = lacking.map((file) => this.#packs.snapshot.get(file));
    const jobs = copies.map((copy) => copy && withMetadata(copy));
    for (const [at, decoded] of (await decodeImages(this.#packs, jobs)).entries()) {
      const texture = textureOf(decoded, this.#largestSide) ?? CHECKER;
      this.#cache.set(lacking[at], { copy: copyOf(copies[at]), texture });
      textures.set(lacking[at], texture);
    }
    return files.map((file) => textures.get(file) as PlainTexture);
  }
}
