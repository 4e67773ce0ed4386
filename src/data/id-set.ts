import { blockByName } from '../core/blocks/registry.ts';
import type { Id } from '../core/identifier.ts';
import { isItem } from '../core/items.ts';
import type { DataCursor } from './data-cursor.ts';
import type { Tags } from './registry.ts';

/** Ids, and tags with a '#' before theirs. */
export type IdSet = readonly string[];

/** Blocks and items are the registries whose members we know. */
export function isMember(registry: string, id: Id): boolean {
  if (registry === 'block') return blockByName(id) !== undefined;
  return registry !== 'item' || isItem(id);
}

export function readMember(field: DataCursor, registry: string): Id {
  const id = field.id();
  if (isMember(registry, id)) return id;
  throw field.fault(`names the ${registry} ${id}, which does not exist. Check its spelling.`);
}

export function readTag(field: DataCursor, registry: string): string {
  return `#${field.reference(`tags/${registry}`, field.string().replace(/^#/, ''))}`;
}

export function readIdSet(field: DataCursor, registry: string): IdSet {
  if (Array.isArray(field.value)) return field.list((item) => readMember(item, registry));
  if (typeof field.value !== 'string') throw field.mismatch('an id, a #tag or a list of ids');
  return [field.value.startsWith('#') ? readTag(field, registry) : readMember(field, registry)];
}

export function isInSet(tags: Tags, registry: string, set: IdSet, id: Id): boolean {
  return set.some((member) => member === id || (member[0] === '#' && tags.get(registry, member.slice(1))?.has(id)));
}

export function membersOf(tags: Tags, registry: string, set: IdSet): Id[] {
  return set.flatMap((member) => (member[0] === '#' ? [...(tags.get(registry, member.slice(1)) ?? [])] : member));
}
