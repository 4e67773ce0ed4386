import type { Id } from '../core/identifier.ts';
import type { Fault, Missing } from '../core/problem.ts';
import type { JsonPath } from '../formats/json/parse.ts';
import type { ResourceFile } from '../resources/snapshot.ts';

/** Named after the folder that holds them. */
export type ReferenceKind =
  'predicate' | 'item_modifier' | 'loot_table' | 'number_provider' | 'advancement' | 'function' | `tags/${string}`;

export interface Reference {
  readonly kind: ReferenceKind;
  readonly id: Id;
  /** Its line is looked up only if the reference turns out to be broken. */
  readonly path: JsonPath;
}

export function missingData({ kind, id }: Omit<Reference, 'path'>): Missing {
  return { id, directory: kind, extension: kind === 'function' ? '.mcfunction' : '.json' };
}

/** What reading one file learnt besides its value. */
export interface Notes {
  readonly references: readonly Reference[];
  /** Valid things that have no effect here: 'the recipe type smelting'. */
  readonly notRun: readonly string[];
}

export interface Entry<Value> extends Notes {
  readonly value: Value;
  readonly file: ResourceFile;
}

export const NOT_RUN_HERE = 'data/not-run';
export const OLD_DIALECT = 'data/old-dialect';

/** One for each file. `forms` say what is written and what replaces it. */
export function dialectWarning(forms: Iterable<string>, line: number): Fault {
  const message =
    `This is written for an older version: ${[...forms].join('; ')}. ` +
    'It loads here, but 26.3 would refuse or ignore it.';
  return { severity: 'warning', code: OLD_DIALECT, line, message };
}
