import { blockByName } from '../core/blocks/registry.ts';
import type { Id } from '../core/identifier.ts';
import { isItem } from '../core/items.ts';
import type { Field } from './field.ts';
import type { Tags } from './game-data.ts';

/** Ids, and tags with a '#' before theirs. */
export type IdSet = readonly string[];

/** Blocks and items are the registries whose members we know. */
export function isMember(registry: string, id: Id): boolean {
  if (registry === 'block') return blockByName(id) !== undefined;
  return registry !== 'item' || isItem(id);
}

export function readMember(field: Field, registry: string): Id {
  const id = field.id();
  return isMember(registry, id)
    ? id
    : field.fail(`names the ${registry} ${id}, which does not exist. Check its spelling.`);
}

export function readTag(field: Field, registry: string): string {
  return `#${field.reference(`tags/${registry}`, field.string().replace(/^#/, ''))}`;
}

export function readIdSet(field: Field, registry: string): IdSet {
  if (Array.isArray(field.value)) return field.list((item) => readMember(item, registry));
  if (typeof field.value !== 'string') field.expect('an id, a #tag or a list of ids');
  return [field.value.startsWith('#') ? readTag(field, registry) : readMember(field, registry)];
}

export function isInSet(tags: Tags, registry: string, set: IdSet, id: Id): boolean {
  return set.some((member) => member === id || (member[0] === '#' && tags.get(registry, member.slice(1))?.has(id)));
}

export function membersOf(tags: Tags, registry: string, set: IdSet): Id[] {
  return set.flatMap((member) => (member[0] === '#' ? [...(tags.get(registry, member.slice(1)) ?? [])] : member));
}
