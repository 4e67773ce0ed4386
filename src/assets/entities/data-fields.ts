import { type Id, parseId } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';

// An entity's data and an item's components are whatever a command gave, so a field of the wrong type counts as absent.

export function fieldOf(value: Json | undefined, name: string): Json | undefined {
  return isJsonObject(value) && Object.hasOwn(value, name) ? (value as Record<string, Json>)[name] : undefined;
}

export function listOf(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : [];
}

/** An id, or the one in `field` of an entry that is written out in place. */
export function idIn(value: Json | undefined, field = 'id'): Id | undefined {
  const text = fieldOf(value, field) ?? value;
  return typeof text === 'string' ? parseId(text) : undefined;
}

export function numberIn(value: Json | undefined): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

/** 0xRRGGBB, from a number or from three shares. */
export function colorIn(value: Json | undefined): number | undefined {
  if (typeof value === 'number') return value & 0xffffff;
  const shares = listOf(value).flatMap((share) => numberIn(share) ?? []);
  return shares.length === 3 ? shares.reduce((color, share) => (color << 8) | ((share * 255) & 255), 0) : undefined;
}
