import { compareText, type Id } from '../../core/identifier.ts';
import { splitTagKey, type TagValue, tagKey } from './tag-file.ts';

export interface BrokenTag<Value> {
  readonly key: string;
  /** The required values that are missing. */
  readonly missing: readonly Value[];
}

export interface ResolvedTags<Value> {
  readonly tags: ReadonlyMap<string, ReadonlySet<Id>>;
  readonly broken: readonly BrokenTag<Value>[];
}

/** Whether a tag that no pack has counts as empty, and not as missing. */
export type TrustsTag = (registry: string, id: Id) => boolean;

/** Expands nested tags in place. A tag that lacks a required value is dropped, and so is any that requires it. */
export function resolveTags<Value extends TagValue>(
  definitions: ReadonlyMap<string, readonly Value[]>,
  /** The id by which the world knows a member, if it exists. */
  memberOf: (registry: string, value: Value) => Id | undefined,
  trusts?: TrustsTag,
): ResolvedTags<Value> {
  const edges = edgesOf(definitions);
  const tags = new Map<string, ReadonlySet<Id>>();
  const broken: BrokenTag<Value>[] = [];
  for (const key of innermostFirst(edges)) {
    const { registry } = splitTagKey(key);
    const members = new Set<Id>();
    const expanded = new Set<string>();
    const missing = (definitions.get(key) ?? []).filter((value) => {
      const { id, isTag, required } = value;
      const nested = tagKey(registry, id);
      if (isTag && !definitions.has(nested) && trusts?.(registry, id)) return false;
      const own = isTag ? undefined : memberOf(registry, value);
      const found = isTag ? edges.get(key)?.has(nested) && tags.get(nested) : own !== undefined && [own];
      if (!isTag || !expanded.has(nested)) for (const member of found || []) members.add(member);
      if (isTag) expanded.add(nested);
      return !found && required;
    });
    if (missing.length > 0) broken.push({ key, missing });
    else tags.set(key, members);
  }
  return { tags, broken };
}

type Edges = ReadonlyMap<string, ReadonlySet<string>>;

/** From each tag to those nested in it, without the optional references that would close a cycle. */
function edgesOf(definitions: ReadonlyMap<string, readonly TagValue[]>): Edges {
  const edges = new Map([...definitions.keys()].sort(compareText).map((key) => [key, new Set<string>()]));
  for (const required of [true, false]) {
    for (const [key, targets] of edges) {
      for (const value of definitions.get(key) ?? []) {
        if (!value.isTag || value.required !== required) continue;
        const target = tagKey(splitTagKey(key).registry, value.id);
        if (edges.has(target) && (required || !reaches(edges, target, key))) targets.add(target);
      }
    }
  }
  return edges;
}

function reaches(edges: Edges, from: string, to: string): boolean {
  const seen = new Set([from]);
  for (const key of seen) for (const next of edges.get(key) ?? []) seen.add(next);
  return seen.has(to);
}

/** Without recursion, since a pack can nest tags deeper than the stack goes. */
function innermostFirst(edges: Edges): Set<string> {
  const entered = new Set<string>();
  const order = new Set<string>();
  const pending = [...edges.keys()].reverse();
  while (pending.length > 0) {
    const key = pending[pending.length - 1];
    if (entered.has(key)) order.add(pending.pop() as string);
    else {
      entered.add(key);
      for (const next of edges.get(key) ?? []) if (!entered.has(next)) pending.push(next);
    }
  }
  return order;
}
