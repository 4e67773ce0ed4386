import { type Grammar, otherNameOf } from '../commands/reader.ts';
import type { Id } from '../core/identifier.ts';
import type { DataCursor } from './data-cursor.ts';
import type { Tags } from './registry.ts';

/** Ids, and tags with a '#' before theirs. */
export type IdSet = readonly string[];

/** The id by which the world knows a version's member of a registry. Those of a registry that is data all pass. */
export function memberOf(grammar: Grammar, registry: string, id: Id): Id | undefined {
  return grammar.registry(registry)?.has(id) === false ? undefined : grammar.todaysId(registry, id);
}

export function readMember(field: DataCursor, registry: string): Id {
  const [id, { grammar }] = [field.id(), field];
  const member = memberOf(grammar, registry, id);
  if (member) return member;
  const mend = otherNameOf(id, registry, grammar) || '. Check its spelling';
  throw field.fault(`names the ${registry} ${id}, which does not exist in ${grammar.version.id}${mend}.`);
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
