import type { Json } from '../../../core/item-stack.ts';
import { isJsonObject } from '../../../core/json.ts';
import type { Plain, PlainCompound } from '../../nbt/plain-nbt.ts';
import type { Fields } from '../build.ts';

/** Fields that are being brought up to date. */
export type Draft = Record<string, Json | undefined>;

/** Arrays of bytes or longs are left out: nothing draws them, and they would keep a whole file in memory. */
export function jsonOf(value: Plain | undefined): Json {
  if (typeof value === 'number') return Number.isFinite(value) ? value : 0;
  if (typeof value === 'string') return value;
  if (value === undefined || ArrayBuffer.isView(value)) return [];
  return Array.isArray(value) ? value.map(jsonOf) : (draftOf(value as PlainCompound) as Fields);
}

export function draftOf(compound: PlainCompound, except?: ReadonlySet<string>): Draft {
  const draft: Draft = {};
  for (const key in compound) if (!except?.has(key)) draft[key] = jsonOf(compound[key]);
  return draft;
}

export function finished(draft: Draft): Fields {
  return Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== undefined)) as Fields;
}

export const fieldsIn = (value: Json | undefined): Draft => (isJsonObject(value) ? (value as Draft) : {});
export const itemsIn = (value: Json | undefined): readonly Json[] => (Array.isArray(value) ? value : []);

/** Replaces those of the fields that are there. */
export function change(draft: Draft, keys: readonly string[], changed: (value: Json) => Json | undefined): void {
  for (const key of keys) if (draft[key] !== undefined) draft[key] = changed(draft[key]);
}

export function move(draft: Draft, from: string, to: string, changed = (value: Json): Json | undefined => value): void {
  if (draft[from] === undefined) return;
  draft[to] ??= changed(draft[from]);
  draft[from] = undefined;
}
