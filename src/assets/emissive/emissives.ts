import type { Id } from '../../core/identifier.ts';
import { isValidPath } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import type { Atlas, AtlasId } from '../atlases/atlas.ts';
import type { Guest } from '../atlases/guests.ts';
import type { Recipe } from '../atlases/recipe.ts';
import type { Piece, Skin } from '../entities/piece.ts';
import { type Keys, readKeys } from '../optifine/keys.ts';

const KEY = 'suffix.emissive';
const PNG = '.png';
/** No model is drawn from these. */
const FLAT_ATLASES: readonly AtlasId[] = [
  'minecraft:gui',
  'minecraft:particles',
  'minecraft:map_decorations',
  'minecraft:celestials',
];
/** A trim's glow is named after its pattern and its material: 'coast_amethyst_e.png'. */
const TRIM = /:textures\/trims\//;

/** The very same object for as long as the suffix stays, and no glowing image comes or goes. */
export class Emissives implements Guest {
  readonly suffix: string;
  /** By the glowing image: the one that it lies over. */
  readonly #bases: ReadonlyMap<Id, Id>;

  constructor(suffix: string, bases: ReadonlyMap<Id, Id>) {
    this.suffix = suffix;
    this.#bases = bases;
  }

  get files(): Iterable<Id> {
    return this.#bases.keys();
  }

  /** Undefined for an image that does not glow over another. */
  baseOf(file: Id): Id | undefined {
    return this.#bases.get(file);
  }

  *spritesFor(atlas: AtlasId, recipes: LayeredMap<Recipe>): Iterable<readonly [Id, Id]> {
    for (const [sprite, recipe] of FLAT_ATLASES.includes(atlas) ? [] : recipes) {
      // A recoloured trim is named after its image and its palette, as its glow is.
      const glow = this.#fileOver(typeof recipe === 'string' ? recipe : sprite.replace(':', ':textures/') + PNG);
      if (glow) yield [sprite + this.suffix, glow];
    }
  }

  /** The sprite that glows over one of the same atlas. */
  spriteOver({ sprites }: Pick<Atlas, 'sprites'>, sprite: Id): Id | undefined {
    return sprites.has(sprite + this.suffix) ? sprite + this.suffix : undefined;
  }

  /** How a piece is drawn once more, at full brightness. Undefined if it does not glow. */
  glowOf({ skin, pipeline, scroll }: Piece, atlasOf: (id: AtlasId) => Atlas | undefined): Glow | undefined {
    const over = this.#skinOver(skin, atlasOf);
    return over && { skin: over, pipeline: pipeline === 'entitySolid' ? 'entityCutoutCull' : pipeline, scroll };
  }

  #skinOver(skin: Skin, atlasOf: (id: AtlasId) => Atlas | undefined): Skin | undefined {
    if ('atlas' in skin) {
      const atlas = atlasOf(skin.atlas);
      const sprite = atlas && this.spriteOver(atlas, skin.sprite);
      return sprite ? { atlas: skin.atlas, sprite } : undefined;
    }
    const own = 'file' in skin ? skin.file : skin.source;
    const material = 'file' in skin ? undefined : skin.palette?.replace(/.*\//, '_');
    const file = own && ((material && this.#fileOver(own.slice(0, -PNG.length) + material)) || this.#fileOver(own));
    return file ? { file } : undefined;
  }

  #fileOver(file: Id): Id | undefined {
    const glow = file.slice(0, -PNG.length) + this.suffix + PNG;
    return this.#bases.has(glow) ? glow : undefined;
  }
}

export type Glow = Pick<Piece, 'skin' | 'pipeline' | 'scroll'>;

/** Undefined if the file declares no suffix, or no image has it. */
export async function loadEmissives(context: PrepareContext, file: ResourceFile): Promise<Emissives | undefined> {
  const suffix = await context.memo('suffix', [file], async (reader) =>
    readKeys(reader, file, (await context.read([file]))[0], readSuffix),
  );
  if (!suffix) return undefined;
  // As one text, so that an image which has nothing to do with this changes nothing. Only listings are read.
  const pairs = await context.memo('pairs', [suffix], (reader) => {
    const images = new Set(['textures', 'optifine'].flatMap((folder) => reader.list(folder, PNG)));
    const baseOf = (glow: Id): Id | undefined => {
      const stem = glow.slice(0, -suffix.length - PNG.length);
      const patterns = TRIM.test(glow)
        ? Array.from(stem.matchAll(/_(?=[^/]*$)/g), ({ index }) => stem.slice(0, index))
        : [];
      return [stem, ...patterns.reverse()].map((each) => each + PNG).find((base) => images.has(base));
    };
    const glows = [...images].filter((image) => image.endsWith(suffix + PNG));
    return JSON.stringify(glows.map((glow) => [glow, baseOf(glow)]).filter(([, base]) => base));
  });
  return context.memo('emissives', [suffix, pairs], () =>
    pairs === '[]' ? undefined : new Emissives(suffix, new Map(JSON.parse(pairs))),
  );
}

function readSuffix(keys: Keys): string {
  const suffix = keys.text(KEY);
  keys.warnOfUnread([]);
  if (!suffix) throw keys.refusal(KEY, `is missing, so nothing glows. Write ${KEY}=_e.`);
  if (!isValidPath(suffix) || suffix.includes('/')) throw keys.refusal(KEY, 'may use only a-z, 0-9, "_", "-" and ".".');
  return suffix;
}
