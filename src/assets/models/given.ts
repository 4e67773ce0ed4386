import type { JsonCursor } from '../../formats/json/cursor.ts';

/** In blockstates and item definitions, null counts as absent. */
export function given(object: JsonCursor, key: string): JsonCursor | undefined {
  const field = object.optional(key);
  return field?.value === null ? undefined : field;
}
