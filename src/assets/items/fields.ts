import * as v from 'valibot';
import { parseId } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { jsonInteger } from '../../formats/json/schema.ts';
import type { Typed } from './definition.ts';

export const id = v.pipe(
  v.string(),
  v.transform(parseId),
  v.string('is not a valid id. Use only a-z, 0-9 and _ . - /.'),
);
export const flag = (usual: boolean): v.GenericSchema<unknown, boolean> => v.nullish(v.boolean(), usual);
export const index = v.nullish(v.pipe(jsonInteger, v.minValue(0)), 0);
export const color = v.union([jsonInteger, v.pipe(v.array(v.number()), v.length(3))]);

/** One kind of property or tint source: the fields that a file gives it, and how it answers. */
export interface Source<Result, Context> {
  readonly fields: v.GenericSchema;
  read(stack: ItemStack, context: Context, fields: Typed): Result;
}

export type Sources<Result, Context> = ReadonlyMap<string, Source<Result, Context>>;

/** Gives a function that pairs a source's fields with a reader that is typed by them. */
export function sourceOf<Result, Context>(): <Entries extends v.ObjectEntries>(
  entries: Entries,
  read: (stack: ItemStack, context: Context, fields: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => Result,
) => Source<Result, Context> {
  return (entries, read) => ({ fields: v.object(entries), read: read as Source<Result, Context>['read'] });
}

/** For a source that a parsed file names, which is therefore known. */
export function readSource<Result, Context>(
  sources: Sources<Result, Context>,
  typed: Typed,
  stack: ItemStack,
  context: Context,
): Result {
  return (sources.get(typed.type) as Source<Result, Context>).read(stack, context, typed);
}
