import { type Id, parseId } from './identifier.ts';
import { defaultComponent } from './item-defaults.ts';
import { isJsonObject, type Json } from './json.ts';

export type { Json };

/**
 * By full id: 'minecraft:custom_name'. Only those that were set on the stack; an item's defaults are not listed.
 * A default that was removed is `'!minecraft:food': {}`, as the game writes it.
 */
export type Components = Readonly<Record<Id, Json>>;

/** Plain data, so that it is saved and sent as it is. */
export interface ItemStack {
  readonly id: Id;
  readonly count: number;
  readonly components: Components;
}

export function stackOf(id: Id, count = 1, components: Components = {}): ItemStack {
  return { id, count, components };
}

export function canStack(a: ItemStack, b: ItemStack): boolean {
  return a.id === b.id && jsonEquals(a.components, b.components);
}

/** The stack's own, or else its item's default. */
export function componentIn({ id, components }: ItemStack, component: Id): Json | undefined {
  return components[component] ?? (`!${component}` in components ? undefined : defaultComponent(id, component));
}

/** A key of `Components` in full, from any way of writing it. */
export function componentKey(written: string): string | undefined {
  const id = parseId(written.replace(/^!/, ''));
  return id && (written.startsWith('!') ? `!${id}` : id);
}

/** Null removes a component, be it the stack's own or its item's. */
export function withComponents(stack: ItemStack, patch: Components): ItemStack {
  const components = new Map(Object.entries(stack.components));
  for (const [component, value] of Object.entries(patch)) {
    components.delete(`!${component}`);
    if (value !== null) components.set(component, value);
    else {
      components.delete(component);
      if (defaultComponent(stack.id, component) !== undefined) components.set(`!${component}`, {});
    }
  }
  return { ...stack, components: Object.fromEntries(components) };
}

export function maxStackSize({ id, components }: ItemStack): number {
  if ('!minecraft:max_stack_size' in components) return 1;
  const size = components['minecraft:max_stack_size'];
  return typeof size === 'number' && size >= 1
    ? Math.floor(size)
    : Number(defaultComponent(id, 'minecraft:max_stack_size'));
}

/** 0 for an item that does not wear. */
export function maxDamageOf(stack: ItemStack): number {
  const most = componentIn(stack, 'minecraft:max_damage');
  return typeof most === 'number' ? Math.max(0, most) : 0;
}

/** `true` equals 1, since NBT stores it so. */
export function jsonEquals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => jsonEquals(item, b[at]));
  }
  if (!isJsonObject(a)) return asStored(a) === asStored(b);
  if (!isJsonObject(b) || Object.keys(a).length !== Object.keys(b).length) return false;
  return Object.keys(a).every((key) => Object.hasOwn(b, key) && jsonEquals(a[key], b[key]));
}

/** The game's partial match: keys may be left out, and a list's items may be found anywhere in the other list. */
export function jsonContains(whole: unknown, part: unknown): boolean {
  if (Array.isArray(part)) {
    if (!Array.isArray(whole)) return false;
    if (part.length === 0) return whole.length === 0;
    return part.every((wanted) => whole.some((item) => jsonContains(item, wanted)));
  }
  if (!isJsonObject(part)) return asStored(whole) === asStored(part);
  return (
    isJsonObject(whole) &&
    Object.keys(part).every((key) => Object.hasOwn(whole, key) && jsonContains(whole[key], part[key]))
  );
}

/** Objects merge key by key; any other value replaces. */
export function mergeJson(base: Json | undefined, patch: Json): Json {
  if (!isJsonObject(base) || !isJsonObject(patch)) return patch;
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(patch)) merged.set(key, mergeJson(merged.get(key), value));
  return Object.fromEntries(merged);
}

function asStored(value: unknown): unknown {
  return typeof value === 'boolean' ? Number(value) : value;
}
