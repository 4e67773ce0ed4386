import * as v from 'valibot';
import { isJsonObject } from '../../core/json.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { checkJson, jsonInteger } from '../../formats/json/schema.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { readJson } from '../../reload/read-json.ts';

export const INVALID_METADATA = 'texture/invalid-metadata';

/** Valibot's own objects let a list pass. */
export function section<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(v.unknown(), v.check(isJsonObject, 'must be an object.'), v.object(entries));
}

export const positiveInteger = v.pipe(jsonInteger, v.minValue(1));
export const naturalNumber = v.pipe(jsonInteger, v.minValue(0));

export const MIPMAP_STRATEGIES = ['auto', 'mean', 'cutout', 'strict_cutout', 'dark_cutout'] as const;

const textureSection = section({
  blur: v.nullish(v.boolean(), false),
  clamp: v.nullish(v.boolean(), false),
  mipmap_strategy: v.nullish(v.picklist(MIPMAP_STRATEGIES), 'auto'),
  alpha_cutoff_bias: v.nullish(v.number(), 0),
});
const textureMetadata = section({ texture: v.nullish(textureSection, {}) });

export type TextureOptions = v.InferOutput<typeof textureSection>;

export const DEFAULT_TEXTURE_OPTIONS: TextureOptions = v.parse(textureSection, {});

export function parseMetadata(file: RawFile): JsonDocument {
  return readJson(file, 'first-value');
}

/** The `texture` section of a `.mcmeta`. */
export function readTextureOptions(document: JsonDocument): TextureOptions {
  return checkJson(document, textureMetadata, INVALID_METADATA).texture;
}
