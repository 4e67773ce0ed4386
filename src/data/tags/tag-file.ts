import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import type { Field } from '../field.ts';

export interface TagValue {
  readonly id: Id;
  readonly isTag: boolean;
  readonly required: boolean;
}

export interface TagFile {
  readonly replace: boolean;
  readonly values: readonly TagValue[];
}

export function readTagFile(field: Field): TagFile {
  return { replace: field.get('replace').boolean(false), values: field.get('values').list(readValue) };
}

function readValue(field: Field): TagValue {
  const spelledOut = isJsonObject(field.value);
  const name = spelledOut ? field.get('id') : field;
  const isTag = name.string().startsWith('#');
  const required = !spelledOut || field.get('required').boolean(true);
  return { id: name.id(name.string().slice(Number(isTag))), isTag, required };
}

/** All registries' tags share one map, keyed by their paths under `tags`: 'minecraft:block/logs'. */
export function tagKey(registry: string, id: Id): string {
  return `${namespaceOf(id)}:${registry}/${pathOf(id)}`;
}

/** The inverse of `tagKey`. */
export function splitTagKey(key: string): { readonly registry: string; readonly id: Id } {
  const [, registry = '', path] = /^(?:((?:worldgen\/)?[^/]+)\/)?(.*)$/.exec(pathOf(key)) as RegExpExecArray;
  return { registry, id: `${namespaceOf(key)}:${path}` };
}
