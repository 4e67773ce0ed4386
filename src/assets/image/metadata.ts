import { JsonCursor } from '../../formats/json/cursor.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { readJson } from '../../reload/read-json.ts';

export const MIPMAP_STRATEGIES = ['auto', 'mean', 'cutout', 'strict_cutout', 'dark_cutout'] as const;

export interface TextureOptions {
  readonly blur: boolean;
  readonly clamp: boolean;
  readonly mipmap_strategy: (typeof MIPMAP_STRATEGIES)[number];
  readonly alpha_cutoff_bias: number;
}

export const DEFAULT_TEXTURE_OPTIONS: TextureOptions = readTextureOptions(undefined);

/** The root of a texture's `.mcmeta`. */
export function parseMetadata(file: RawFile, code = 'texture/invalid-metadata'): JsonCursor {
  return JsonCursor.of(readJson(file, 'first-value'), code);
}

/** Its `texture` section. */
export function readTextureOptions(metadata: JsonCursor | undefined): TextureOptions {
  const texture = metadata?.given('texture');
  return {
    blur: texture?.given('blur')?.boolean() ?? false,
    clamp: texture?.given('clamp')?.boolean() ?? false,
    mipmap_strategy: texture?.given('mipmap_strategy')?.oneOf(MIPMAP_STRATEGIES) ?? 'auto',
    alpha_cutoff_bias: texture?.given('alpha_cutoff_bias')?.number() ?? 0,
  };
}
