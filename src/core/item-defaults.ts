import { blockByName } from './blocks/registry.ts';
import { type Id, namespaceOf, pathOf } from './identifier.ts';
import table from './item-defaults.json' with { type: 'json' };
import type { Json } from './json.ts';

/**
 * 26.3's defaults: for each component, its value for each list of items. Those that only rule play, such as `tool` and
 * `consumable`, are there but empty.
 */
const BY_LIST: ReadonlyMap<string, Readonly<Record<string, unknown>>> = new Map(Object.entries(table.items));
const COMMON: ReadonlyMap<string, Json> = new Map(Object.entries(table.common));

const byItem = new Map<string, ReadonlyMap<string, Json>>();

function valuesOf(component: string): ReadonlyMap<string, Json> | undefined {
  const lists = BY_LIST.get(component);
  if (lists && !byItem.has(component)) {
    const pairs = Object.entries(lists).flatMap(([items, value]) =>
      items.split(' ').map((item) => [`minecraft:${item}`, value as Json] as const),
    );
    byItem.set(component, new Map(pairs));
  }
  return byItem.get(component);
}

/** What an item has unless its stack says otherwise. Both ids are in full. */
export function defaultComponent(item: Id, component: Id): Json | undefined {
  if (namespaceOf(component) !== 'minecraft') return undefined;
  const name = pathOf(component);
  if (name === 'item_model') return item;
  if (name === 'entity_data') return item.endsWith('_spawn_egg') ? { id: item.replace('_spawn_egg', '') } : undefined;
  if (name !== 'item_name') return valuesOf(name)?.get(item) ?? COMMON.get(name);
  return { translate: `${blockByName(item) ? 'block' : 'item'}.${item.replace(':', '.')}` };
}

/** The full ids of all the components that it has by default. */
export function defaultComponentIds(item: Id): Id[] {
  const names = new Set(['item_model', 'item_name', 'entity_data', ...COMMON.keys(), ...BY_LIST.keys()]);
  return [...names].map((name) => `minecraft:${name}`).filter((id) => defaultComponent(item, id) !== undefined);
}
