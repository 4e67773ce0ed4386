import { type Id, parseId } from '../../core/identifier.ts';
import { componentIn, componentKey, type ItemStack, type Json, maxDamageOf, stackOf } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';

/** The value at a path inside a component. Stacks come from commands and packs, so any shape may turn up. */
export function componentOf(stack: ItemStack, name: string, ...path: readonly (string | number)[]): Json | undefined {
  return dig(componentIn(stack, parseId(name) ?? name), ...path);
}

export function dig(value: Json | undefined, ...path: readonly (string | number)[]): Json | undefined {
  return path.reduce<Json | undefined>(
    (at, step) =>
      typeof at === 'object' && at && Object.hasOwn(at, step) ? (at as Record<string, Json>)[step] : undefined,
    value,
  );
}

export const asNumber = (value: Json | undefined): number | undefined =>
  typeof value === 'number' ? value : undefined;
export const asList = (value: Json | undefined): readonly Json[] => (Array.isArray(value) ? value : []);
export const asId = (value: Json | undefined): Id | undefined =>
  typeof value === 'string' ? parseId(value) : undefined;

/** 0xRRGGBB, from a packed number or three shares. */
export function asColor(value: Json | undefined): number | undefined {
  if (typeof value === 'number') return value & 0xffffff;
  if (!Array.isArray(value) || value.length !== 3) return undefined;
  return value.reduce<number>((rgb, share) => (rgb << 8) | (Math.floor((asNumber(share) ?? 0) * 255) & 255), 0);
}

/** Before 1.21.4 the component was one number. */
export function customFloat(stack: ItemStack, index: number): number {
  const data = componentOf(stack, 'custom_model_data');
  return asNumber(index === 0 && typeof data === 'number' ? data : dig(data, 'floats', index)) ?? 0;
}

/** Undefined for an item that does not wear. */
export function wearOf(stack: ItemStack): { readonly damage: number; readonly most: number } | undefined {
  const most = maxDamageOf(stack);
  if (most === 0) return undefined;
  return { damage: Math.min(most, Math.max(0, asNumber(componentOf(stack, 'damage')) ?? 0)), most };
}

/** The stacks inside a bundle or a crossbow. */
export function stacksIn(stack: ItemStack, name: string): ItemStack[] {
  return asList(componentOf(stack, name)).flatMap((entry) => {
    const id = asId(dig(entry, 'id') ?? entry);
    const written = dig(entry, 'components');
    const components = Object.entries(isJsonObject(written) ? written : {}).map(([key, value]) => [
      componentKey(key),
      value,
    ]);
    return id ? [stackOf(id, asNumber(dig(entry, 'count')) ?? 1, Object.fromEntries(components))] : [];
  });
}

/** Text that is the same for the ways of writing one value: with or without `minecraft:`, and text bare or in an object. */
export function canonical(value: Json | undefined): string {
  const plain = JSON.stringify(value, (_, part) => {
    if (typeof part === 'boolean') return Number(part);
    if (typeof part === 'string') return withoutNamespace(part);
    if (!isJsonObject(part)) return part;
    const keys = Object.keys(part);
    if (keys.length === 1 && typeof part.text === 'string') return part.text;
    const entries = keys.map((key) => [withoutNamespace(key), part[key]] as const);
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return plain?.startsWith('"') ? JSON.parse(plain) : (plain ?? '');
}

export function withoutNamespace(text: string): string {
  return text.replace(/^minecraft:/, '');
}
