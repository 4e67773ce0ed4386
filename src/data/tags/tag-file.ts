import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import type { DataCursor } from '../data-cursor.ts';

export interface TagValue {
  readonly id: Id;
  readonly isTag: boolean;
  readonly required: boolean;
}

export interface TagFile {
  readonly replace: boolean;
  readonly values: readonly TagValue[];
}

export function readTagFile(field: DataCursor): TagFile {
  return { replace: field.given('replace')?.boolean() ?? false, values: field.at('values').list(readValue) };
}

function readValue(field: DataCursor): TagValue {
  const spelledOut = isJsonObject(field.value);
  const name = spelledOut ? field.at('id') : field;
  const isTag = name.string().startsWith('#');
  const required = !spelledOut || (field.given('required')?.boolean() ?? true);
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
