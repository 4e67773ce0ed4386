export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** Straight from a pack, so it inherits `constructor` and the like: look a pack's own strings up in a Map instead. */
export type JsonObject = Readonly<Record<string, unknown>>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
