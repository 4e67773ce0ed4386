import type { DataKind, Remark } from '../commands/reader.ts';
import type { Id } from '../core/identifier.ts';
import type { Fault, Missing } from '../core/problem.ts';
import type { JsonPath } from '../formats/json/parse.ts';
import type { ResourceFile } from '../resources/snapshot.ts';

/** Named after the folder that holds them. */
export type ReferenceKind = DataKind | 'number_provider' | 'advancement' | 'function';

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
  /** What the game checks and we do not: 'the fields of the trigger tick'. */
  readonly unchecked?: readonly string[];
}

export interface Entry<Value> extends Notes {
  readonly value: Value;
  readonly file: ResourceFile;
}

export const NOT_RUN_HERE = 'data/not-run';
export const OLD_DIALECT = 'data/old-dialect';
export const IGNORED = 'data/ignored';
export const NOT_CHECKED = 'data/not-checked';

/** What a file's remarks come to. `lineOf` is asked only for those that make a problem. `outcome` is that of an old dialect. */
export function notesOf<Found extends { readonly remark: Remark }>(
  found: readonly Found[],
  lineOf: (found: Found) => number,
  outcome: string,
): Omit<Notes, 'references'> & { readonly faults: readonly Fault[] } {
  const of = (kind: Remark['kind']): Found[] => found.filter(({ remark }) => remark.kind === kind);
  const said = (all: readonly Found[]): string[] => [...new Set(all.map(({ remark }) => remark.what))];
  const [old, ignored] = [of('old_dialect'), of('ignored')];
  const faults: Fault[] = [];
  if (old.length > 0) {
    const message =
      `This is written for an older version: ${said(old).join('; ')}. ` + `It loads here, but ${outcome}.`;
    faults.push({ severity: 'error', code: OLD_DIALECT, line: lineOf(old[0]), message });
  }
  if (ignored.length > 0) {
    faults.push({
      severity: 'warning',
      code: IGNORED,
      line: lineOf(ignored[0]),
      message: `${said(ignored).join('; ')}.`,
    });
  }
  return { notRun: said(of('not_run')), unchecked: said(of('unchecked')), faults };
}
